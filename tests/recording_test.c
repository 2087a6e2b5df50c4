// Replays that the running game writes, played back by nosedive-headless.
#include "sim/sim.h"
#include "tests/support/menus.h"

#include <stdio.h>

static void play_about(FakeHost *host, int frames) {
    static const int keys[] = {'D', 'D', 'A', ' ', 'X'};
    uint64_t seed = host->state->tick;
    while (frames-- > 0) {
        if (random_below(&seed, 6) == 0) {
            int key = keys[random_below(&seed, COUNT_OF(keys))];
            fake_host_key(host, key, random_below(&seed, 2));
        }
        fake_host_frame(host, 1.0 / 75);
    }
}

static void assert_reaches(const char *path, uint64_t hash) {
    Output output = RUN(HEADLESS, "replay", path);
    assert_string_equal(output.err, "");
    assert_int_equal(output.status, 0);
    assert_contains(output.out, format_text("hash %016llx\n", (unsigned long long)hash));
}

static FakeHost *start_recording(const char *level) {
    return fake_host_start((HostOptions){.level = level, .record = scratch_path("play.replay")}, WITHOUT_GL);
}

// Returns the replay.
static char *finish_exact(FakeHost *host) {
    uint64_t hash = game_state_hash(host->state);
    assert_int_equal(fake_host_stop(host), 0);
    assert_reaches(scratch_path("play.replay"), hash);
    return read_text(scratch_path("play.replay"));
}

static void pause_and_step_back(FakeHost *host, int ticks) {
    fake_host_tap(host, KEY_F6);
    while (ticks-- > 0)
        fake_host_tap(host, KEY_LEFT);
}

// Presses F9, and returns the path of the replay.
static char *save_level(FakeHost *host) {
    forget_saves(NULL);
    fake_host_tap(host, KEY_F9);
    return scratch_path(format_text("saves/%s-1.replay", level_of(host)));
}

static char *record_some_play(void) {
    FakeHost *host = start_recording("Forest_2");
    play_about(host, 600);
    return finish_exact(host);
}

static void a_recording_plays_back_in_the_game_and_holds_its_last_state(void **state) {
    (void)state;
    const char *last_check = strrchr(record_some_play(), ' ');
    FakeHost *host = fake_host_start((HostOptions){.replay = scratch_path("play.replay")}, WITHOUT_GL);
    fake_host_run(host, 700);
    assert_string_equal(format_text(" %016llx\n", (unsigned long long)game_state_hash(host->state)), last_check);
    uint32_t tick = host->state->tick;
    fake_host_tap(host, KEY_RIGHT);
    assert_int_equal(host->state->tick, tick + 1);
    assert_int_equal(fake_host_stop(host), 0);
}

static void a_run_that_diverges_says_where(void **state) {
    (void)state;
    const char *replay = record_some_play();
    const char *second_stretch = strchr(strstr(replay, "check "), '\n') + 1;
    const char *changed = format_text("%.*s1 left\n%s", (int)(second_stretch - replay), replay, second_stretch);
    Output output = RUN(HEADLESS, "replay", scratch_file("changed.replay", changed));
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "diverges from the recording between ticks 120 and 241");

    const char *other = format_text("recorded rules 1 levels 2%s", strchr(changed, '\n'));
    output = RUN(HEADLESS, "replay", scratch_file("other.replay", other));
    assert_int_equal(output.status, 0);
    assert_contains(output.err, "recorded with other rules and levels");
    assert_contains(output.err, "diverges");
    assert_contains(output.out, "ticks 481 ");
}

static void play_from_saved_progress_carries_its_state(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_2");
    GameState saved = *host->state;
    saved.tally = (Tally){.ticks = 9000, .moves = 12};
    Engine engine = {.game = game_description(), .host = &host->api, .memory = host->memory, .state = host->state};
    engine_begin(&engine, &saved);
    play_about(host, 200);
    assert_contains(finish_exact(host), "\nstate {\"tally\":{\"ticks\":9000,\"moves\":12}}\n");
}

static void f9_saves_this_level_so_far_and_overwrites_nothing(void **state) {
    (void)state;
    const char *skip = scratch_file("skip.replay", "level Forest_1\n50 right\n1 skip\n200\n40 right jump");
    FakeHost *host = fake_host_start((HostOptions){.replay = skip}, WITHOUT_GL);
    fake_host_run(host, 280);
    for (int number = 1; number <= 2; number++) {
        uint64_t hash = game_state_hash(host->state);
        fake_host_tap(host, KEY_F9);
        const char *path = scratch_path(format_text("saves/Forest_2-%d.replay", number));
        assert_contains(host->memory->session.overlay.notice, path);
        assert_contains(read_text(path), "\nlevel Forest_2\n");
        assert_reaches(path, hash);
    }
    fake_host_stop(host);
}

static void rewinding_keeps_the_recording_exact(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    play_about(host, 300);
    pause_and_step_back(host, 50);
    fake_host_tap(host, KEY_F6);
    play_about(host, 100);
    finish_exact(host);
}

