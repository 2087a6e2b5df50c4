// The release build, in a real window. `./build.sh release` must have been run.
#include "tests/support/window.h"

#include <signal.h>
#include <string.h>

#define RELEASE SOURCE_FOLDER "/build/release/nosedive"

static void f9_and_a_crash_each_leave_a_replay(void **state) {
    (void)state;
    Window *game = WINDOW_OPEN(RELEASE, "--replay", scratch_file("walk.replay", "level Forest_2\n20 right\n9 jump"));
    const char *ending = window_wait(game, "ticks 29 hash");
    window_tap("F9");
    const char *saved = window_wait(game, "Saved ") + strlen("Saved ");
    assert_contains(RUN(RELEASE "-headless", "replay", saved).out, ending);

    kill(game->pid, SIGSEGV);
    assert_int_equal(window_end(game), 128 + SIGSEGV);
    const char *crash = scratch_path("saves/nosedive/crash-1.replay");
    assert_contains(game->log, crash);
    assert_contains(RUN(HEADLESS, "replay", crash).out, ending);
}

static void it_holds_no_developer_tools(void **state) {
    (void)state;
    static const char *const names[] = {" history_add", " inspector_draw", " timeline_draw", " uv_run"};
    const char *symbols = RUN("nm", RELEASE).out;
    assert_contains(symbols, " sim_tick");
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_null(strstr(symbols, names[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(f9_and_a_crash_each_leave_a_replay, window_teardown),
        cmocka_unit_test(it_holds_no_developer_tools),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
