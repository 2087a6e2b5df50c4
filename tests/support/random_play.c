#include "tests/support/random_play.h"

#include "sim/sim.h"
#include "tests/support/support.h"

void random_play(uint64_t seed, Buttons *inputs, int count) {
    static const struct {
        Buttons button;
        int per_thousand;
    } chances[] = {{BUTTON_LEFT, 350}, {BUTTON_RIGHT, 550}, {BUTTON_UP, 200},  {BUTTON_DOWN, 120},
                   {BUTTON_JUMP, 450}, {BUTTON_NOSE, 150},  {BUTTON_UNDO, 20}, {BUTTON_RESTART, 2}};
    for (int tick = 0; tick < count;) {
        Buttons held = 0;
        for (int i = 0; i < COUNT_OF(chances); i++)
            held |= random_below(&seed, 1000) < chances[i].per_thousand ? chances[i].button : 0;
        for (int ticks = 1 + random_below(&seed, 30); ticks > 0 && tick < count; ticks--)
            inputs[tick++] = held;
    }
}

const Level *fullest_level(const World *world) {
    static GameState state;
    const Level *fullest = NULL;
    for (int i = 0, most = -1; i < world->level_count; i++) {
        sim_start(&state, world, &world->levels[i]);
        fullest = state.entity_count > most ? &world->levels[i] : fullest;
        most = int_max(most, state.entity_count);
    }
    return fullest;
}
