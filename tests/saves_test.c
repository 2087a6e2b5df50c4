#include "engine/core/file.h"
#include "tests/support/menus.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#define LEVELS "Forest_1 Chamber_01 Chamber_02"
#define PROGRESS "saves/progress.json"
#define SETTINGS "saves/settings.json"

static char *fixture(const char *name) {
    return read_text(format_text(SOURCE_FOLDER "/tests/fixtures/saves/v1/%s", path_name(name)));
}

static const char *notice_of(const FakeHost *host) {
    return host->memory->session.overlay.notice;
}

static FakeHost *continue_in(const char *levels) {
    FakeHost *host = small_game_start(levels, (HostOptions){0});
    fake_host_tap(host, KEY_ENTER);
    return host;
}

static void version_1_files_load_also_as_notepad_saves_them(void **state) {
    (void)state;
    for (int notepad = 0; notepad < 2; notepad++) {
        const char *opening = notepad ? "\xef\xbb\xbf{\r\n\t\"unknown\": 1,\r\n" : "{\n";
        scratch_file(PROGRESS, replace_text(fixture(PROGRESS), "{\n", opening));
        scratch_file(SETTINGS, replace_text(fixture(SETTINGS), "{\n", opening));
        FakeHost *host = continue_in(LEVELS);
        const Settings *settings = &shell_of(host)->settings;
        assert_string_equal(notice_of(host), "");
        assert_memory_equal(settings->values, ((int32_t[]){0, 2, 0, 30, 100, 0, 1, 70, 1}), sizeof settings->values);
        assert_int_equal(bindings_button(&settings->bindings[DEVICE_KEYBOARD], 'C'), 4);
        assert_int_equal(bindings_button(&settings->bindings[DEVICE_PAD], PAD_B), 4);
        assert_string_equal(level_of(host), "Chamber_01");
        assert_int_equal(host->state->tally.moves, 12);
        assert_int_equal(host->state->tally.relics[0], host->state->level);
        fake_host_tap(host, KEY_F11);
        fake_host_tap(host, KEY_F11);
        assert_string_equal(read_text(scratch_path(PROGRESS)), fixture(PROGRESS));
        assert_string_equal(read_text(scratch_path(SETTINGS)), fixture(SETTINGS));
        fake_host_stop(host);
    }
}

static void expect_to_continue(const char *progress, const char *levels, const char *level, int relics) {
    scratch_file(PROGRESS, progress);
    FakeHost *host = continue_in(levels);
    assert_string_equal(level_of(host), level);
    assert_int_equal(host->state->tally.relic_count, relics);
    assert_string_equal(notice_of(host), "");
    fake_host_stop(host);
}

static void progress_survives_changes_to_the_world(void **state) {
    (void)state;
    const char *progress = fixture(PROGRESS);
    expect_to_continue(progress, "Intro Forest_1 Forest_2 Chamber_01 Chamber_02", "Chamber_01", 1);
    expect_to_continue(progress, "Chamber_02 Forest_1 Chamber_01", "Chamber_01", 1);
    expect_to_continue(progress, "Forest_1 Chamber_02 Chamber_03", "Chamber_02", 0);
    expect_to_continue(replace_text(progress, "\"Chamber_01\"", "\"Forest_1\""), LEVELS, "Chamber_01", 1);
    expect_to_continue(replace_text(progress, "id-Chamber_01", "id-redrawn"), LEVELS, "Chamber_01", 1);
}

static void expect_moved_aside(const char *name, const char *text, const char *cause) {
    forget_saves(NULL);
    scratch_file(format_text("%s.aside-1", name), "an earlier one");
    scratch_file(name, text);
    FakeHost *host = small_game_start(LEVELS, (HostOptions){0});
    assert_contains(notice_of(host), format_text("%s.aside-2", path_name(name)));
    assert_contains(notice_of(host), cause);
    assert_false(file_exists(scratch_path(name)));
    assert_int_equal(shell_of(host)->settings.values[SETTING_SCALE], 0);
    choose(host, DEVICE_KEYBOARD, "New game");
    assert_string_equal(level_of(host), "Forest_1");
    assert_string_equal(read_text(scratch_path(format_text("%s.aside-1", name))), "an earlier one");
    assert_string_equal(read_text(scratch_path(format_text("%s.aside-2", name))), text);
    fake_host_stop(host);
}

static void expect_edit_refused(const char *name, const char *old, const char *new, const char *cause) {
    expect_moved_aside(name, replace_text(fixture(name), old, new), cause);
}

static void damaged_and_newer_files_are_moved_aside_untouched(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const char *name = i ? PROGRESS : SETTINGS;
        expect_moved_aside(name, "", "empty");
        expect_moved_aside(name, format_text("%.100s", fixture(name)), "damaged");
        expect_moved_aside(name, "[1]", "no valid version");
        expect_moved_aside(name, format_text("%100000s", fixture(name)), "larger than the limit");
        expect_edit_refused(name, "\"version\": 1", "\"version\": 2", "newer version");
    }
    expect_moved_aside(PROGRESS, "{\"version\": 1}", "no level");
    expect_edit_refused(PROGRESS, "7265", "-1", "ticks must be");
    expect_edit_refused(PROGRESS, "true", "\"yes\"", "relic must be true or false");
    expect_edit_refused(SETTINGS, "70", "5", "game_speed must be a whole number from 50 to 100");
    expect_edit_refused(SETTINGS, "[67, 90]", "[88, 90]", "used twice");
    expect_edit_refused(SETTINGS, "[67, 90]", "[256]", "reserved");
    expect_edit_refused(SETTINGS, "[1, -1]", "[99]", "gamepad");
    expect_edit_refused(SETTINGS, "[1, -1]", "1", "jump must be a list");
}

