// A player's first two sittings, in a real window with real key presses.
#include "engine/core/file.h"
#include "tests/support/window.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define CHOSEN_ROW 0x2a334au

static bool file_holds(const char *name, const char *part) {
    char *path = scratch_path(format_text("saves/nosedive/%s", name));
    return file_exists(path) && strstr(read_text(path), part);
}

// The top of the band behind the chosen item, or -1. Scenery has this colour too, but not framed as the band is.
static int chosen_row(Rect window) {
    int x = window.x + window.w / 2;
    for (int y = window.y; y < window.y + window.h - 34; y++)
        if (screen_pixel(x, y) == CHOSEN_ROW && screen_count((Rect){x - 100, y, 200, 2}, CHOSEN_ROW) == 400 &&
            screen_count((Rect){x - 100, y + 32, 200, 2}, CHOSEN_ROW) == 400 &&
            screen_count((Rect){x - 110, y, 220, 34}, 0xfcc044) > 0)
            return y;
    return -1;
}

// Taps each key, and waits for the menu to answer before the next.
static void steer(Rect window, const char *keys) {
    for (char *key = strtok(format_text("%s", keys), " "); key; key = strtok(NULL, " ")) {
        int before = chosen_row(window);
        window_tap(key);
        WINDOW_UNTIL(chosen_row(window) != before);
    }
}

static Window *open_at_the_title(Rect *window) {
    Window *game = WINDOW_OPEN(NOSEDIVE);
    window_wait(game, "ready");
    *window = window_bounds(game);
    assert_int_equal(window->w, 2 * VIEW_WIDTH);
    WINDOW_UNTIL(chosen_row(*window) >= 0);
    return game;
}

static void title_new_game_first_chamber_options_quit_and_continue(void **state) {
    (void)state;
    Rect window;
    Window *game = open_at_the_title(&window);
    assert_false(file_holds("progress.json", ""));
    steer(window, "Return");
    const char *levels[] = {"Forest_1", "Forest_2", "Forest_3", "Chamber_01"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        if (i > 0)
            steer(window, "Escape Down Down Return");
        WINDOW_UNTIL(file_holds("progress.json", levels[i]));
    }

    steer(window, "Escape Up Up Return Down Down Down");
    window_tap("Left");
    WINDOW_UNTIL(file_holds("settings.json", "\"music_volume\": 70"));
    steer(window, "Escape Down Return Up");
    window_tap("Return");
    assert_int_equal(window_end(game), 0);

    game = open_at_the_title(&window);
    steer(window, "Return Escape Down Down Return");
    WINDOW_UNTIL(file_holds("progress.json", "Chamber_02"));
    assert_int_equal(window_count(game, "error"), 0);
    assert_int_equal(window_quit(game), 0);
}

static Window *open_with_sound(const char *driver, const char *settings) {
    const char *program = NOSEDIVE, *config = scratch_file("openal.conf", format_text("[%s]\n%s\n", driver, settings));
    Window *game =
        WINDOW_OPEN("env", format_text("ALSOFT_DRIVERS=%s", driver), format_text("ALSOFT_CONF=%s", config), program);
    window_wait(game, "ready");
    return game;
}

// OpenAL fills in the file's length only at the end, so this reads its newest samples as they lie.
static bool capture_is_loud(const char *path) {
    float samples[1024], peak = 0;
    FILE *file = fopen(path, "rb");
    bool read = file && fseek(file, -(long)sizeof samples, SEEK_END) == 0 && fread(samples, sizeof samples, 1, file);
    for (int i = 0; read && i < COUNT_OF(samples); i++)
        peak = fmaxf(peak, samples[i]);
    if (file)
        fclose(file);
    return peak > 0.05 && peak < 1;
}

static void the_titles_music_reaches_the_device(void **state) {
    (void)state;
    const char *capture = scratch_path("heard.wav");
    Window *game = open_with_sound("wave", format_text("file = %s\n[general]\nsample-type = float32", capture));
    WINDOW_UNTIL(capture_is_loud(capture));
    assert_int_equal(window_quit(game), 0);
}

static void without_a_sound_device_it_runs_and_says_nothing(void **state) {
    (void)state;
    Window *game = open_with_sound("alsa", "device = no_such_card");
    steer(window_bounds(game), "Down Down");
    assert_int_equal(window_count(game, "AL"), 0);
    assert_int_equal(window_count(game, "[AL"), 0);
    assert_int_equal(window_quit(game), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(title_new_game_first_chamber_options_quit_and_continue, window_teardown),
        cmocka_unit_test_teardown(the_titles_music_reaches_the_device, window_teardown),
        cmocka_unit_test_teardown(without_a_sound_device_it_runs_and_says_nothing, window_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