static void an_edit_is_admitted(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    play_about(host, 100);
    host->state->tally.moves += 5;
    fake_host_tap(host, KEY_F9);
    assert_contains(host->memory->session.overlay.notice, "cannot reproduce this play");
    fake_host_stop(host);
    assert_contains(read_text(scratch_path("play.replay")), "# This is the input, but not the play");
}

static void a_restart_loses_none_of_the_recording(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    play_about(host, 100);
    uint64_t before_restart = game_state_hash(host->state);
    fake_host_tap(host, KEY_F5);
    play_about(host, 100);
    finish_exact(host);
    assert_reaches(scratch_path("play-1.replay"), before_restart);
}

static void a_crash_leaves_a_replay_of_the_level(void **state) {
    (void)state;
    FakeHost *host = fake_host_start((HostOptions){.level = "Forest_1"}, WITHOUT_GL);
    play_about(host, 200);
    const char *path = game_api()->crashed(host->memory, &host->api);
    assert_string_equal(path, scratch_path("saves/crash-1.replay"));
    assert_reaches(path, game_state_hash(host->state));
    fake_host_stop(host);
}

static void the_exit_status_tells_of_a_failed_expectation_or_an_unwritten_file(void **state) {
    (void)state;
    const char *failing = scratch_file("failing.replay", "5\nexpect tick == 6");
    FakeHost *host = fake_host_start((HostOptions){.replay = failing}, WITHOUT_GL);
    fake_host_run(host, 10);
    assert_int_equal(fake_host_stop(host), 1);
    const char *impossible = format_text("%s/below a file", failing);
    assert_int_equal(fake_host_stop(fake_host_start((HostOptions){.record = impossible}, WITHOUT_GL)), 1);
    assert_int_equal(fake_host_stop(fake_host_start((HostOptions){.state_out = impossible}, WITHOUT_GL)), 1);
}

static void a_replay_of_the_first_format_still_plays(void **state) {
    (void)state;
    Output output = RUN(HEADLESS, "replay", SOURCE_FOLDER "/tests/fixtures/recorded_v1.replay");
    assert_int_equal(output.status, 0);
    assert_contains(output.out, "ticks 160 hash");
}

static void a_recording_made_on_the_timeline_ends_at_the_moment_shown(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    play_about(host, 100);
    pause_and_step_back(host, 30);
    assert_reaches(save_level(host), game_state_hash(host->state));
    assert_null(strchr(finish_exact(host), '#'));
}

static void a_recording_stays_exact_when_rewound_to_either_side_of_a_restart(void **state) {
    (void)state;
    for (int back = 9; back <= 12; back++) {
        FakeHost *host = start_recording("Forest_1");
        play_about(host, 100);
        fake_host_tap(host, KEY_F5);
        fake_host_run(host, 9);
        pause_and_step_back(host, back);
        fake_host_tap(host, KEY_F6);
        play_about(host, 20);
        finish_exact(host);
    }
}

static void f9_in_a_loop_saves_this_round_of_it(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    fake_host_tap(host, KEY_F7);
    play_about(host, 50);
    fake_host_tap(host, KEY_F7);
    fake_host_run(host, 100);
    uint64_t hash = game_state_hash(host->state);
    assert_reaches(save_level(host), hash);
    fake_host_stop(host);
}

static void an_edit_that_leaves_no_trace_in_the_last_state_is_admitted(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    fake_host_run(host, 60);
    GameState unedited = *host->state;
    host->state->player.x += 40;
    for (int tick = 0; tick < 10; tick++, fake_host_run(host, 1))
        sim_tick(&unedited, host->memory->cache->world, 0);
    *host->state = unedited;
    assert_contains(read_text(save_level(host)), "# This is the input, but not the play");
    fake_host_stop(host);
}

static void a_recording_outlives_the_level_that_it_began_in(void **state) {
    (void)state;
    HostOptions options = {.level = "Chamber_01", .record = scratch_path("play.replay")};
    FakeHost *host = small_game_start("Forest_1 Chamber_01", options);
    fake_host_run(host, 20);
    const char *world = host->memory->session.world_path.text;
    small_game_write("Forest_1");
    host->frame.changed_files = &world;
    host->frame.changed_count = 1;
    fake_host_run(host, 20);
    assert_string_equal(level_of(host), "Forest_1");
    assert_contains(read_text(save_level(host)), "\nlevel Forest_1\n");
    assert_int_equal(fake_host_stop(host), 0);
    assert_contains(read_text(options.record), "\n42\n"); // with the first frame and that of F9
}

// Making the hashes would run the very code that is broken.
static void a_recording_made_during_a_fault_runs_no_tick_and_has_the_one_that_failed(void **state) {
    (void)state;
    FakeHost *host = start_recording("Forest_1");
    fake_host_run(host, 200);
    host->memory->session.recorder.inputs[200] = BUTTON_NOSE;
    fake_host_fault(host, RUNNING_TICK);
    assert_contains(read_text(save_level(host)), "\n200\n1 nose\n");
    assert_int_equal(fake_host_stop(host), 0);
    assert_contains(read_text(scratch_path("play.replay")), "\n200\n1 nose\n");
}

