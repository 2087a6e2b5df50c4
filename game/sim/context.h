// What the rules pass around during one call from outside, and the few things that all of them need.
#ifndef SIM_CONTEXT_H
#define SIM_CONTEXT_H

#include "sim/sim.h"

#include <stddef.h>

typedef struct Sim {
    GameState *state;
    Player *player;
    const World *world;
    const Level *level;
    Buttons held, pressed; // both empty while a cutscene has the controls
    bool moving;           // a block or a lift has moved on this tick
    bool shifted;          // something that he could be standing on has moved or opened
} Sim;

// Queries share the rules' code, and so their Sim, but only read through it.
static inline Sim sim_context(const GameState *state, const World *world) {
    GameState *shared = (GameState *)state;
    return (Sim){.state = shared, .player = &shared->player, .world = world, .level = world_level(world, state->level)};
}

static inline Rect body_at(int x, int y) {
    return (Rect){x, y, PLAYER_WIDTH, PLAYER_HEIGHT};
}

static inline Rect body_of(const Player *player) {
    return body_at(player->x, player->y);
}

static inline Point box_middle(Rect box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Point box_foot(Rect box) {
    return (Point){box.x + box.w / 2, box.y + box.h};
}

static inline Point point_in_world(const Level *level, Point point) {
    return (Point){point.x + level->bounds.x, point.y + level->bounds.y};
}

static inline Rect level_area(const Level *level) {
    return (Rect){0, 0, level->bounds.w, level->bounds.h};
}

static inline int entity_index(const Sim *sim, const Entity *entity) {
    return (int)(entity - sim->state->entities);
}

// The set that holds just this entity.
static inline uint32_t entity_bit(const Sim *sim, const Entity *entity) {
    return 1u << (unsigned)entity_index(sim, entity) % ENTITY_LIMIT;
}

static inline void age_by_a_tick(int32_t *age) {
    *age += *age < AGE_LIMIT;
}

// Takes level pixels. Events past the limit are dropped: they only decorate.
static inline void event_between(Sim *sim, EventKind kind, Point at, Point to) {
    GameState *state = sim->state;
    if (state->event_count < EVENT_LIMIT)
        state->events[state->event_count++] =
            (Event){kind, point_in_world(sim->level, at), point_in_world(sim->level, to)};
}

static inline void event_at(Sim *sim, EventKind kind, Rect box) {
    event_between(sim, kind, box_foot(box), box_foot(box));
}

#endif
