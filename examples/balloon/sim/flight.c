#include "sim/flight.h"

#include "engine/core/hash.h"

#define LIFT 12
#define GRAVITY 5
#define TOP_SPEED 400

enum { GROUND = 330, CEILING = 280, WIDTH = 24, HEIGHT = 36 };

static void place_star(GameState *state) {
    uint64_t chance = hash_bytes(0, &state->tick, sizeof state->tick);
    state->star = (Point){state->x + 480, GROUND - 40 - (int)(chance % (CEILING - 40))};
}

void flight_start(void *data, const World *world, const Level *level) {
    (void)world, (void)level;
    GameState *state = data;
    *state = (GameState){.height = 150 * 256};
    place_star(state);
}

Probe flight_probe(const void *data, const World *world) {
    (void)world;
    const GameState *state = data;
    return (Probe){
        .body = {state->x, GROUND - HEIGHT - state->height / 256, WIDTH, HEIGHT},
        .camera = {state->x - 160, 0},
        .grounded = state->height == 0,
    };
}

void flight_tick(void *data, const World *world, Buttons held) {
    GameState *state = data;
    state->tick++;
    state->burning = held & BUTTON_BURN;
    state->speed = int_clamp(state->speed + (state->burning ? LIFT : 0) - GRAVITY, -TOP_SPEED, TOP_SPEED);
    int height = int_clamp(state->height + state->speed, 0, CEILING * 256);
    state->speed = height - state->height;
    state->height = height;
    state->x += 2;

    bool caught = rect_overlaps(flight_probe(state, world).body, (Rect){state->star.x - 6, state->star.y - 6, 12, 12});
    state->stars_caught += caught;
    if (caught || state->star.x < state->x - 180)
        place_star(state);
}
