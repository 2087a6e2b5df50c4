// The release build, in a real window. `./build.sh release` must have been run.
#include "tests/support/window.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define RELEASE (SOURCE_FOLDER "/build/release/nosedive")

static void f9_and_a_crash_each_leave_a_replay(void **state) {
    (void)state;
    Window *game = WINDOW_OPEN(RELEASE, "--replay", scratch_file("walk.replay", "level Forest_2\n20 right\n9 jump"));
    const char *ending = window_wait(game, "ticks 29 hash");
    window_tap("F9");
    const char *saved = window_wait(game, "Saved ") + strlen("Saved ");
    assert_contains(RUN(format_text("%s-headless", RELEASE), "replay", saved).out, ending);

    kill(game->pid, SIGSEGV);
    assert_int_equal(window_end(game), 128 + SIGSEGV);
    const char *crash = scratch_path("saves/nosedive/crash-1.replay");
    assert_contains(game->log, crash);
    assert_contains(RUN(HEADLESS, "replay", crash).out, ending);
}

// Stands in for zenity, and adds the text of each dialog to a file. Returns the PATH that finds it.
static const char *fake_dialogs(void) {
    scratch_file("dialogs", "");
    const char *script = format_text("#!/bin/sh\necho \"$3\" >>'%s'\n", scratch_path("dialogs"));
    RUN("chmod", "+x", scratch_file("zenity", script));
    return format_text("PATH=%s:%s", scratch_path(""), getenv("PATH"));
}

static const char *wait_for_a_dialog(void) {
    const char *text;
    WINDOW_UNTIL(strchr(text = RUN("cat", scratch_path("dialogs")).out, '\n')) {
    }
    return text;
}

static void without_a_terminal_an_alert_is_a_dialog(void **state) {
    (void)state;
    Window *game = WINDOW_OPEN("env", fake_dialogs(), "sh", "-c", "exec \"$0\" '/$(no) such.ldtk' 2>&-", RELEASE);
    assert_int_equal(window_end(game), 1);
    assert_string_equal(wait_for_a_dialog(), "--text=/$(no) such.ldtk: No such file or directory\n");
}

static void several_crashes_at_once_give_one_alert(void **state) {
    (void)state;
    Window *game = WINDOW_OPEN("env", fake_dialogs(), "XDG_CURRENT_DESKTOP=any", RELEASE, "--replay",
                               scratch_file("wait.replay", "1"));
    window_wait(game, "ticks 1 hash");
    static const int signals[] = {SIGSTOP, SIGSEGV, SIGBUS, SIGFPE, SIGCONT};
    for (int i = 0; i < COUNT_OF(signals); i++)
        kill(game->pid, signals[i]);
    assert_in_range(window_end(game), 128 + SIGBUS, 128 + SIGSEGV);
    assert_int_equal(window_count(game, "Nosedive has crashed"), 1);
    assert_contains(wait_for_a_dialog(), "--text=Nosedive has crashed. This replay shows");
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
        cmocka_unit_test_teardown(without_a_terminal_an_alert_is_a_dialog, window_teardown),
        cmocka_unit_test_teardown(several_crashes_at_once_give_one_alert, window_teardown),
        cmocka_unit_test(it_holds_no_developer_tools),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
