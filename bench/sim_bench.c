// Ticks a second under random play, in whichever level of the game is slowest.
#include "bench/bench.h"
#include "sim/sim.h"
#include "tests/support/support.h"

#include <stdlib.h>

enum { SIM_BENCH_TICKS = 200000, SIM_BENCH_ROUNDS = 5 };

static Buttons script[SIM_BENCH_TICKS];
static GameState state;

static void write_script(void) {
    uint64_t seed = 1;
    for (int tick = 0; tick < SIM_BENCH_TICKS;) {
        Buttons held = (Buttons)(random_below(&seed, 2) ? BUTTON_LEFT : BUTTON_RIGHT);
        held |= random_below(&seed, 3) ? 0 : BUTTON_JUMP;
        held |= random_below(&seed, 4) ? 0 : BUTTON_UP << random_below(&seed, 2);
        held |= random_below(&seed, 8) ? 0 : BUTTON_NOSE;
        held |= random_below(&seed, 100) ? 0 : BUTTON_UNDO;
        for (int left = 1 + random_below(&seed, 40); left > 0 && tick < SIM_BENCH_TICKS; left--)
            script[tick++] = held;
    }
}

// Play starts again when it leaves the level, so that no idle cutscene flatters the figure.
static double ticks_a_second(const World *world, const Level *level) {
    double times[SIM_BENCH_ROUNDS];
    for (int round = 0; round < SIM_BENCH_ROUNDS; round++) {
        sim_start(&state, world, level);
        double start = bench_now();
        for (int tick = 0; tick < SIM_BENCH_TICKS; tick++) {
            sim_tick(&state, world, script[tick]);
            if (state.phase != PHASE_PLAY || state.level != level->key)
                sim_start(&state, world, level);
        }
        times[round] = bench_now() - start;
    }
    return SIM_BENCH_TICKS * 1000.0 / bench_median(times, SIM_BENCH_ROUNDS);
}

void sim_bench(void) {
    Error error;
    World *world = world_load(SOURCE_FOLDER "/levels/nosedive.ldtk", &error);
    if (!world) {
        print_error("%s\n", error.text);
        exit(1);
    }
    write_script();
    const Level *busiest = world->levels;
    double slowest = 0;
    for (int i = 0; i < world->level_count; i++) {
        double rate = ticks_a_second(world, &world->levels[i]);
        if (i == 0 || rate < slowest) {
            slowest = rate;
            busiest = &world->levels[i];
        }
    }
    bench_figure(format_text("simulation in %s, the busiest level (target 1.8)", busiest->name), slowest / 1e6,
                 "million ticks/s");
    world_free(world);
}
