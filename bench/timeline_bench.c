// What half an hour of history costs, in the level with the most entities.
#include "bench/bench.h"

#include "engine/dev/history.h"
#include "sim/sim.h"
#include "tests/support/random_play.h"
#include "tests/support/support.h"
#include "tools/headless/commands.h"

enum { TICKS = 30 * 60 * TICKS_PER_SECOND, SEEKS = 501 };

void timeline_bench(void) {
    static History history;
    static Buttons inputs[TICKS];
    static GameState state;
    Error error;
    World *world = headless_world(NULL, &error);
    sim_start(&state, world, fullest_level(world));
    random_play(1, inputs, TICKS);
    for (int tick = 0; tick < TICKS; tick++) {
        sim_tick(&state, world, inputs[tick]);
        history_add(&history, state_slot(&state), inputs[tick]);
    }
    bench_figure("history_30_minutes", history.chunks[history.end_chunk - 1].end / 1e6, "MB");

    double times[SEEKS];
    uint64_t seed = 1;
    for (int i = 0; i < SEEKS; i++) {
        double start = bench_now();
        history_read(&history, (uint32_t)random_below(&seed, TICKS), state_slot(&state));
        sim_fit(&state, world);
        times[i] = bench_now() - start;
    }
    bench_figure("timeline_seek", bench_median(times, SEEKS), "ms");
    bench_figure("timeline_seek_worst", times[SEEKS - 1], "ms");
    world_free(world);
}
