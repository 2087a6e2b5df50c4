// The real library through the host's loader, without a window.
#include "engine/core/file.h"
#include "host/live/module.h"
#include "tests/support/fake_host.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY BUILD_FOLDER "/" GAME_LIBRARY
enum { TICKS = 240 };

static const GameApi *open_library(Module *module) {
    assert_null(module_copy(module, LIBRARY));
    assert_null(module_load(module));
    const GameApi *(*entry)(void);
    assert_int_equal(uv_dlsym(&module->library, "game_api", (void **)&entry), 0);
    return entry();
}

// Returns the final state as JSON.
static char *play(const char *replay, bool reloading) {
    HostApi host = fake_host_api(&(HostWindow){0});
    host.options = (HostOptions){.replay = replay, .state_out = scratch_path("state.json")};
    void *memory = calloc(1, GAME_MEMORY_SIZE);
    char message[1024];
    Module module, next;
    const GameApi *game = open_library(&module);
    assert_true(game->load(memory, &host, GAME_LOAD_FIRST, message, sizeof message));
    for (int tick = 0; tick < TICKS; tick++) {
        game->frame(memory, &host, &(HostFrame){.seconds = 1.0 / 60, .width = 640, .height = 360});
        if (!reloading)
            continue;
        // The old copy is unmapped, so any pointer left to it would crash.
        game = open_library(&next);
        assert_true(game->load(memory, &host, GAME_LOAD_RELOAD, message, sizeof message));
        module_close(&module);
        module = next;
    }
    assert_int_equal(game->stop(memory, &host), 0);
    game->release(memory);
    module_close(&module);
    free(memory);
    return read_text(host.options.state_out);
}

// nosedive-headless comes from the main compiler, so this also compares it with the one that built the library.
static void reloading_on_every_tick_changes_nothing(void **state) {
    (void)state;
    const char *inputs = "level Forest_1\n60 right\n20 right jump\n30 left\n10 nose\n40\n20 jump\n60 right\n";
    Output headless = RUN(HEADLESS, "replay", scratch_file("a.replay", inputs), "--state-out", scratch_path("a.json"));
    assert_contains(headless.out, format_text("ticks %d hash ", TICKS));
    const char *hash = strstr(headless.out, "hash ") + strlen("hash ");
    const char *replay = scratch_file("b.replay", format_text("%sexpect hash == %s", inputs, hash));
    assert_string_equal(play(replay, false), read_text(scratch_path("a.json")));
    assert_string_equal(play(replay, true), read_text(scratch_path("a.json")));
}

static void a_library_cut_or_blank_from_any_point_is_refused(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    size_t size;
    char *bytes = file_read(LIBRARY, 1 << 30, &arena, &size, &error);
    uint64_t seed = 3;
    for (size_t kept = size - 64; kept > 0; kept = (size_t)random_below(&seed, (int)kept)) {
        memset(bytes + kept, 0, size - kept);
        for (int blank = 0; blank < 2; blank++) {
            Module module = {0};
            assert_true(file_write(scratch_path("cut.so"), bytes, blank ? size : kept, &error));
            assert_non_null(module_copy(&module, scratch_path("cut.so")));
            module_close(&module);
        }
    }
    arena_release(&arena);
}

#ifndef _WIN32
static void ignore(int number) {
    (void)number;
}

static void a_signal_does_not_cut_the_copy_short(void **state) {
    (void)state;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore, .sa_flags = SA_RESTART}, NULL);
    ualarm(100, 100);
    const char *refusal = NULL;
    for (int i = 0; i < 50 && !refusal; i++) {
        Module module = {0};
        refusal = module_copy(&module, LIBRARY);
        module_close(&module);
    }
    ualarm(0, 0);
    assert_null(refusal);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reloading_on_every_tick_changes_nothing),
        cmocka_unit_test(a_library_cut_or_blank_from_any_point_is_refused),
#ifndef _WIN32
        cmocka_unit_test(a_signal_does_not_cut_the_copy_short),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
