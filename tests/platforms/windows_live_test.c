// build.bat and live coding under Wine, with the stand-ins for MSYS2. The tests share one checkout, and its build.
#include "engine/core/file.h"
#include "tests/support/live.h"
#include "tests/support/wine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STAND_INS (SOURCE_FOLDER "/tests/platforms/stand_ins/msys2.sh")
#define BUILD_BAT "wine", "cmd", "/c", wine_path(live_path("build.bat"))

static int set_up_checkout(void **state) {
    const char *copy =
        "mkdir \"$1\" && cd \"$0\" && git ls-files -zco --exclude-standard | xargs -0 cp --parents -t \"$1\"";
    setenv("HOME", scratch_path("msys2"), true);
    setenv("MSYS2_ROOT", wine_path(scratch_path("msys2")), true);
    return RUN("sh", "-c", copy, SOURCE_FOLDER, live_path("")).status ||
           RUN("sh", STAND_INS, scratch_path("msys2"), SOURCE_FOLDER).status || wine_setup(state);
}

static Output build_bat(const char *command) {
    Output output = WINE_RUN("cmd", "/c", wine_path(live_path("build.bat")), command);
    if (output.status != 0)
        fail_msg("%s%s", output.out, output.err);
    return output;
}

static void it_says_what_to_do_without_msys2_or_with_a_wrong_command(void **state) {
    (void)state;
    Output output = RUN("env", "MSYS2_ROOT=C:\\nowhere", BUILD_BAT, "run");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "winget install MSYS2.MSYS2");
    output = RUN(BUILD_BAT, "fly");
    assert_int_equal(output.status, 2);
    assert_contains(output.err, "Usage: build.bat");
}

static void it_installs_what_is_missing_and_passes_the_quick_tests(void **state) {
    (void)state;
    Output output = build_bat("test");
    assert_contains(output.err, "Installing util-linux mingw-w64-ucrt-x86_64-gcc");
    assert_contains(output.out, "playthrough.replay");
    assert_contains(output.out, "100% tests passed");
    remove(live_path("build/dev/game.dll"));
    assert_null(strstr(build_bat("game").err, "Installing"));
    assert_true(file_exists(live_path("build/dev/game.dll")));
}

static void a_release_has_its_libraries_beside_it(void **state) {
    (void)state;
    build_bat("release");
    assert_contains(WINE_RUN(live_path("build/release/nosedive.exe"), "--version").out, GAME_VERSION);
}

static Window *play(void) {
    live_inject("");
    build_bat("build");
    Window *game = WINDOW_OPEN(BUILD_BAT, "run", "--level", "Forest_1", "--window", "640x360");
    window_wait(game, "ready");
    return game;
}

static void quit(Window *game) {
    wine_window("Nosedive");
    assert_int_equal(wine_close(game), 0);
}

static void saves_of_code_structs_and_data_go_in(void **state) {
    (void)state;
    Window *game = play();
    live_run(game, "state->tally.moves = 4321");
    live_add_state("", "int32_t added[3];");
    assert_contains(window_wait(game, "migrate"), "added");
    live_run(game, "fprintf(stderr, \"moves %d\\n\", (int)state->tally.moves + state->added[2])");
    assert_int_equal(window_count(game, "moves 4321"), 1);

    const char *place = live_inject("this is no C;");
    assert_contains(window_wait(game, "error build"), place);
    live_inject("");
    window_wait(game, "reload code");
    Bytes library = live_read("build/dev/game.dll");
    live_write("build/dev/game.dll", (Bytes){library.data, library.size / 2});
    assert_contains(window_wait(game, "error library"), "cut short");
    live_run(game, "");

    const char *files[][2] = {{LIVE_SHADER, "reload shader"},
                              {"assets/tilesets/forest.png", "reload asset"},
                              {"levels/nosedive.ldtk", "reload level"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        live_write(files[i][0], live_read(files[i][0]));
        assert_contains(window_wait(game, files[i][1]), files[i][0]);
    }
    quit(game);
}

static void each_fault_stops_at_its_line_and_the_next_save_resumes_that_tick(void **state) {
    (void)state;
    const char *faults[][2] = {
        {"*(volatile int *)0 = 1;", "null access"},
        {"void (*volatile nothing)(void) = NULL; nothing();", "null access"},
        {"for (volatile int i = 0;; i++) state->events[i].at.x = 7;", "bad memory access"},
        {"volatile int zero = 0; state->tick = 7 / zero;", "division by zero"},
        {"assert(state->tick == 0);", "failed assert"},
        {"abort();", "abort"},
        {"for (volatile int i = 0; i < 2; i = 0) {}", "endless loop"},
        {"for (;;) { void *volatile block = malloc(5000); free(block); }", "endless loop"},
        {"sim_tick(state, world, held);", "stack overflow"},
        {"sim_tick(state, world, held);", "stack overflow"},
        // This takes a restart. A fault in the driver would too, but Wine hides those.
        {"char *volatile nowhere = (char *)8; fwrite(nowhere, 1, 99, tmpfile());", ", inside "},
    };
    Window *game = play();
    for (int i = 0; i < COUNT_OF(faults); i++) {
        live_inject(format_text("static int told; if (!told++) %s state->tick += 99; %s", TELL_STATE, faults[i][0]));
        const char *before = window_wait(game, "state"), *line = window_wait(game, "fault");
        assert_contains(line, faults[i][1]);
        assert_contains(line, " at game/sim/sim.c:");
        live_inject("static int told; if (!told++) " TELL_STATE);
        assert_string_equal(window_wait(game, "state"), before);
        window_wait(game, "resume");
    }
    quit(game);
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : "*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_to_do_without_msys2_or_with_a_wrong_command),
        cmocka_unit_test(it_installs_what_is_missing_and_passes_the_quick_tests),
        cmocka_unit_test(a_release_has_its_libraries_beside_it),
        cmocka_unit_test_teardown(saves_of_code_structs_and_data_go_in, window_teardown),
        cmocka_unit_test_teardown(each_fault_stops_at_its_line_and_the_next_save_resumes_that_tick, window_teardown),
    };
    return cmocka_run_group_tests(tests, set_up_checkout, wine_teardown);
}
