// A thousand reloads under the real host leave nothing behind.
#include "tests/support/live.h"

#include <stdlib.h>
#include <string.h>

enum { WARM_UP = 100, RELOADS = 1000, MEMORY_SLACK_KB = 4096, MAPPING_SLACK = 4 };

// Counts the GL objects that exist, by asking about every name that can have been given out.
#define COUNT_GL_OBJECTS \
    "extern unsigned char (*glad_glIsTexture)(unsigned), (*glad_glIsBuffer)(unsigned), (*glad_glIsProgram)(unsigned)," \
    "(*glad_glIsShader)(unsigned), (*glad_glIsFramebuffer)(unsigned), (*glad_glIsVertexArray)(unsigned);" \
    "int count = 0; for (unsigned i = 1; i < 50000; i++) count += glad_glIsTexture(i) + glad_glIsBuffer(i) +" \
    "glad_glIsProgram(i) + glad_glIsShader(i) + glad_glIsFramebuffer(i) + glad_glIsVertexArray(i);" \
    "fprintf(stderr, \"objects %d\\n\", count)"

typedef struct Usage {
    long memory_kb, mappings, descriptors, gl_objects, files;
} Usage;

static long count_lines(Output output) {
    long count = 0;
    for (const char *letter = output.out; *letter; letter++)
        count += *letter == '\n';
    return count;
}

// The timeline fills the game's own memory as time passes, but that is shared memory, and of a fixed size.
static Usage measure(Window *game) {
    size_t before = game->seen;
    live_run(game, COUNT_GL_OBJECTS);
    window_sleep(200);
    const char *process = format_text("/proc/%d", game->pid);
    const char *status = RUN("cat", format_text("%s/status", process)).out;
    return (Usage){
        strtol(strstr(status, "RssAnon:") + strlen("RssAnon:"), NULL, 10),
        count_lines(RUN("cat", format_text("%s/maps", process))),
        count_lines(RUN("ls", format_text("%s/fd", process))),
        strtol(strstr(game->log + before, "objects ") + strlen("objects "), NULL, 10),
        count_lines(RUN("find", live_path(""), scratch_path("temporary"))),
    };
}

// Most reloads only replace the library. Some build it, change the engine, or save data.
static void reload(Window *game, int round) {
    static Bytes library;
    const char *data[][2] = {{LIVE_SHADER, "reload shader"},
                             {"assets/sprites/wanderer.png", "reload asset"},
                             {"assets/sounds/jump.wav", "reload asset"},
                             {"levels/nosedive.ldtk", "reload level"}};
    if (round % 100 == 0) {
        live_save("game/engine/round.h", format_text("// %d\n", round));
        window_wait(game, "reload code game/engine/round.h");
        library = live_read(LIVE_LIBRARY);
        return;
    }
    live_write(LIVE_LIBRARY, library);
    window_wait(game, "reload code");
    if (round % 25 == 1)
        for (size_t i = 0; i < sizeof data / sizeof *data; i++) {
            live_write(data[i][0], live_read(data[i][0]));
            window_wait(game, data[i][1]);
        }
}

static void a_thousand_reloads_leave_nothing_behind(void **unused) {
    (void)unused;
    scratch_file("temporary/.keep", "");
    setenv("TMPDIR", scratch_path("temporary"), true);
    Window *game = live_play();
    for (int round = 0; round < WARM_UP; round++)
        reload(game, round);
    Usage before = measure(game);
    for (int round = WARM_UP; round < WARM_UP + RELOADS; round++)
        reload(game, round);
    Usage after = measure(game);
    live_finish(game);

    assert_int_equal(window_count(game, "error") + window_count(game, "fault"), 0);
    assert_in_range(after.memory_kb, 1, before.memory_kb + MEMORY_SLACK_KB);
    assert_in_range(after.mappings, 1, before.mappings + MAPPING_SLACK);
    assert_int_equal(after.descriptors, before.descriptors);
    assert_in_range(after.gl_objects, 1, before.gl_objects);
    assert_int_equal(after.files, before.files);
}

int main(void) {
    const struct CMUnitTest tests[] = {LIVE_TEST(a_thousand_reloads_leave_nothing_behind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
