#include "sim/sim.h"
#include "tests/support/menus.h"
#include "tests/support/picture.h"

#include <string.h>

enum { JUMP = 4, NOSE = 5, UNDO = 6, RESTART = 7 };

static FakeHost *start(void) {
    return small_game_start("Forest_1", (HostOptions){.level = "Forest_1"});
}

static Buttons held_with_stick(FakeHost *host, float x, float y) {
    host->frame.input.pad_axes[0] = x;
    host->frame.input.pad_axes[1] = y;
    fake_host_run(host, 1);
    return host->state->held;
}

static void the_default_keys_press_their_buttons(void **state) {
    (void)state;
    const int keys[][2] = {{KEY_LEFT, 'A'}, {KEY_RIGHT, 'D'}, {KEY_UP, 'W'},        {KEY_DOWN, 'S'},
                           {' ', 'Z'},      {'X', 'X'},       {'U', KEY_BACKSPACE}, {'R', 'R'}};
    FakeHost *host = start();
    for (int i = 0; i < 2 * COUNT_OF(keys); i++) {
        fake_host_tap(host, keys[i / 2][i % 2]);
        assert_int_equal(host->state->held, 1 << i / 2);
        fake_host_run(host, 1);
        assert_int_equal(host->state->held, 0);
    }
    fake_host_stop(host);
}

static void the_stick_has_a_dead_zone_and_needs_a_real_diagonal(void **state) {
    (void)state;
    FakeHost *host = start();
    assert_int_equal(held_with_stick(host, 1, 0), 0);
    host->frame.input.pad_connected = true;
    assert_int_equal(held_with_stick(host, 0.25f, -0.25f), 0);
    assert_int_equal(held_with_stick(host, 0.35f, 0), 0);
    assert_int_equal(shell_of(host)->input.device, DEVICE_KEYBOARD);
    assert_int_equal(held_with_stick(host, 0.45f, 0), BUTTON_RIGHT);
    assert_int_equal(shell_of(host)->input.device, DEVICE_PAD);
    assert_int_equal(held_with_stick(host, 0.35f, 0), BUTTON_RIGHT);
    assert_int_equal(held_with_stick(host, 0.25f, 0), 0);
    assert_int_equal(held_with_stick(host, -0.9f, 0.45f), BUTTON_LEFT);
    assert_int_equal(held_with_stick(host, -0.7f, -0.7f), BUTTON_LEFT | BUTTON_UP);
    host->frame.input.pad_axes[5] = 1;
    assert_int_equal(held_with_stick(host, 0, 0), BUTTON_NOSE);
    fake_host_tap(host, 'Q');
    assert_int_equal(shell_of(host)->input.device, DEVICE_KEYBOARD);
    fake_host_stop(host);
}

static void losing_the_pad_pauses_and_it_works_when_it_is_back(void **state) {
    (void)state;
    FakeHost *host = start();
    pad_tap(host, PAD_RIGHT);
    host->frame.input.pad_connected = false;
    fake_host_run(host, 1);
    assert_int_equal(shell_of(host)->menu.screen, SCREEN_PAUSE);
    assert_int_equal(shell_of(host)->input.device, DEVICE_KEYBOARD);

    // B also undoes, but not while it is still held from closing the menu.
    host->frame.input.pad_connected = host->frame.input.pad_buttons[PAD_B] = true;
    for (int frame = 0; frame < 40; frame++)
        assert_int_equal(held_with_stick(host, 0, 0), 0);
    assert_int_equal(shell_of(host)->menu.screen, SCREEN_NONE);
    fake_host_stop(host);
}

static void a_held_direction_repeats_in_menus(void **state) {
    (void)state;
    FakeHost *host = start();
    const int32_t *cursor = &shell_of(host)->menu.cursors[SCREEN_PAUSE];
    pad_tap(host, PAD_START);
    held_with_stick(host, 0, 1);
    fake_host_run(host, 20);
    assert_int_equal(*cursor, 1);
    fake_host_run(host, 14);
    assert_int_equal(*cursor, 3);
    host->frame.input.keys[KEY_UP] = (HostButton){.down = true, .presses = 1, .repeats = 1};
    host->frame.input.keys[KEY_ENTER] = (HostButton){.down = true, .repeats = 1};
    held_with_stick(host, 0, 0);
    assert_int_equal(*cursor, 1);
    fake_host_stop(host);
}

static bool pauses_on_lost_focus(HostOptions options, bool as_shipped) {
    FakeHost *host = small_game_start("Forest_1", options);
    shell_of(host)->pause_on_lost_focus |= as_shipped;
    host->frame.input.focused = false;
    fake_host_run(host, 1);
    bool paused = shell_of(host)->menu.screen == SCREEN_PAUSE;
    fake_host_stop(host);
    return paused;
}

static void losing_focus_pauses_only_the_shipped_game_outside_replays(void **state) {
    (void)state;
    assert_true(pauses_on_lost_focus((HostOptions){.level = "Forest_1"}, true));
    assert_false(pauses_on_lost_focus((HostOptions){.level = "Forest_1"}, false));
    assert_false(pauses_on_lost_focus((HostOptions){.replay = scratch_file("wait.replay", "100\n")}, true));
}

