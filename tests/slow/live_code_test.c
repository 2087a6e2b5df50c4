// Saving sources, and replacing the library, under the real host.
#include "tests/support/live.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The game prints the value of PROBE, from game/sim/probe.h, on the first tick of each library.
static Window *play_with_probe(void) {
    live_save("game/sim/probe.h", "#define PROBE 0\n");
    live_inject("#include \"sim/probe.h\"\nstatic int told; if (!told++) fprintf(stderr, \"probe %d.\\n\", PROBE);");
    assert_int_equal(live_build().status, 0);
    return live_play();
}

static void save_probe(const char *file, int value) {
    live_save(file, format_text("#define PROBE %d\n", value));
}

static void expect_probe(Window *game, int value) {
    window_wait(game, format_text("probe %d.", value));
}

static void walk_edit_a_constant_and_walk_slower(void **state) {
    (void)state;
    live_inject("if (state->player.speed.x == RUN_SPEED) fprintf(stderr, \"moved %d.\\n\", state->player.moved.x);");
    assert_int_equal(live_build().status, 0);
    Window *game = live_play();
    window_hold("Right", true);
    window_wait(game, "moved 2.");
    window_hold("Right", false);
    live_tune("RUN_SPEED", 256);
    assert_contains(window_wait(game, "reload code"), "game/sim/tuning.h");
    window_hold("Right", true);
    window_wait(game, "moved 1.");
    window_hold("Right", false);
    assert_true(live_number(live_finish(game), "tick") > 0);
    assert_int_equal(window_count(game, "ready"), 1);
}

static void a_replay_that_reloads_on_every_tick_hashes_the_same(void **state) {
    (void)state;
    const char *replay = scratch_file("a.replay", "level Forest_1\n30 right\n20 right jump\n10 nose\n40 left\n");
    const char *ending = RUN(HEADLESS, "replay", replay).out;
    // Each copy of the library runs one frame, which is one tick long.
    live_inject_into("game/engine/api.c", "api_frame",
                     "static int frames; if (frames++) return; HostFrame one = *frame; one.seconds = 1.0 / 60;"
                     "frame = &one;");
    live_inject("static int ticks; assert(!ticks++);");
    assert_int_equal(live_build().status, 0);
    Bytes library = live_read(LIVE_LIBRARY);
    Window *game = LIVE_OPEN("--replay", replay);
    window_wait(game, "ready");
    for (int reloads = 0; reloads < 110; reloads++) {
        live_write(LIVE_LIBRARY, library);
        window_wait(game, "reload code");
    }
    live_finish(game);
    assert_contains(ending, "ticks 100 hash ");
    assert_contains(game->log, ending);
}

static void save_in_every_way(Window *game) {
    const char *probe = "game/sim/probe.h", *draft = "game/sim/probe.h.tmp";
    save_probe(probe, 1);
    expect_probe(game, 1);

    save_probe(draft, 2);
    assert_int_equal(rename(live_path(draft), live_path(probe)), 0);
    expect_probe(game, 2);

    assert_int_equal(remove(live_path(probe)), 0);
    save_probe(probe, 3);
    expect_probe(game, 3);

    // The later gaps fall inside the first save's build.
    for (int gap = 10; gap <= 40; gap += 10) {
        save_probe(probe, gap);
        window_sleep(gap);
        save_probe(probe, gap + 1);
        expect_probe(game, gap + 1);
    }

    save_probe(draft, 4);
    RUN("touch", "-d", "2001-01-01", live_path(draft));
    assert_int_equal(rename(live_path(draft), live_path(probe)), 0);
    expect_probe(game, 4);

    RUN("mkdir", "-p", live_path("game/sim/new folder/deeper"));
    live_save("game/sim/new folder/deeper/new file.c", "int new_probe(void) { return 5; }\n");
    live_save(probe, "int new_probe(void);\n#define PROBE new_probe()\n");
    expect_probe(game, 5);
    live_edit("game/sim/new folder/deeper/new file.c", "5", "6");
    expect_probe(game, 6);

    RUN("mv", live_path("game/sim/new folder"), live_path("outside"));
    assert_contains(window_wait(game, "error library"), "new_probe");
    RUN("mv", live_path("outside"), live_path("game/sim/new folder"));
    expect_probe(game, 6);
    live_edit("game/sim/new folder/deeper/new file.c", "6", "7");
    expect_probe(game, 7);
}

static void no_save_is_missed(void **state) {
    (void)state;
    Window *game = play_with_probe();
    save_in_every_way(game);
    live_finish(game);
}

static void another_compiler_rebuilds_only_what_changed_and_misses_nothing(void **state) {
    (void)state;
    setenv("LIVE_CC", "gcc", true);
    Window *game = play_with_probe();
    unsetenv("LIVE_CC");
    live_save("mark", "");
    save_in_every_way(game);
    const char *rebuilt = RUN("find", live_path("build"), "-name", "*.o", "-newer", live_path("mark")).out;
    assert_contains(rebuilt, "/sim.c.o");
    assert_null(strstr(rebuilt, "/player.c.o"));

    const char *place = live_inject("this is no C;");
    assert_contains(window_wait(game, "error build"), place);
    place = live_inject("*(volatile int *)0 = 1;");
    assert_contains(window_wait(game, "fault"), place);
    live_finish(game);
}

