// Every test here runs twice: with the keyboard alone, and with the pad alone.
#include "tests/support/menus.h"
#include "ui/lettering.h"

#define LEVELS "Forest_1 Chamber_01 Chamber_02"

static Device device;

static FakeHost *start(void) {
    return small_game_start(LEVELS, (HostOptions){0});
}

static Screen screen_of(const FakeHost *host) {
    return shell_of(host)->menu.screen;
}

static void pause_and_choose(FakeHost *host, const char *label) {
    give(host, device, MENU_PAUSE);
    choose(host, device, label);
}

static void the_first_item_starts_a_game_and_later_continues_it(void **state) {
    (void)state;
    FakeHost *host = start();
    assert_string_equal(menu_labels(host), "New game,Options,Quit");
    give(host, device, MENU_BACK);
    fake_host_run(host, 30);
    assert_int_equal(host->state->tick, 0);
    give(host, device, MENU_CONFIRM);
    walk_out(host);
    fake_host_stop(host);

    host = start();
    assert_string_equal(menu_labels(host), "Continue,New game,Chambers,Options,Quit");
    give(host, device, MENU_CONFIRM);
    assert_int_equal(screen_of(host), SCREEN_NONE);
    assert_string_equal(level_of(host), "Chamber_01");
    assert_int_equal(host->state->tally.relic_count, 1);
    assert_true(host->state->tally.ticks > 60);
    pause_and_choose(host, "Back to the title");
    give(host, device, MENU_UP);
    give(host, device, MENU_CONFIRM);
    assert_true(host->window.quit);
    fake_host_stop(host);
}

static void a_new_game_asks_before_replacing_progress(void **state) {
    (void)state;
    FakeHost *host = start();
    choose(host, device, "New game");
    walk_out(host);
    pause_and_choose(host, "Back to the title");
    char *saved = read_text(scratch_path("saves/progress.json"));
    for (MenuCommand answer = MENU_CONFIRM; answer <= MENU_BACK; answer++) {
        choose(host, device, "New game");
        give(host, device, answer);
        assert_int_equal(screen_of(host), SCREEN_TITLE);
        assert_string_equal(read_text(scratch_path("saves/progress.json")), saved);
    }
    choose(host, device, "New game");
    choose(host, device, "Start again");
    assert_string_equal(level_of(host), "Forest_1");
    assert_int_equal(host->state->tally.relic_count, 0);
    assert_int_equal(shell_of(host)->progress.visit_count, 1);
    fake_host_stop(host);
}

static void going_back_to_a_chamber_loses_nothing(void **state) {
    (void)state;
    const char *levels = LEVELS " Chamber_03";
    FakeHost *host = small_game_start(levels, (HostOptions){0});
    choose(host, device, "New game");
    walk_out(host);
    walk_out(host);
    pause_and_choose(host, "Back to the title");
    choose(host, device, "Chambers");
    choose(host, device, "Chamber_03");
    assert_int_equal(screen_of(host), SCREEN_CHAMBERS);
    choose(host, device, "Forest_1");
    assert_string_equal(level_of(host), "Forest_1");
    fake_host_stop(host);

    host = small_game_start(levels, (HostOptions){0});
    choose(host, device, "Chambers");
    choose(host, device, "Chamber_02");
    assert_string_equal(level_of(host), "Chamber_02");
    assert_int_equal(host->state->tally.relic_count, 2);
    fake_host_stop(host);
}

static void left_and_right_cross_the_columns_of_chambers(void **state) {
    (void)state;
    FakeHost *host = small_game_start("A B C D E F G H I", (HostOptions){0});
    choose(host, device, "New game");
    pause_and_choose(host, "Back to the title");
    choose(host, device, "Chambers");
    const int moves[][2] = {{MENU_LEFT, 0}, {MENU_RIGHT, 7}, {MENU_UP, 6}, {MENU_RIGHT, 8}, {MENU_LEFT, 1}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        give(host, device, (MenuCommand)moves[i][0]);
        assert_int_equal(shell_of(host)->menu.cursors[SCREEN_CHAMBERS], moves[i][1]);
    }
    fake_host_stop(host);
}

static void the_pause_menu_stops_restarts_and_skips_as_a_replay_can(void **state) {
    (void)state;
    FakeHost *host = small_game_start(LEVELS, (HostOptions){.level = "Forest_1", .record = scratch_path("run.replay")});
    int start_x = host->state->player.x;
    fake_host_key(host, KEY_RIGHT, true);
    fake_host_run(host, 10);
    fake_host_key(host, KEY_RIGHT, false);
    assert_true(host->state->player.x > start_x);
    give(host, device, MENU_PAUSE);
    assert_string_equal(menu_labels(host), "Resume,Restart,Skip this chamber,Options,Quit");
    uint32_t tick = host->state->tick;
    fake_host_run(host, 30);
    assert_int_equal(host->state->tick, tick);
    choose(host, device, "Resume");
    assert_true(host->state->player.grounded);
    pause_and_choose(host, "Restart");
    assert_int_equal(host->state->player.x, start_x);
    pause_and_choose(host, "Skip this chamber");
    fake_host_run(host, 60);
    assert_string_equal(level_of(host), "Chamber_01");
    char *hash = format_text("hash %016llx", (unsigned long long)game_state_hash(host->state));
    fake_host_stop(host);
    const char *program = HEADLESS, *world = scratch_path("small/levels/nosedive.ldtk");
    assert_contains(RUN(program, "replay", scratch_path("run.replay"), "--world", world).out, hash);
}

