// Slides by whole tiles when pushed, sniffed or sneezed at, and then falls. It can land on his hat, but not crush him.
#include "sim/entities/entity.h"
#include "sim/physics.h"

bool block_can_slide(const Sim *sim, const Entity *block, int direction) {
    return physics_reach_x(sim, block->box, direction * TILE_SIZE, block) == direction * TILE_SIZE;
}

void block_slide(Entity *block, int speed, int tiles) {
    block->speed.x = speed;
    block->travel = tiles * TILE_SIZE;
}

bool blocks_sliding(const Sim *sim) {
    for (int i = 0; i < sim->state->entity_count; i++)
        if (sim->state->entities[i].kind == ENTITY_BLOCK && sim->state->entities[i].travel > 0)
            return true;
    return false;
}

// It only enters a cell that is wholly free, and once it is in, no gate can shut there.
static void block_tick_slide(Sim *sim, Entity *block) {
    int direction = int_sign(block->speed.x);
    int to_next_cell = (block->travel - 1) % TILE_SIZE + 1;
    int step = 0;
    if (to_next_cell < TILE_SIZE || block_can_slide(sim, block, direction))
        step = physics_reach_x(sim, block->box, int_clamp(block->speed.x, -to_next_cell, to_next_cell), block);
    entity_move(sim, block, step, 0);
    block->travel -= int_abs(step);
    if (step == 0)
        event_at(sim, EVENT_BLOCK_HIT, block->box);
    if (step == 0 || block->travel == 0)
        entity_halt(block);
}

static void block_tick_fall(Sim *sim, Entity *block) {
    block->speed.y = int_clamp(block->speed.y + GRAVITY, SUBPIXELS, FALL_SPEED);
    entity_move(sim, block, 0, physics_reach_y(sim, block->box, block->speed.y / SUBPIXELS, block));
}

static void block_tick(Sim *sim, Entity *block) {
    if (block->travel > 0) {
        block_tick_slide(sim, block);
    } else if (!physics_supported(sim, block->box, block)) {
        block_tick_fall(sim, block);
    } else if (block->speed.y != 0) {
        entity_halt(block);
        event_at(sim, EVENT_BLOCK_LAND, block->box);
    }
}

static bool block_take_air(Sim *sim, Entity *block, Breath breath) {
    bool pulled = breath.load == NOSE_EMPTY;
    int direction = pulled ? -breath.direction : breath.direction;
    if (breath.load == NOSE_FLAME || !block_can_slide(sim, block, direction))
        return false;
    block_slide(block, direction * (pulled ? PULL_PIXELS : THROW_PIXELS), pulled ? 1 : THROW_TILES);
    event_at(sim, EVENT_BLOCK_SLIDE, block->box);
    return true;
}

// If he is the one in the way, he is the one who moves.
static bool block_may_be_here(const Sim *sim, const Entity *block) {
    uint32_t others = physics_solids(sim, block->box) & ~entity_bit(sim, block);
    return physics_inside(sim->level, block->box) && !others && !(physics_cells(sim, block->box) & TOUCH_WALL);
}

const EntityClass block_class = {.type = "Block",
                                 .solidity = SOLID_ALWAYS,
                                 .tick = block_tick,
                                 .take_air = block_take_air,
                                 .may_be_here = block_may_be_here};