static void editors_files_start_nothing(void **state) {
    (void)state;
    Window *game = live_play();
    const char *names[] = {".player.c.swp", "player.c~", "#player.c#", ".#player.c", "4913", "player.c.bak"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        live_save(format_text("game/sim/%s", names[i]), "this is no C");
    // Saves are handled in order, and a build would have begun by the time this one is.
    live_save("mark", "");
    live_write("assets/font.png", live_read("assets/font.png"));
    window_wait(game, "reload asset");
    assert_string_equal(RUN("find", live_path("build"), "-newer", live_path("game/sim/.player.c.swp")).out, "");

    live_run(game, "");
    live_finish(game);
    assert_int_equal(window_count(game, "error"), 0);
}

static void a_build_error_shows_over_the_running_game_until_fixed(void **state) {
    (void)state;
    Window *game = live_play();
    Rect area = window_bounds(game);
    const char *place = live_inject("misspelt = 1;");
    const char *line = window_wait(game, "error build");
    assert_contains(line, place);
    assert_contains(line, "misspelt");
    assert_contains(window_title(game), place);
    WINDOW_UNTIL(live_shows_panel(area)) {
    }
    live_run(game, "");
    WINDOW_UNTIL(!live_shows_panel(area)) {
    }
    assert_string_equal(window_title(game), "Nosedive");
    live_finish(game);
}

static void an_error_at_either_end_of_a_file_is_blamed_on_that_file(void **state) {
    (void)state;
    Window *game = live_play();
    static const char *const files[] = {"game/sim/player.c", "game/sim/sim.c"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *good = live_read(files[i]).data;
        live_save(files[i], format_text("%svoid left_open(void) {\n", good));
        assert_contains(window_wait(game, "error build"), format_text("%s:", files[i]));
        live_save(files[i], good);
        window_wait(game, "reload code");
    }
    // Only tcc minds one.
    live_save(files[0], format_text("\xEF\xBB\xBF%s", live_read(files[0]).data));
    const char *line = window_wait(game, "");
    if (!strstr(line, "reload code"))
        assert_contains(line, "game/sim/player.c:1: error: tcc can't read a byte order mark");
    live_finish(game);
}

static void a_missing_library_is_built(void **state) {
    (void)state;
    remove(live_path(LIVE_LIBRARY));
    live_finish(live_play());
}

static void a_bad_library_is_refused_and_the_old_one_runs_on(void **state) {
    (void)state;
    Window *game = live_play();
    Bytes good = live_read(LIVE_LIBRARY);
    for (size_t percent = 1; percent < 100; percent++) {
        live_write(LIVE_LIBRARY, (Bytes){good.data, good.size * percent / 100});
        assert_contains(window_wait(game, "error library"), "cut short");
    }
    live_save(LIVE_LIBRARY, "");
    assert_contains(window_wait(game, "error library"), "empty");
    live_write(LIVE_LIBRARY, live_read("assets/font.png"));
    assert_contains(window_wait(game, "error library"), "not a library");
    remove(live_path(LIVE_LIBRARY));
    assert_contains(window_wait(game, "error library"), "No such file");
    RUN("cp", BUILD_FOLDER "/libsupport.so", live_path(LIVE_LIBRARY));
    window_wait(game, "error library");
    live_edit("host/game_api.h", "#define GAME_API_VERSION ", "#define GAME_API_VERSION 100 + ");
    assert_int_equal(live_build().status, 0);
    assert_contains(window_wait(game, "error library"), "another version");
    Bytes spoilt = {memcpy(format_text("%*s", (int)good.size, ""), good.data, good.size), good.size};
    memset(spoilt.data + 512, 0x55, good.size * 9 / 10);
    live_write(LIVE_LIBRARY, spoilt);
    window_wait(game, "error library");
    assert_int_equal(window_count(game, "reload") + window_count(game, "fault"), 0);

    FILE *slow = fopen(live_path(LIVE_LIBRARY), "wbe");
    fwrite(good.data, 1, good.size / 2, slow);
    assert_contains(window_wait(game, "error library"), "still being written");
    fwrite(good.data + good.size / 2, 1, good.size - good.size / 2, slow);
    fclose(slow);
    window_wait(game, "reload code");
    live_finish(game);
}

static void two_games_and_a_manual_build_share_a_checkout(void **state) {
    (void)state;
    Window *games[] = {play_with_probe(), live_play()};
    for (int value = 1; value <= 5; value++) {
        save_probe("game/sim/probe.h", value);
        assert_int_equal(live_build().status, 0);
        expect_probe(games[0], value);
        expect_probe(games[1], value);
    }
    for (int i = 0; i < 2; i++) {
        live_finish(games[i]);
        if (window_count(games[i], "error") || window_count(games[i], "fault"))
            fail_msg("%s", games[i]->log);
    }
}

static void the_build_folder_may_be_deleted(void **state) {
    (void)state;
    Window *game = play_with_probe();
    RUN("rm", "-r", live_path("build"));
    save_probe("game/sim/probe.h", 1);
    expect_probe(game, 1);
    live_finish(game);
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : "*");
    const struct CMUnitTest tests[] = {
        LIVE_TEST(walk_edit_a_constant_and_walk_slower),
        LIVE_TEST(a_replay_that_reloads_on_every_tick_hashes_the_same),
        LIVE_TEST(no_save_is_missed),
        LIVE_TEST(another_compiler_rebuilds_only_what_changed_and_misses_nothing),
        LIVE_TEST(editors_files_start_nothing),
        LIVE_TEST(a_build_error_shows_over_the_running_game_until_fixed),
        LIVE_TEST(an_error_at_either_end_of_a_file_is_blamed_on_that_file),
        LIVE_TEST(a_missing_library_is_built),
        LIVE_TEST(a_bad_library_is_refused_and_the_old_one_runs_on),
        LIVE_TEST(two_games_and_a_manual_build_share_a_checkout),
        LIVE_TEST(the_build_folder_may_be_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
