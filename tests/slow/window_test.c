// The host's window, under Xvfb.
#include "tests/support/live.h"

#include <signal.h>

static Window *open_ready(const char *option, const char *value) {
    Window *game = WINDOW_OPEN(NOSEDIVE, "--level", "Forest_1", option, value);
    window_wait(game, "ready");
    return game;
}

static bool has_size(const Window *game, int width, int height) {
    Rect bounds = window_bounds(game);
    return bounds.w == width && bounds.h == height;
}

static void it_opens_at_the_largest_whole_scale_and_returns_there_from_fullscreen(void **unused) {
    (void)unused;
    Window *game = open_ready(NULL, NULL);
    assert_string_equal(window_title(game), "Nosedive");
    Rect first = window_bounds(game), centred = {(SCREEN_WIDTH - 1280) / 2, (SCREEN_HEIGHT - 720) / 2, 1280, 720};
    assert_memory_equal(&first, &centred, sizeof first);
    window_tap("F11");
    WINDOW_UNTIL(has_size(game, SCREEN_WIDTH, SCREEN_HEIGHT)) {
    }
    window_tap("F11");
    WINDOW_UNTIL(has_size(game, 1280, 720)) {
    }
    assert_int_equal(window_quit(game), 0);
}

static void options_set_the_size(void **unused) {
    (void)unused;
    Window *game = open_ready("--window", "1281x721");
    assert_true(has_size(game, 1281, 721));
    assert_int_equal(window_quit(game), 0);
    game = open_ready("--fullscreen", NULL);
    assert_true(has_size(game, SCREEN_WIDTH, SCREEN_HEIGHT));
    assert_int_equal(window_quit(game), 0);
}

static void an_interrupt_exits_as_closing_the_window_does(void **unused) {
    (void)unused;
    Window *game = open_ready("--state-out", scratch_path("interrupted.json"));
    kill(game->pid, SIGINT);
    assert_int_equal(window_end(game), 0);
    assert_contains(read_text(scratch_path("interrupted.json")), "\"player\"");
}

static void a_hidden_window_draws_nothing_and_comes_back(void **unused) {
    (void)unused;
    Window *game = live_play();
    const char *id = window_id(game);
    RUN("xdotool", "windowunmap", "--sync", id);
    live_inject_into("game/engine/gfx/gfx.c", "gfx_present", "fputs(\"presented\\n\", stderr);");
    window_wait(game, "reload code");
    live_write(LIVE_LIBRARY, live_read(LIVE_LIBRARY));
    window_wait(game, "reload code");
    assert_int_equal(window_count(game, "presented"), 0);
    RUN("xdotool", "windowmap", id);
    window_wait(game, "presented");
    live_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_opens_at_the_largest_whole_scale_and_returns_there_from_fullscreen,
                                  window_teardown),
        cmocka_unit_test_teardown(options_set_the_size, window_teardown),
        cmocka_unit_test_teardown(an_interrupt_exits_as_closing_the_window_does, window_teardown),
        LIVE_TEST(a_hidden_window_draws_nothing_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
