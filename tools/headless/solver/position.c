#include "tools/headless/solver/position.h"

#include "engine/core/hash.h"

Position position_of(const Run *run) {
    if (run_over(run))
        return (Position){0};
    Puzzle puzzle = sim_puzzle(&run->state, run->world);
    Point cell = run_cell(run);
    Spot spot = {cell.x, puzzle.climbing ? cell.y * TILE_SIZE : puzzle.y, puzzle.on, puzzle.climbing, puzzle.lift};
    puzzle.x = puzzle.y = puzzle.on = puzzle.climbing = puzzle.lift = 0;
    return (Position){hash_bytes(0, &puzzle, sizeof puzzle), spot};
}

uint64_t position_key(Position position) {
    return hash_bytes(position.layout, &position.spot, sizeof position.spot);
}
