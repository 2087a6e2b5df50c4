// dist/web in headless Chromium.
#include "tests/support/browser.h"
#include "tests/support/package.h"

#include <string.h>

#define STARTED "document.getElementById('cover').hidden"
#define MESSAGE "document.getElementById('message').textContent"
#define PROGRESS "localStorage.getItem('nosedive/progress.json')"
// Keeps the page's audio context, and each file that it offers the player, where the test can see them.
#define SPY \
    "window.AudioContext = class extends AudioContext { constructor(o) { super(o); window.sound = this; } };" \
    "URL.createObjectURL = blob => { blob.text().then(text => window.offered = text); return '#'; };"

static void pass_frames(int count) {
    while (count-- > 0)
        browser_evaluate("new Promise(requestAnimationFrame)");
}

static void tap(const char *code) {
    browser_key(code, true);
    browser_key(code, false);
    pass_frames(3);
}

static void open_game(const char *script) {
    browser_command("Emulation.setDeviceMetricsOverride",
                    "{\"width\":900,\"height\":500,\"deviceScaleFactor\":1.5,\"mobile\":false}");
    browser_visit(script);
    BROWSER_UNTIL(STARTED);
    pass_frames(3);
}

static void wait_for_replay_with(const char *part) {
    WINDOW_UNTIL((tap("F9"), strstr(browser_evaluate("window.offered"), part)));
}

static void progress_survives_a_reload(void **state) {
    (void)state;
    browser_open(DIST "web", "--mute-audio");
    open_game(SPY);
    tap("Enter");
    browser_key("ArrowRight", true);
    wait_for_replay_with(" right\n");
    browser_key("ArrowRight", false);
    assert_contains(browser_evaluate("window.offered"), "level Forest_1");

    static const char *const skip_level[] = {"Escape", "ArrowDown", "ArrowDown", "Enter"};
    for (int i = 0; i < COUNT_OF(skip_level); i++)
        tap(skip_level[i]);
    wait_for_replay_with("level Forest_2");
    assert_contains(browser_evaluate(PROGRESS), "\"version\"");

    open_game("");
    tap("Enter");
    wait_for_replay_with("level Forest_2");
}

static void the_picture_is_scaled_by_a_whole_number_of_device_pixels(void **state) {
    (void)state;
    browser_open(DIST "web", "--mute-audio");
    open_game("");
    pass_frames(40);
    Bitmap page = browser_screenshot();
    assert_int_equal(page.width, 1350);
    int left = (1350 - 1280) / 2, top = (750 - 720) / 2, edges = 0;
    for (int y = top + 60; y < top + 720; y += 2) {
        assert_int_equal(picture_pixel(&page, left - 1, y), COLOR_BLACK);
        for (int x = left; x < left + 1280; x += 2) {
            assert_int_equal(picture_pixel(&page, x, y), picture_pixel(&page, x + 1, y + 1));
            edges += picture_pixel(&page, x, y) != picture_pixel(&page, x - 1, y);
        }
    }
    assert_true(edges > 10000);
    bitmap_free(&page);
}

static void a_click_brings_sound_and_the_button_fullscreen(void **state) {
    (void)state;
    browser_open(DIST "web", "--autoplay-policy=document-user-activation-required");
    open_game(SPY);
    assert_string_equal(browser_evaluate("sound.state"), "suspended");
    browser_click(100, 100);
    BROWSER_UNTIL("sound.state == 'running'");
    browser_click(870, 20);
    BROWSER_UNTIL("!!document.fullscreenElement");
    pass_frames(3);
    tap("F11");
    BROWSER_UNTIL("!document.fullscreenElement");
}

static void a_gamepad_starts_and_steers(void **state) {
    (void)state;
    browser_open(DIST "web", "--mute-audio");
    open_game(SPY "window.pad = {id: 'test', index: 0, connected: true, mapping: 'standard', timestamp: 0,"
                  "  axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};"
                  "navigator.getGamepads = () => [null, pad];");
    browser_evaluate("pad.buttons[0].pressed = true");
    pass_frames(3);
    browser_evaluate("(pad.buttons[0].pressed = false, pad.axes[0] = -1)");
    wait_for_replay_with(" left\n");
}

static void without_webgl2_the_page_says_so(void **state) {
    (void)state;
    browser_open(DIST "web", "--disable-webgl2");
    browser_visit("");
    BROWSER_UNTIL(MESSAGE ".includes('needs WebGL2')");
    assert_string_equal(browser_evaluate(STARTED), "false");
}

static void without_its_data_the_page_says_so(void **state) {
    (void)state;
    assert_int_equal(RUN("cp", "-r", (DIST "web"), scratch_path("broken")).status, 0);
    assert_int_equal(RUN("rm", scratch_path("broken/nosedive.data")).status, 0);
    browser_open(scratch_path("broken"), "--mute-audio");
    browser_visit("");
    BROWSER_UNTIL(MESSAGE ".includes('could not be loaded') && " MESSAGE ".includes('nosedive.data')");
}

static void the_playthrough_ends_the_same_in_webassembly(void **state) {
    (void)state;
    Output output = RUN("node", "--no-experimental-fetch", SOURCE_FOLDER "/build/web/nosedive-headless.js", "replay",
                        PLAYTHROUGH, "--world", SOURCE_FOLDER "/levels/nosedive.ldtk");
    assert_string_equal(output.out, playthrough_ending());
}

static void the_folder_is_fit_to_ship(void **state) {
    (void)state;
    assert_shippable(DIST "web", DIST "web", (const char *[]){"cjson", "libstb", "emscripten", NULL});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(progress_survives_a_reload, browser_close),
        cmocka_unit_test_teardown(the_picture_is_scaled_by_a_whole_number_of_device_pixels, browser_close),
        cmocka_unit_test_teardown(a_click_brings_sound_and_the_button_fullscreen, browser_close),
        cmocka_unit_test_teardown(a_gamepad_starts_and_steers, browser_close),
        cmocka_unit_test_teardown(without_webgl2_the_page_says_so, browser_close),
        cmocka_unit_test_teardown(without_its_data_the_page_says_so, browser_close),
        cmocka_unit_test(the_playthrough_ends_the_same_in_webassembly),
        cmocka_unit_test(the_folder_is_fit_to_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
