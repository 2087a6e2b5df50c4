// Plays each tests/pictures/NAME.replay and compares its last frame with NAME.png. `./build.sh golden` rewrites those.
#include "tests/support/picture.h"
#include "tests/support/support.h"

#include "engine/core/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Drivers round a blend differently.
enum { TOLERANCE = 3 };

// Leaves a dimmed picture with the differing pixels in magenta, and returns their number.
static int mark_differences(Bitmap *found, const Bitmap *golden) {
    int count = 0;
    for (int y = 0; y < found->height; y++) {
        for (int x = 0; x < found->width; x++) {
            Color color = picture_pixel(found, x, y);
            bool differs = x >= golden->width || y >= golden->height ||
                           color_distance(color, picture_pixel(golden, x, y)) > TOLERANCE;
            picture_set(found, x, y, differs ? 0xff00ffffu : (color >> 2 & 0x3f3f3f00u) | 255);
            count += differs;
        }
    }
    return count;
}

static bool matches_golden(const char *replay) {
    const char *golden_path = replace_text(replay, ".replay", ".png");
    const char *found_path = format_text(BUILD_FOLDER "/failures/%s", path_name(golden_path));
    Output output = RUN(HEADLESS, "replay", replay, "--shot", getenv("REFRESH_GOLDEN") ? golden_path : found_path);
    assert_string_equal(output.err, "");
    if (getenv("REFRESH_GOLDEN"))
        return true;

    Bitmap found = picture_load(found_path), golden = picture_load(golden_path);
    int count = mark_differences(&found, &golden);
    if (count) {
        const char *difference_path = replace_text(found_path, ".png", "-difference.png");
        picture_save(&found, difference_path);
        print_error("%d pixels differ from %s: see %s\n", count, golden_path, difference_path);
    } else {
        remove(found_path);
    }
    bitmap_free(&found);
    bitmap_free(&golden);
    return count == 0;
}

static void each_replay_ends_on_its_golden_picture(void **state) {
    (void)state;
    char *names = list_folder(SOURCE_FOLDER "/tests/pictures");
    assert_contains(names, ".replay");
    int failures = 0;
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n"))
        if (strstr(name, ".replay"))
            failures += !matches_golden(format_text(SOURCE_FOLDER "/tests/pictures/%s", name));
    assert_int_equal(failures, 0);
}

static void one_wrong_pixel_is_found_and_marked(void **state) {
    (void)state;
    Bitmap found = picture_new(4, 4, 0x808080ffu), golden = picture_new(4, 4, 0x808083ffu);
    picture_set(&golden, 2, 1, 0x808084ffu);
    assert_int_equal(mark_differences(&found, &golden), 1);
    assert_int_equal(picture_pixel(&found, 2, 1), 0xff00ffffu);
    bitmap_free(&found);
    bitmap_free(&golden);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_replay_ends_on_its_golden_picture),
        cmocka_unit_test(one_wrong_pixel_is_found_and_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