static void a_recording_moves_with_its_world(void **state) {
    (void)state;
    const char *world = format_text("%s/levels/nosedive.ldtk", small_game_write("Cellar"));
    FakeHost *host =
        fake_host_start((HostOptions){.world = world, .record = scratch_path("small/runs/a.replay")}, WITHOUT_GL);
    play_about(host, 50);
    assert_contains(read_text(save_level(host)), path_absolute(world).text); // this one is there to be taken away
    uint64_t hash = game_state_hash(host->state);
    fake_host_stop(host);
    assert_int_equal(rename(scratch_path("small"), scratch_path("moved")), 0);
    assert_reaches(scratch_path("moved/runs/a.replay"), hash);
}

static void a_game_begun_from_the_title_is_recorded(void **state) {
    (void)state;
    forget_saves(NULL);
    for (int evening = 0; evening < 2; evening++) {
        FakeHost *host = start_recording(NULL);
        fake_host_run(host, 10);
        choose(host, DEVICE_KEYBOARD, evening ? "Continue" : "New game");
        play_about(host, 100);
        fake_host_tap(host, KEY_ESCAPE);
        choose(host, DEVICE_KEYBOARD, "Skip this chamber");
        fake_host_run(host, 100);
        assert_contains(finish_exact(host), evening ? "\nlevel Forest_2\nstate " : "\nlevel Forest_1\n");
    }
}

static void a_recording_that_cannot_be_written_goes_beside_the_saves(void **state) {
    (void)state;
    HostOptions options = {.level = "Forest_1", .record = format_text("%s/run.replay", scratch_file("a file", ""))};
    FakeHost *host = fake_host_start(options, WITHOUT_GL);
    play_about(host, 50);
    uint64_t hash = game_state_hash(host->state);
    assert_int_equal(fake_host_stop(host), 1);
    assert_reaches(scratch_path("saves/run-1.replay"), hash);
}

static void no_seeded_use_of_the_tools_and_menus_spoils_a_recording(void **state) {
    (void)state;
    static const int keys[] = {KEY_F5,   KEY_F6,   KEY_F6,    KEY_F6,   KEY_F7,  KEY_F7,     KEY_F8,    KEY_LEFT,
                               KEY_LEFT, KEY_LEFT, KEY_RIGHT, KEY_HOME, KEY_END, KEY_ESCAPE, KEY_ENTER, KEY_DOWN};
    forget_saves(NULL);
    FakeHost *host = small_game_start("Forest_1 Chamber_01 Chamber_02", (HostOptions){.level = "Forest_1"});
    uint64_t seed = 5;
    for (int round = 0; round < 1500; round++) {
        fake_host_key(host, KEY_LEFT_SHIFT, random_below(&seed, 3) == 0);
        fake_host_tap(host, keys[random_below(&seed, COUNT_OF(keys))]);
        fake_host_key(host, 'D', random_below(&seed, 4));
        fake_host_key(host, ' ', random_below(&seed, 2));
        fake_host_run(host, random_below(&seed, 60));
        if (round % 10 == 0) {
            fake_host_tap(host, KEY_F9);
            assert_null(strstr(host->memory->session.overlay.notice, "cannot"));
        }
    }
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_plays_back_in_the_game_and_holds_its_last_state),
        cmocka_unit_test(a_run_that_diverges_says_where),
        cmocka_unit_test(play_from_saved_progress_carries_its_state),
        cmocka_unit_test(f9_saves_this_level_so_far_and_overwrites_nothing),
        cmocka_unit_test(rewinding_keeps_the_recording_exact),
        cmocka_unit_test(an_edit_is_admitted),
        cmocka_unit_test(a_restart_loses_none_of_the_recording),
        cmocka_unit_test(a_crash_leaves_a_replay_of_the_level),
        cmocka_unit_test(the_exit_status_tells_of_a_failed_expectation_or_an_unwritten_file),
        cmocka_unit_test(a_replay_of_the_first_format_still_plays),
        cmocka_unit_test(a_recording_made_on_the_timeline_ends_at_the_moment_shown),
        cmocka_unit_test(a_recording_stays_exact_when_rewound_to_either_side_of_a_restart),
        cmocka_unit_test(f9_in_a_loop_saves_this_round_of_it),
        cmocka_unit_test(an_edit_that_leaves_no_trace_in_the_last_state_is_admitted),
        cmocka_unit_test(a_recording_outlives_the_level_that_it_began_in),
        cmocka_unit_test(a_recording_made_during_a_fault_runs_no_tick_and_has_the_one_that_failed),
        cmocka_unit_test(no_seeded_use_of_the_tools_and_menus_spoils_a_recording),
        cmocka_unit_test(a_recording_moves_with_its_world),
        cmocka_unit_test(a_game_begun_from_the_title_is_recorded),
        cmocka_unit_test(a_recording_that_cannot_be_written_goes_beside_the_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
