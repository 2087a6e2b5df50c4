// Every frame of the whole game, through the real library, drawn at 1280x720 and finished.
#include "bench/bench.h"
#include "engine/gfx/gl.h"
#include "tests/support/fake_host.h"
#include "tests/support/package.h"
#include "tests/support/support.h"
#include "tools/headless/offscreen.h"

#include <math.h>

// The first frames load the art and compile the shaders, and count as start-up.
enum { FRAME_LIMIT = 100000, START_FRAMES = 3 };

void playthrough_bench(void) {
    static double times[FRAME_LIMIT];
    FakeHost *host = fake_host_start((HostOptions){.replay = PLAYTHROUGH}, WITH_GL);
    host->frame.width = 2 * VIEW_WIDTH;
    host->frame.height = 2 * VIEW_HEIGHT;
    Error error;
    assert_true(offscreen_resize(host->frame.width, host->frame.height, &error));
    fake_host_run(host, START_FRAMES);
    glFinish();

    int count = 0, late = 0;
    double worst_change = 0;
    for (; host->memory->session.playback == PLAYBACK_ON && count < FRAME_LIMIT; count++) {
        uint32_t level = host->state->level;
        double start = bench_now();
        fake_host_run(host, 1);
        glFinish();
        times[count] = bench_now() - start;
        late += times[count] > 1000.0 / TICKS_PER_SECOND;
        worst_change = level == host->state->level ? worst_change : fmax(worst_change, times[count]);
    }
    assert_int_equal(fake_host_stop(host), 0);
    bench_figure("playthrough_frames", count, "");
    bench_figure("playthrough_frame", bench_median(times, count), "ms");
    bench_figure("playthrough_frame_worst", times[count - 1], "ms");
    bench_figure("playthrough_frames_late", late, "over 1/60 s");
    bench_figure("level_change_worst", worst_change, "ms");
}