static const char *rebind(FakeHost *host, const char *action, int slot, int key) {
    point_at(host, DEVICE_KEYBOARD, action);
    fake_host_tap(host, slot ? KEY_RIGHT : KEY_LEFT);
    fake_host_tap(host, KEY_ENTER);
    fake_host_tap(host, key);
    return shell_of(host)->menu.note;
}

static void rebinding_trades_keys_and_leaves_no_action_without_one(void **state) {
    (void)state;
    FakeHost *host = start();
    fake_host_tap(host, KEY_ESCAPE);
    choose(host, DEVICE_KEYBOARD, "Options");
    choose(host, DEVICE_KEYBOARD, "Keyboard");
    assert_string_equal(rebind(host, "Jump", 0, 'X'), "Taken from Nose");
    assert_string_equal(rebind(host, "Nose", 1, 'R'), "Restart needs that one");
    assert_string_equal(rebind(host, "Nose", 1, KEY_F3), "That one is reserved");
    assert_string_equal(rebind(host, "Restart", 1, KEY_ENTER), "");
    assert_string_equal(rebind(host, "Undo", 0, KEY_DOWN), "Taken from Down");
    choose(host, DEVICE_KEYBOARD, "Back");
    assert_int_equal(shell_of(host)->menu.screen, SCREEN_OPTIONS);
    fake_host_stop(host);

    const int expected[][2] = {{'X', JUMP}, {' ', NOSE}, {'R', RESTART}, {KEY_DOWN, UNDO}, {KEY_ENTER, RESTART}};
    host = start();
    for (int i = 0; i < COUNT_OF(expected); i++) {
        fake_host_tap(host, expected[i][0]);
        assert_int_equal(host->state->held, 1 << expected[i][1]);
    }
    fake_host_stop(host);
}

static void any_rebinding_stays_valid(void **state) {
    (void)state;
    Bindings bindings = default_bindings[DEVICE_PAD];
    uint64_t seed = 3;
    for (int round = 0; round < 20000; round++) {
        int button = random_below(&seed, BOUND_BUTTON_COUNT), slot = random_below(&seed, BINDING_SLOTS);
        int code = random_below(&seed, PAD_CODE_COUNT);
        if (bindings_allow(DEVICE_PAD, code) && bindings_set(&bindings, button, slot, code))
            assert_int_equal(bindings.codes[button][slot], code);
        assert_true(bindings_valid(&bindings, DEVICE_PAD));
    }
}

static const char *foreign_key_name(int key) {
    return key == 'W' ? "z" : key == 'X' ? "\xd1\x87" : key == KEY_KEYPAD_0 ? "0" : NULL;
}

static void keys_are_named_as_on_the_players_keyboard(void **state) {
    (void)state;
    HostApi host = {.key_name = foreign_key_name};
    assert_string_equal(code_label(&host, DEVICE_KEYBOARD, 'W').text, "Z");
    assert_string_equal(code_label(&host, DEVICE_KEYBOARD, 'X').text, "X");
    assert_string_equal(code_label(&host, DEVICE_KEYBOARD, ' ').text, "Space");
    assert_string_equal(code_label(&host, DEVICE_KEYBOARD, KEY_KEYPAD_0).text, "Num 0");
    assert_string_equal(code_label(&host, DEVICE_KEYBOARD, HOST_KEY_COUNT - 1).text, "Menu");
    assert_string_equal(code_label(&host, DEVICE_PAD, PAD_RIGHT_TRIGGER).text, "RT");
}

// A frame that takes no time changes nothing else in the picture.
static bool looks_like(FakeHost *host, const Bitmap *before) {
    fake_host_frame(host, 0);
    Bitmap now = picture_read(host->memory->cache->gfx);
    bool same = memcmp(now.pixels, before->pixels, (size_t)VIEW_WIDTH * VIEW_HEIGHT * 4) == 0;
    bitmap_free(&now);
    return same;
}

static void prompts_show_the_binding_of_the_device_last_used(void **state) {
    (void)state;
    FakeHost *host = fake_host_start((HostOptions){.level = "Forest_1"}, WITH_GL);
    for (int frame = 0; frame < 10; frame++)
        fake_host_frame(host, 0.1);
    Bitmap arrows = picture_read(host->memory->cache->gfx);
    assert_true(looks_like(host, &arrows));
    bindings_set(&shell_of(host)->settings.bindings[DEVICE_KEYBOARD], 0, 0, 'Q');
    assert_false(looks_like(host, &arrows));
    host->frame.input.pad_connected = host->frame.input.pad_buttons[PAD_RIGHT_BUMPER] = true;
    assert_true(looks_like(host, &arrows));
    bitmap_free(&arrows);
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_keys_press_their_buttons),
        cmocka_unit_test(the_stick_has_a_dead_zone_and_needs_a_real_diagonal),
        cmocka_unit_test(losing_the_pad_pauses_and_it_works_when_it_is_back),
        cmocka_unit_test(a_held_direction_repeats_in_menus),
        cmocka_unit_test(losing_focus_pauses_only_the_shipped_game_outside_replays),
        cmocka_unit_test_teardown(rebinding_trades_keys_and_leaves_no_action_without_one, forget_saves),
        cmocka_unit_test(any_rebinding_stays_valid),
        cmocka_unit_test(prompts_show_the_binding_of_the_device_last_used),
        cmocka_unit_test(keys_are_named_as_on_the_players_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
