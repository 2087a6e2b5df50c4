// The zip, under Wine.
#include "engine/core/file.h"
#include "tests/support/package.h"
#include "tests/support/wine.h"

#include <string.h>

#define WINDOWS_HEADLESS (SOURCE_FOLDER "/build/windows/nosedive-headless.exe")
#define ZIP (DIST "nosedive-windows.zip")

// Returns the program's path.
static char *unpack(const char *name) {
    assert_int_equal(RUN("unzip", "-q", ZIP, "-d", scratch_path(name)).status, 0);
    return scratch_path(format_text("%s/nosedive/nosedive.exe", name));
}

// Like Explorer, `start` gives the program nothing to write to. Wine logs the words of each message box.
static Window *double_click(const char *program, const char *setting) {
    return WINDOW_OPEN("env", "WINEDEBUG=-all,trace+msgbox", setting, "wine", "start", "/wait", wine_path(program));
}

static void it_is_a_windowed_program_with_an_icon_and_needs_only_windows(void **state) {
    (void)state;
    const char *program = unpack("contents");
    assert_shippable(ZIP, path_folder(program).text,
                     (const char *[]){"glfw", "cjson", "openal", "GNU LIBRARY GENERAL", "libstb", "glad", NULL});
    const char *headers = RUN("objdump", "-p", program, scratch_path("contents/nosedive/OpenAL32.dll")).out;
    assert_contains(headers, "(Windows GUI)");
    assert_contains(headers, "Entry: ID: 0x00000e"); // a group of icons
    assert_null(strstr(headers, "DLL Name: lib"));
    assert_contains(WINE_RUN(program, "--help").out, "--replay FILE");
}

static void the_playthrough_ends_as_on_linux(void **state) {
    (void)state;
    Output output = WINE_RUN(WINDOWS_HEADLESS, "replay", PLAYTHROUGH);
    assert_string_equal(output.out, playthrough_ending());
}

static void a_double_click_plays_and_saves_in_appdata(void **state) {
    (void)state;
    Window *game = double_click(unpack("my gämes 遊び"), "ALSOFT_DRIVERS=null");
    wine_window("Nosedive");
    Rect screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    WINDOW_UNTIL(screen_count(screen, 0) < SCREEN_WIDTH * SCREEN_HEIGHT / 2) {
    }
    window_tap("Return");
    WINDOW_UNTIL(file_exists(scratch_path(WINE_APPDATA "/nosedive/progress.json"))) {
    }
    assert_int_equal(wine_close(game), 0);
}

static void expect_message_box(Window *game, const char *words) {
    WINDOW_UNTIL(window_count(game, "") && strstr(game->log, ":msgbox:")) {
    }
    assert_contains(strstr(game->log, ":msgbox:"), words);
    wine_window("Nosedive");
    assert_int_equal(wine_close(game), 1);
}

static void a_missing_part_gives_a_message_box(void **state) {
    (void)state;
    const char *program = unpack("broken");
    expect_message_box(double_click(program, "MESA_GL_VERSION_OVERRIDE=2.1"), "OpenGL 3.3");
    static const char *const parts[] = {"assets", "levels", "shaders"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_int_equal(RUN("rm", "-r", scratch_path(format_text("broken/nosedive/%s", parts[i]))).status, 0);
        expect_message_box(double_click(program, "ALSOFT_DRIVERS=null"), parts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_a_windowed_program_with_an_icon_and_needs_only_windows),
        cmocka_unit_test(the_playthrough_ends_as_on_linux),
        cmocka_unit_test_teardown(a_double_click_plays_and_saves_in_appdata, window_teardown),
        cmocka_unit_test_teardown(a_missing_part_gives_a_message_box, window_teardown),
    };
    return cmocka_run_group_tests(tests, wine_setup, wine_teardown);
}
