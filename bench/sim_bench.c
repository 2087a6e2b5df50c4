// Ticks a second under random play, in whichever level of the game is slowest.
#include "bench/bench.h"
#include "sim/sim.h"
#include "tests/support/random_play.h"
#include "tests/support/support.h"

#include <stdlib.h>

enum { SIM_BENCH_TICKS = 200000, SIM_BENCH_ROUNDS = 5 };

static Buttons script[SIM_BENCH_TICKS];
static GameState state;

// Play starts again when it leaves the level, so that no idle cutscene flatters the figure.
static double milliseconds_in(const World *world, const Level *level) {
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
    return bench_median(times, SIM_BENCH_ROUNDS);
}

void sim_bench(void) {
    Error error;
    World *world = world_load(SOURCE_FOLDER "/levels/nosedive.ldtk", &error);
    if (!world) {
        print_error("%s\n", error.text);
        exit(1);
    }
    random_play(1, script, SIM_BENCH_TICKS);
    const Level *busiest = world->levels;
    double slowest = 0;
    for (int i = 0; i < world->level_count; i++) {
        double time = milliseconds_in(world, &world->levels[i]);
        if (time > slowest) {
            slowest = time;
            busiest = &world->levels[i];
        }
    }
    bench_report("simulate", 30000, slowest, SIM_BENCH_TICKS * 1000.0 / TICKS_PER_SECOND);
    bench_figure(format_text("simulate in %s, the slowest level", busiest->name), SIM_BENCH_TICKS / slowest / 1000,
                 "million ticks/s");
    world_free(world);
}