static void every_option_changes_and_is_kept(void **state) {
    (void)state;
    const int expected[SETTING_COUNT] = {true, 1, false, 90, 90, false, false, 50, true};
    FakeHost *host = start();
    choose(host, device, "Options");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        choose(host, device, setting_rules[setting].label);
    choose(host, device, "Back");
    assert_int_equal(screen_of(host), SCREEN_TITLE);
    fake_host_stop(host);

    host = start();
    assert_memory_equal(shell_of(host)->settings.values, expected, sizeof expected);
    assert_true(host->window.fullscreen && !host->window.vsync && host->window.scale == 1);
    choose(host, device, "New game");
    uint32_t tick = host->state->tick;
    fake_host_run(host, 100);
    assert_int_equal(host->state->tick - tick, 50);

    pause_and_choose(host, "Options");
    point_at(host, device, "Game speed");
    give(host, device, MENU_LEFT);
    give(host, device, MENU_RIGHT);
    assert_int_equal(shell_of(host)->settings.values[SETTING_SPEED], 60);
    give(host, device, MENU_BACK);
    assert_int_equal(screen_of(host), SCREEN_PAUSE);
    give(host, device, MENU_PAUSE);
    assert_int_equal(screen_of(host), SCREEN_NONE);
    fake_host_stop(host);
}

static void either_devices_bindings_can_be_left_and_reset(void **state) {
    (void)state;
    FakeHost *host = start();
    Bindings *bindings = shell_of(host)->settings.bindings;
    choose(host, device, "Options");
    for (Device page = 0; page < DEVICE_COUNT; page++) {
        choose(host, device, page == DEVICE_PAD ? "Gamepad" : "Keyboard");
        choose(host, device, "Jump");
        give(host, device, MENU_PAUSE);
        choose(host, device, "Nose");
        fake_host_run(host, 6 * TICKS_PER_SECOND);
        choose(host, device, "Undo");
        give(host, device, MENU_CONFIRM);
        assert_int_equal(bindings_button(&bindings[page], page == DEVICE_PAD ? (int)PAD_A : KEY_ENTER) == 6,
                         page == device);
        if (page != device)
            give(host, device, MENU_BACK);
        choose(host, device, "Reset to defaults");
        assert_memory_equal(bindings, default_bindings, sizeof default_bindings);
        choose(host, device, "Back");
    }
    fake_host_stop(host);
}

static void the_ending_keeps_the_last_relic_and_leads_to_the_title(void **state) {
    (void)state;
    FakeHost *host = start();
    choose(host, device, "New game");
    for (int level = 0; level < 3; level++)
        walk_out(host);
    assert_int_equal(screen_of(host), SCREEN_ENDING);
    give(host, device, MENU_CONFIRM);
    assert_int_equal(screen_of(host), SCREEN_TITLE);
    choose(host, device, "Continue");
    assert_int_equal(screen_of(host), SCREEN_NONE);
    assert_int_equal(host->state->tally.relic_count, 3);
    fake_host_stop(host);
}

static void random_commands_keep_the_menus_sound(void **state) {
    (void)state;
    FakeHost *host = start();
    uint64_t seed = device;
    unsigned seen = 0;
    // Not saving keeps this quick.
    shell_of(host)->settings.writable = shell_of(host)->progress.writable = false;
    for (int step = 0; step < 20000; step++) {
        MenuCommand command = (MenuCommand)random_below(&seed, MENU_COMMAND_COUNT);
        give(host, device, command >= MENU_BACK && random_below(&seed, 4) ? MENU_UP : command);
        seen |= 1u << screen_of(host);
        assert_true(bindings_valid(&shell_of(host)->settings.bindings[device], device));
    }
    assert_int_equal(seen | 1u << SCREEN_ENDING, (1u << SCREEN_COUNT) - 1);
    fake_host_stop(host);
}

static void times_and_levels_read_well(void **state) {
    (void)state;
    assert_string_equal(time_label(61 * TICKS_PER_SECOND + 30).text, "01:01.50");
    assert_string_equal(time_label(TICKS_PER_HOUR + 59).text, "1:00:00.98");
    assert_string_equal(level_label("Chamber_07").text, "Chamber 7");
    assert_string_equal(level_label("Level_0").text, "Level 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_first_item_starts_a_game_and_later_continues_it, forget_saves),
        cmocka_unit_test_setup(a_new_game_asks_before_replacing_progress, forget_saves),
        cmocka_unit_test_setup(going_back_to_a_chamber_loses_nothing, forget_saves),
        cmocka_unit_test_setup(left_and_right_cross_the_columns_of_chambers, forget_saves),
        cmocka_unit_test_setup(the_pause_menu_stops_restarts_and_skips_as_a_replay_can, forget_saves),
        cmocka_unit_test_setup(every_option_changes_and_is_kept, forget_saves),
        cmocka_unit_test_setup(either_devices_bindings_can_be_left_and_reset, forget_saves),
        cmocka_unit_test_setup(the_ending_keeps_the_last_relic_and_leads_to_the_title, forget_saves),
        cmocka_unit_test_setup(random_commands_keep_the_menus_sound, forget_saves),
        cmocka_unit_test(times_and_levels_read_well),
    };
    int failures = 0;
    for (device = 0; device < DEVICE_COUNT; device++)
        failures += cmocka_run_group_tests_name(device == DEVICE_PAD ? "pad" : "keyboard", tests, NULL, NULL);
    return failures;
}
