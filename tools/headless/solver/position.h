// Where a search stands: a layout (where the blocks and lifts are, and what his nose holds) and a spot in it.
#ifndef TOOLS_HEADLESS_SOLVER_POSITION_H
#define TOOLS_HEADLESS_SOLVER_POSITION_H

#include "tools/headless/solver/run.h"

typedef struct Spot {
    int32_t column, y;
    uint32_t on;
    int16_t climbing, lift;
} Spot;

typedef struct Position {
    uint64_t layout;
    Spot spot;
} Position;

// All zero once the run is over.
Position position_of(const Run *run);
uint64_t position_key(Position position);

#endif
