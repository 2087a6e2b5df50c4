// The second game gets reloads, migration, fault recovery and the tools from the same host and engine.
#include "engine/dev/panel.h"
#include "tests/support/live.h"

#define RULES "examples/balloon/sim/flight"

static void the_example_is_live_coded_like_the_game(void **state) {
    (void)state;
    assert_int_equal(RUN("cp", "-r", (SOURCE_FOLDER "/examples"), live_path("")).status, 0);
    Output build = RUN("sh", SOURCE_FOLDER "/cmake/live.sh", BUILD_FOLDER "/balloon_game.settings", live_path(""),
                       live_path("build/live/balloon_game.so"));
    assert_string_equal(build.err, "");
    Window *game = WINDOW_OPEN((BUILD_FOLDER "/balloon"), "--checkout", live_path(""), "--window", "640x360",
                               "--state-out", scratch_path("state.json"));
    window_wait(game, "ready");
    Rect screen = window_bounds(game);
    WINDOW_UNTIL(screen_count(screen, 0xe0504c) > 20); // the balloon's red

    live_edit(RULES ".h", "    uint32_t tick;", "    int32_t wind;\n    uint32_t tick;");
    assert_contains(window_wait(game, "migrate"), "added wind");
    window_wait(game, "reload code");
    live_edit(RULES ".c", "state->tick++;", "state->tick++; *(volatile int *)0 = state->wind = 9;");
    assert_contains(window_wait(game, "fault"), "flight.c:");
    live_edit(RULES ".c", "*(volatile int *)0 = state->wind = 9;", "state->wind = 4;");
    window_wait(game, "resume");

    window_tap("F1");
    WINDOW_UNTIL(screen_count(screen, PANEL_BLUE >> 8) > 20);
    window_tap("F1");
    WINDOW_UNTIL(screen_count(screen, PANEL_BLUE >> 8) == 0);
    window_tap("F6");
    WINDOW_UNTIL(screen_count(screen, PANEL_YELLOW >> 8) > 20);

    const cJSON *end = live_finish(game);
    assert_int_equal(live_number(end, "wind"), 4);
    assert_true(live_number(end, "tick") > 0);
    assert_int_equal(live_number(end, "x"), 2 * live_number(end, "tick"));
}

int main(void) {
    const struct CMUnitTest tests[] = {LIVE_TEST(the_example_is_live_coded_like_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
