// What a whole frame of each of the game's scenes costs, drawn and read back.
#include "bench/bench.h"
#include "engine/gfx/level_draw.h"
#include "sim/sim.h"
#include "tests/support/picture.h"
#include "tests/support/support.h"
#include "view/view.h"

enum { VIEW_BENCH_FRAMES = 150 };

static void time_scene(Engine engine, const char *name, const Level *level, Phase phase) {
    static GameState state;
    static ViewState view;
    static uint8_t pixels[VIEW_WIDTH * VIEW_HEIGHT * 4];
    const ViewOptions options = {0};
    double samples[VIEW_BENCH_FRAMES];
    engine.state = &state;
    sim_start(&state, engine.world, level);
    state.phase = phase;
    for (int i = 0; i < VIEW_BENCH_FRAMES; i++) {
        sim_tick(&state, engine.world, BUTTON_RIGHT);
        double start = bench_now();
        view_tick(&view, &engine);
        gfx_begin(engine.gfx, COLOR_BLACK);
        view_draw(&view, &engine, &options);
        gfx_end(engine.gfx);
        gfx_read(engine.gfx, pixels);
        samples[i] = bench_now() - start;
    }
    bench_figure(name, bench_median(samples, VIEW_BENCH_FRAMES), "ms");
}

void view_bench(void) {
    Error error;
    World *world = world_load(SOURCE_FOLDER "/levels/nosedive.ldtk", &error);
    Engine engine = {.world = world, .gfx = picture_open_gfx(NULL), .blend = BLEND_ONE};
    assert_true(world && gfx_use_world(engine.gfx, world, &error));
    time_scene(engine, "a frame of the forest", world->first_level, PHASE_PLAY);
    time_scene(engine, "a frame of the last level", &world->levels[world->level_count - 1], PHASE_PLAY);
    time_scene(engine, "a frame of the fall", world->first_level, PHASE_FALL);
    time_scene(engine, "a frame of the ending", world->first_level, PHASE_ENDED);
    gfx_destroy(engine.gfx);
    world_free(world);
}
