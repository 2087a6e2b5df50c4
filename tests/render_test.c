// `nosedive-headless render`, run as a user runs it.
#include "tests/support/painter.h"
#include "tests/support/support.h"

#include <unistd.h>

#define PAPER 0x405060ffu

// One tile of 1400 pixels, so that it spans several of the renderer's pictures, on a layer with parallax.
static char *write_world(int width, int height, const char *image) {
    return scratch_file(
        "my world.ldtk",
        format_text(
            "{\"defs\": {\"layers\": [{\"identifier\": \"Far\", \"uid\": 1, \"parallaxFactorX\": 0.5}],"
            "  \"tilesets\": [{\"identifier\": \"Sheet\", \"uid\": 2, \"tileGridSize\": 1400, \"relPath\": \"%s\"}]},"
            " \"levels\": [{\"identifier\": \"Cave\", \"worldX\": -77, \"worldY\": 5, \"pxWid\": %d, \"pxHei\": %d,"
            "  \"__bgColor\": \"#405060\", \"layerInstances\": [{"
            "   \"__identifier\": \"Far\", \"__type\": \"Tiles\", \"__gridSize\": 16, \"__cWid\": 1, \"__cHei\": 1,"
            "   \"layerDefUid\": 1, \"__tilesetDefUid\": 2, \"gridTiles\": [{\"px\": [%d, 0], \"src\": [0, 0]}]}]}]}",
            image, width, height, width - 1400));
}

static Bitmap render(const char *world, const char *level, const char *option) {
    Output output = RUN(HEADLESS, "render", world, "--level", level, "--out", scratch_path("out/level.png"), option);
    if (output.status != 0)
        fail_msg("%s", output.err);
    return picture_load(scratch_path("out/level.png"));
}

static void tiles_only_draws_a_level_past_the_texture_limit_without_parallax(void **state) {
    (void)state;
    Bitmap sheet = paint_noise("strip.png", 1400, 9, true), expected = picture_new(17001, 9, PAPER);
    Bitmap found = render(write_world(17001, 9, "strip.png"), "Cave", "--tiles-only");
    paint_image(&expected, &sheet, (Rect){0, 0, 1400, 9}, (Rect){15601, 0, 1400, 9}, COLOR_WHITE, 0);
    assert_pictures_match(&found, &expected, 0);
    bitmap_free(&sheet);
    bitmap_free(&expected);
    bitmap_free(&found);
}

static void parallax_is_seen_from_the_middle_of_the_level_and_has_no_seams(void **state) {
    (void)state;
    Bitmap sheet = paint_noise("sheet.png", 200, 100, true);
    Bitmap found = render(write_world(1400, 400, "sheet.png"), "Cave", NULL);
    for (int y = 0; y < 200; y += 7)
        for (int x = 350; x < 1050; x++)
            assert_int_equal(picture_pixel(&found, x, y),
                             picture_pixel(&sheet, int_min(2 * (x - 350) + 1, 199), int_min(2 * y + 1, 99)));
    bitmap_free(&sheet);
    bitmap_free(&found);
}

static void the_forest_is_drawn_with_more_than_its_tiles(void **state) {
    (void)state;
    Bitmap pictures[2];
    for (int i = 0; i < 2; i++)
        pictures[i] = render(SOURCE_FOLDER "/levels/nosedive.ldtk", "Forest_1", i ? "--tiles-only" : NULL);
    assert_int_equal(pictures[0].width, pictures[1].width);
    assert_memory_not_equal(pictures[0].pixels, pictures[1].pixels, (size_t)4 * pictures[0].width * pictures[0].height);
    bitmap_free(&pictures[0]);
    bitmap_free(&pictures[1]);
}

static void assert_refused(const char *world, const char *level, const char *out, const char *cause) {
    Output output = RUN(HEADLESS, "render", world, "--level", level, "--out", out, "--tiles-only");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, cause);
    assert_int_not_equal(access(out, F_OK), 0);
}

static void failures_are_explained_and_write_nothing(void **state) {
    (void)state;
    const char *out = scratch_path("none.png");
    Bitmap sheet = paint_noise("dot.png", 1, 1, true);
    assert_refused(write_world(64, 64, "gone.png"), "Cave", out, "gone.png");
    assert_refused(write_world(32768, 32768, "dot.png"), "Cave", out, "400 million pixels");
    const char *world = write_world(64, 64, "dot.png");
    assert_refused(world, "Attic", out, "Cave");
    assert_refused(world, "Cave", scratch_path("dot.png/out.png"), "out.png");
    assert_int_equal(RUN(HEADLESS, "render", world, "--level", "Cave").status, 2);
    bitmap_free(&sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_only_draws_a_level_past_the_texture_limit_without_parallax),
        cmocka_unit_test(parallax_is_seen_from_the_middle_of_the_level_and_has_no_seams),
        cmocka_unit_test(the_forest_is_drawn_with_more_than_its_tiles),
        cmocka_unit_test(failures_are_explained_and_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