#ifndef _WIN32 // which has none of these limits, links and permissions
// A limit on the size of files stands in for a full disk: the write fails part of the way through.
static void a_full_disk_keeps_the_old_file_and_play_goes_on(void **state) {
    (void)state;
    scratch_file(PROGRESS, fixture(PROGRESS));
    FakeHost *host = continue_in(LEVELS);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    walk_out(host);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(notice_of(host), "Can't save");
    assert_string_equal(level_of(host), "Chamber_02");
    assert_string_equal(read_text(scratch_path(PROGRESS)), fixture(PROGRESS));
    assert_string_equal(list_folder(scratch_path("saves")), "progress.json\n");
    walk_out(host);
    assert_contains(read_text(scratch_path(PROGRESS)), "\"Chamber_02\", \"relic\": true");
    fake_host_stop(host);
}

static void a_linked_file_is_replaced_in_one_step_too(void **state) {
    (void)state;
    const char *real = scratch_file("saves/dotfiles/settings.json", fixture(SETTINGS));
    assert_int_equal(symlink(real, scratch_path(SETTINGS)), 0);
    assert_int_equal(link(real, scratch_path("saves/old")), 0);
    FakeHost *host = small_game_start(LEVELS, (HostOptions){0});
    fake_host_tap(host, KEY_F11);
    fake_host_stop(host);
    assert_contains(read_text(real), "\"fullscreen\": true");
    assert_string_equal(read_text(scratch_path("saves/old")), fixture(SETTINGS));
}

static void a_read_only_folder_is_reported_and_a_newer_file_in_it_is_kept(void **state) {
    (void)state;
    const char *newer = "{\"version\": 2}";
    scratch_file(PROGRESS, newer);
    FakeHost *host = fake_host_new((HostOptions){0}, WITHOUT_GL);
    host->api.data_folder = small_game_write(LEVELS);
    chmod(scratch_path(""), 0755);
    chmod(scratch_path("saves"), 0555);
    uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) // permissions don't bind root
        skip();
    Error error;
    bool loaded = fake_host_load(host, GAME_LOAD_FIRST, &error);
    const char *at_start = format_text("%s", notice_of(host));
    fake_host_tap(host, KEY_F11);
    assert_int_equal(seteuid(user), 0);
    chmod(scratch_path("saves"), 0755);

    assert_true(loaded);
    assert_contains(at_start, "can't be moved aside");
    assert_contains(notice_of(host), "settings.json: Permission denied");
    choose(host, DEVICE_KEYBOARD, "New game");
    walk_out(host);
    assert_string_equal(read_text(scratch_path(PROGRESS)), newer);
    fake_host_stop(host);
}
#endif

static void direct_play_neither_reads_nor_writes_progress(void **state) {
    (void)state;
    scratch_file(PROGRESS, "damaged");
    FakeHost *host = small_game_start(LEVELS, (HostOptions){.level = "Chamber_01"});
    walk_out(host);
    walk_out(host);
    choose(host, DEVICE_KEYBOARD, "Quit");
    assert_string_equal(notice_of(host), "");
    fake_host_stop(host);
    assert_string_equal(list_folder(scratch_path("saves")), "progress.json\n");
    assert_string_equal(read_text(scratch_path(PROGRESS)), "damaged");
}

static void fullscreen_is_saved_unless_it_came_from_the_command_line(void **state) {
    (void)state;
    FakeHost *host = small_game_start(LEVELS, (HostOptions){.fullscreen = true});
    assert_true(host->window.fullscreen);
    choose(host, DEVICE_KEYBOARD, "Options");
    choose(host, DEVICE_KEYBOARD, "Vsync");
    assert_contains(read_text(scratch_path(SETTINGS)), "\"fullscreen\": false");
    choose(host, DEVICE_KEYBOARD, "Fullscreen");
    assert_false(host->window.fullscreen);
    fake_host_tap(host, KEY_F11);
    assert_contains(read_text(scratch_path(SETTINGS)), "\"fullscreen\": true");
    fake_host_stop(host);
}

static void what_a_kill_left_half_written_is_cleared_away(void **state) {
    (void)state;
    scratch_file(PROGRESS ".123.tmp", "{");
    scratch_file(SETTINGS ".45.tmp", "{");
    scratch_file(PROGRESS ".mine.tmp", "the player's own");
    fake_host_stop(small_game_start(LEVELS, (HostOptions){0}));
    assert_string_equal(list_folder(scratch_path("saves")), "progress.json.mine.tmp\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(version_1_files_load_also_as_notepad_saves_them, forget_saves),
        cmocka_unit_test_setup(progress_survives_changes_to_the_world, forget_saves),
        cmocka_unit_test_setup(damaged_and_newer_files_are_moved_aside_untouched, forget_saves),
#ifndef _WIN32
        cmocka_unit_test_setup(a_full_disk_keeps_the_old_file_and_play_goes_on, forget_saves),
        cmocka_unit_test_setup(a_linked_file_is_replaced_in_one_step_too, forget_saves),
        cmocka_unit_test_setup(a_read_only_folder_is_reported_and_a_newer_file_in_it_is_kept, forget_saves),
#endif
        cmocka_unit_test_setup(direct_play_neither_reads_nor_writes_progress, forget_saves),
        cmocka_unit_test_setup(fullscreen_is_saved_unless_it_came_from_the_command_line, forget_saves),
        cmocka_unit_test_setup(what_a_kill_left_half_written_is_cleared_away, forget_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
