// What a developer waits for, with the real host under Xvfb: from the write of a file to the log line that follows the
// first presented frame.
#include "bench/bench.h"
#include "tests/support/live.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 15, SLOW_ROUNDS = 5, SAMPLE_MILLISECONDS = 3000 };

typedef struct Edit {
    const char *file, *line;
} Edit;

static Window *play_with(const char *compiler, const char *size) {
    if (compiler)
        setenv("LIVE_CC", compiler, true);
    assert_int_equal(live_build().status, 0);
    Window *game = LIVE_OPEN("--level", "Forest_1", "--window", size);
    unsetenv("LIVE_CC");
    window_wait(game, "ready");
    return game;
}

// Text gains a line. The pause varies, so that saves fall anywhere within a frame.
static double time_edit(Window *game, Edit edit) {
    static uint64_t seed;
    Bytes bytes = live_read(edit.file);
    if (strlen(bytes.data) == bytes.size)
        bytes = (Bytes){format_text("%s\n", bytes.data), bytes.size + 1};
    window_sleep(100 + random_below(&seed, 17));
    double start = bench_now();
    live_write(edit.file, bytes);
    window_wait(game, edit.line);
    return bench_now() - start;
}

// Each round has a game to itself, since two would both build on each save. Its first edit is not counted.
static double time_alone(const char *compiler, const Edit *edit) {
    Window *game = play_with(compiler, "640x360");
    time_edit(game, (Edit){"game/sim/sim.c", "reload code"});
    double time = time_edit(game, *edit);
    window_quit(game);
    return time;
}

static double with_default_compiler(void *edit) {
    return time_alone(NULL, edit);
}

static double with_gcc(void *edit) {
    return time_alone("gcc", edit);
}

static void report_edit(Window *game, const char *name, Edit edit) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        times[i] = time_edit(game, edit);
    bench_figure(name, bench_median(times, ROUNDS), "ms");
}

static void report_layout_change(Window *game) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        window_sleep(100);
        double start = bench_now();
        live_add_state("", format_text("int32_t added[%d];", i + 1));
        window_wait(game, "reload code");
        times[i] = bench_now() - start;
    }
    bench_figure("reload_layout", bench_median(times, ROUNDS), "ms");
}

static void report_start(void) {
    double times[SLOW_ROUNDS];
    for (int i = 0; i < SLOW_ROUNDS; i++) {
        double start = bench_now();
        Window *game = live_play();
        times[i] = bench_now() - start;
        window_quit(game);
    }
    bench_figure("start_to_first_frame", bench_median(times, SLOW_ROUNDS), "ms");
}

// With `saved`, that file is saved again as soon as each build is over.
static void report_frame_rate(const char *name, const char *compiler, const char *size, const char *saved) {
    Window *game = play_with(compiler, size);
    window_sleep(500);
    int frames = window_count(game, "frame");
    double start = bench_now();
    while (bench_now() - start < SAMPLE_MILLISECONDS) {
        if (saved) {
            live_write(saved, live_read(saved));
            window_wait(game, "reload code");
        } else {
            window_sleep(100);
        }
    }
    bench_figure(name, (window_count(game, "frame") - frames) * 1e3 / (bench_now() - start), "frames/s");
    window_quit(game);
}

static double cpu_milliseconds(const Window *game) {
    clockid_t clock;
    struct timespec time;
    assert_int_equal(clock_getcpuclockid(game->pid, &clock), 0);
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void report_minimised(void) {
    Window *game = live_play();
    RUN("xdotool", "windowunmap", "--sync", window_id(game));
    window_sleep(1500);
    double before = cpu_milliseconds(game);
    window_sleep(SAMPLE_MILLISECONDS);
    bench_figure("cpu_minimised", (cpu_milliseconds(game) - before) * 100 / SAMPLE_MILLISECONDS, "% of a core");
    window_quit(game);
}

void reload_bench(void) {
    live_setup(NULL);
    bench_compare("reload_source", 2, ROUNDS, with_default_compiler, with_gcc,
                  &(Edit){"game/sim/player.c", "reload code"});
    bench_compare("reload_header", 10, SLOW_ROUNDS, with_default_compiler, with_gcc,
                  &(Edit){"game/sim/tuning.h", "reload code"});

    Window *game = play_with(NULL, "640x360");
    report_edit(game, "reload_shader", (Edit){LIVE_SHADER, "reload shader"});
    report_edit(game, "reload_image", (Edit){"assets/tilesets/forest.png", "reload asset"});
    report_edit(game, "reload_level", (Edit){"levels/nosedive.ldtk", "reload level"});
    report_edit(game, "reload_engine", (Edit){"game/engine/frame.c", "reload code"});
    report_layout_change(game);
    window_quit(game);
    report_start();
    report_minimised();

    live_inject_into("game/engine/gfx/gfx.c", "gfx_present", "fputs(\"frame\\n\", stderr);");
    report_frame_rate("frame_rate_1280x720", NULL, "1280x720", NULL);
    report_frame_rate("frame_rate_building", NULL, "640x360", "game/sim/tuning.h");
    report_frame_rate("frame_rate_building_with_gcc", "gcc", "640x360", "game/sim/tuning.h");
}
