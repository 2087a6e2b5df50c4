// One small project for each of LDtk's drawing rules. Where things belong is worked out by hand, and painted.
#include "engine/gfx/level_draw.h"
#include "tests/support/painter.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <string.h>

#define PAPER 0x405060ffu

static const Point CORNER = {-1000, -300}; // of the level, in the world

// Pieces of JSON that go into the project. Where a key comes twice, the first counts, so these override the defaults.
typedef struct Sketch {
    const char *level, *definition, *layer, *tileset, *entity_definition;
    const char *tiles, *entities;
} Sketch;

static struct {
    Gfx *gfx;
    World *world;
    Bitmap sheet, canvas;
} scene;

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static World *load_sketch(Sketch sketch) {
    const char *json = format_text(
        "{\"defs\": {\"layers\": [{%s \"identifier\": \"Rock\", \"uid\": 1, \"intGridValues\": ["
        "    {\"value\": 7, \"color\": \"#ff0000\"}, {\"value\": 2, \"color\": \"#00ff00\"}]}],"
        "  \"tilesets\": [{%s \"identifier\": \"Sheet\", \"uid\": 2, \"tileGridSize\": 16, \"relPath\": "
        "\"sheet.png\"}],"
        "  \"entities\": [{%s \"identifier\": \"Thing\", \"uid\": 3}]},"
        " \"levels\": [{%s \"identifier\": \"Cave\", \"worldX\": %d, \"worldY\": %d, \"pxWid\": 640, \"pxHei\": 360,"
        "  \"__bgColor\": \"#405060\", \"layerInstances\": [{%s \"__identifier\": \"Rock\", \"__type\": \"Tiles\","
        "   \"__gridSize\": 16, \"__cWid\": 40, \"__cHei\": 23, \"layerDefUid\": 1, \"__tilesetDefUid\": 2,"
        "   \"gridTiles\": [%s], \"entityInstances\": [%s]}]}]}",
        or_nothing(sketch.definition), or_nothing(sketch.tileset), or_nothing(sketch.entity_definition),
        or_nothing(sketch.level), CORNER.x, CORNER.y, or_nothing(sketch.layer), or_nothing(sketch.tiles),
        or_nothing(sketch.entities));
    Error error;
    World *world = world_load(scratch_file("sketch.ldtk", json), &error);
    if (!world)
        fail_msg("%s", error.text);
    return world;
}

// The camera is relative to the level.
static void draw_at(int x, int y) {
    const Level *level = scene.world->levels;
    gfx_begin(scene.gfx, COLOR_BLACK);
    gfx_camera(scene.gfx, (Point){CORNER.x + x, CORNER.y + y});
    level_draw_background(scene.gfx, level);
    level_draw_layer(scene.gfx, level, level->layers);
    for (int i = 0; i < level->entity_count; i++)
        level_draw_entity(scene.gfx, &level->entities[i]);
    bitmap_free(&scene.canvas);
    scene.canvas = picture_new(VIEW_WIDTH, VIEW_HEIGHT, COLOR_BLACK);
    paint_rect(&scene.canvas, (Rect){-x, -y, level->bounds.w, level->bounds.h}, PAPER, 0);
}

static void draw(Sketch sketch) {
    Error error;
    World *world = load_sketch(sketch);
    if (!gfx_use_world(scene.gfx, world, &error))
        fail_msg("%s", error.text);
    world_free(scene.world);
    scene.world = world;
    draw_at(0, 0);
}

static void expect(Rect source, Rect target, int alpha, unsigned flips) {
    paint_image(&scene.canvas, &scene.sheet, source, target, 0xffffff00u | alpha, flips);
}

static void expect_tile(int source_x, int source_y, int x, int y) {
    expect((Rect){source_x, source_y, 16, 16}, (Rect){x, y, 16, 16}, 255, 0);
}

// Translucent pixels may be rounded differently.
#define assert_as_expected() assert_drawn(scene.gfx, &scene.canvas, 2)
#define TILE(x, y, source_x, source_y, more) "{\"px\": [" #x "," #y "], \"src\": [" #source_x "," #source_y "]" more "}"

static int setup(void **state) {
    painter_setup(state);
    scene.gfx = *state;
    scene.sheet = paint_noise("sheet.png", 60, 44, false);
    return 0;
}

static int teardown(void **state) {
    world_free(scene.world);
    bitmap_free(&scene.sheet);
    bitmap_free(&scene.canvas);
    return painter_teardown(state);
}

static void stacked_and_off_grid_tiles_keep_their_order(void **state) {
    (void)state;
    draw((Sketch){.tiles = TILE(0, 0, 0, 0, "") "," TILE(0, 0, 16, 0, "") "," TILE(130, 125, 0, 16, "") "," TILE(
                      121, 119, 32, 0, "") "," TILE(127, 129, 16, 16, "")});
    expect_tile(0, 0, 0, 0);
    expect_tile(16, 0, 0, 0);
    expect_tile(0, 16, 130, 125);
    expect_tile(32, 0, 121, 119);
    expect_tile(16, 16, 127, 129);
    assert_as_expected();
}

static void tiles_flip_in_place(void **state) {
    (void)state;
    for (int flip = 0; flip < 4; flip++) {
        draw((Sketch){.tiles = format_text(TILE(32, 48, 16, 0, ", \"f\": %d"), flip)});
        expect((Rect){16, 0, 16, 16}, (Rect){32, 48, 16, 16}, 255, flip);
        assert_as_expected();
    }
}

static void opacity_applies_to_each_tile_and_not_to_the_flattened_layer(void **state) {
    (void)state;
    draw((Sketch){.layer = "\"__opacity\": 0.6,", .tiles = TILE(0, 0, 0, 0, "") "," TILE(0, 0, 16, 0, ", \"a\": 0.5")});
    expect((Rect){0, 0, 16, 16}, (Rect){0, 0, 16, 16}, 153, 0);
    expect((Rect){16, 0, 16, 16}, (Rect){0, 0, 16, 16}, 77, 0);
    assert_as_expected();
}

static void offsets_move_tiles_and_the_level_clips_them(void **state) {
    (void)state;
    draw((Sketch){.level = "\"pxWid\": 40, \"pxHei\": 30,",
                  .layer = "\"__pxTotalOffsetX\": -5, \"__pxTotalOffsetY\": 3,",
                  .tiles = TILE(0, -8, 0, 0, "") "," TILE(32, 16, 16, 0, "") "," TILE(64, 0, 16, 0, "")});
    draw_at(-100, -50);
    expect((Rect){5, 5, 11, 11}, (Rect){100, 50, 11, 11}, 255, 0);
    expect((Rect){16, 0, 13, 11}, (Rect){127, 69, 13, 11}, 255, 0);
    assert_as_expected();
}

static void tiles_of_another_size_hang_from_the_cell_and_flip_about_it(void **state) {
    (void)state;
    draw((Sketch){.tileset = "\"tileGridSize\": 24,",
                  .tiles = TILE(32, 32, 24, 0, "") "," TILE(96, 32, 0, 0, ", \"f\": 3")});
    expect((Rect){24, 0, 24, 24}, (Rect){32, 32, 24, 24}, 255, 0);
    expect((Rect){0, 0, 24, 24}, (Rect){88, 24, 24, 24}, 255, DRAW_FLIP_X | DRAW_FLIP_Y);
    assert_as_expected();
}

static void padding_is_in_the_source_and_overhang_repeats_the_edge(void **state) {
    (void)state;
    draw((Sketch){.tileset = "\"padding\": 1, \"spacing\": 2,",
                  .tiles = TILE(0, 0, 19, 1, "") "," TILE(16, 0, 55, 37, "")});
    expect_tile(19, 1, 0, 0);
    expect((Rect){55, 37, 5, 7}, (Rect){16, 0, 5, 7}, 255, 0);
    expect((Rect){59, 37, 1, 7}, (Rect){21, 0, 11, 7}, 255, 0);
    expect((Rect){55, 43, 5, 1}, (Rect){16, 7, 5, 9}, 255, 0);
    expect((Rect){59, 43, 1, 1}, (Rect){21, 7, 11, 9}, 255, 0);
    assert_as_expected();
}

static void hidden_layers_and_tilesets_without_an_image_draw_nothing(void **state) {
    (void)state;
    draw((Sketch){
        .layer = "\"visible\": false,", .tileset = "\"relPath\": \"gone.png\",", .tiles = TILE(0, 0, 0, 0, "")});
    assert_as_expected();
    draw((Sketch){.tileset = "\"relPath\": null,", .tiles = TILE(0, 0, 0, 0, "")});
    assert_as_expected();
}

static void an_int_grid_without_tiles_shows_its_colours(void **state) {
    (void)state;
    const char *grid = "\"__type\": \"IntGrid\", \"__gridSize\": 10, \"__cWid\": 4, \"__cHei\": 2, \"__opacity\": 0.6,"
                       "\"__pxTotalOffsetX\": 3, \"intGridCsv\": [7,7,2,0, 0,2,0,7],";
    draw((Sketch){.layer = grid});
    paint_rect(&scene.canvas, (Rect){3, 0, 20, 10}, 0xff000099, 0);
    paint_rect(&scene.canvas, (Rect){23, 0, 10, 10}, 0x00ff0099, 0);
    paint_rect(&scene.canvas, (Rect){13, 10, 10, 10}, 0x00ff0099, 0);
    paint_rect(&scene.canvas, (Rect){33, 10, 10, 10}, 0xff000099, 0);
    assert_as_expected();
    draw((Sketch){.layer = format_text("%s \"autoLayerTiles\": [" TILE(50, 0, 0, 0, "") "],", grid)});
    expect((Rect){0, 0, 16, 16}, (Rect){53, 0, 16, 16}, 153, 0);
    assert_as_expected();
}

static void parallax_without_scaling_rests_at_the_middle_of_the_level(void **state) {
    (void)state;
    draw((Sketch){.level = "\"pxWid\": 1040, \"pxHei\": 560,",
                  .definition = "\"parallaxFactorX\": 0.5, \"parallaxFactorY\": -0.25, \"parallaxScaling\": false,",
                  .tiles = TILE(400, 200, 0, 0, "")});
    draw_at(200, 100);
    expect_tile(0, 0, 200, 100);
    assert_as_expected();
    draw_at(300, 140);
    expect_tile(0, 0, 150, 50);
    assert_as_expected();

    gfx_begin(scene.gfx, PAPER);
    gfx_camera(scene.gfx, CORNER);
    level_draw_tiles(scene.gfx, scene.world->levels, scene.world->levels->layers);
    scene.canvas = picture_new(VIEW_WIDTH, VIEW_HEIGHT, PAPER);
    expect_tile(0, 0, 400, 200);
    assert_as_expected();
}

static void parallax_scaling_takes_the_x_factor_for_both_axes(void **state) {
    (void)state;
    Sketch sketch = {.level = "\"pxWid\": 1040, \"pxHei\": 560,", .tiles = TILE(400, 200, 16, 0, "")};
    sketch.definition = "\"parallaxFactorX\": 0.25, \"parallaxFactorY\": 0.5,";
    draw(sketch);
    draw_at(80, 20);
    expect((Rect){16, 0, 16, 16}, (Rect){300 + 100 - 80, 150 + 100 - 20, 12, 12}, 255, 0);
    assert_as_expected();
    sketch.definition = "\"parallaxFactorX\": -1,";
    draw(sketch);
    draw_at(80, 100);
    expect((Rect){16, 0, 16, 16}, (Rect){800 - 400 - 80, 400 - 100, 32, 32}, 255, 0);
    assert_as_expected();
}

static const char *background(const char *mode, const char *crop, const char *scale, const char *top_left) {
    return format_text("\"pxWid\": 120, \"pxHei\": 132, \"bgRelPath\": \"sheet.png\", \"bgPos\": \"%s\","
                       "\"__bgPos\": {\"cropRect\": [%s], \"scale\": [%s], \"topLeftPx\": [%s]},",
                       mode, crop, scale, top_left);
}

static void backgrounds_are_cropped_scaled_and_placed(void **state) {
    (void)state;
    const Rect whole = {0, 0, 60, 44};
    draw((Sketch){.level = background("Unscaled", "0,0,60,44", "1,1", "30,44")});
    expect(whole, (Rect){30, 44, 60, 44}, 255, 0);
    assert_as_expected();
    draw((Sketch){.level = background("Contain", "0,0,60,44", "2,2", "0,22")});
    expect(whole, (Rect){0, 22, 120, 88}, 255, 0);
    assert_as_expected();
    draw((Sketch){.level = background("Cover", "10,0,39.9,44", "3,3", "0,0")});
    expect((Rect){10, 0, 39, 44}, (Rect){0, 0, 117, 132}, 255, 0);
    assert_as_expected();
    draw((Sketch){.level = background("CoverDirty", "0,0,60,44", "2,3", "0,0")});
    expect(whole, (Rect){0, 0, 120, 132}, 255, 0);
    assert_as_expected();
}

static void a_repeated_background_fills_the_level_around_its_pivot(void **state) {
    (void)state;
    draw((Sketch){.level = background("Repeat", "0,0,60,44", "1,1", "30,44")});
    for (int y = 0; y < 132; y += 44) {
        expect((Rect){30, 0, 30, 44}, (Rect){0, y, 30, 44}, 255, 0);
        expect((Rect){0, 0, 60, 44}, (Rect){30, y, 60, 44}, 255, 0);
        expect((Rect){0, 0, 30, 44}, (Rect){90, y, 30, 44}, 255, 0);
    }
    assert_as_expected();
}

// The entity covers 32 x 48 pixels from 84, 52, and its tile is the sheet's second.
static void draw_entity(const char *mode, const char *more) {
    draw((Sketch){.entity_definition = format_text("\"tileRenderMode\": \"%s\", %s", mode, more),
                  .layer = "\"__type\": \"Entities\",",
                  .entities = "{\"__identifier\": \"Thing\", \"defUid\": 3, \"px\": [100, 100], \"__pivot\": [0.5, 1],"
                              "\"width\": 32, \"height\": 48,"
                              "\"__tile\": {\"tilesetUid\": 2, \"x\": 16, \"y\": 0, \"w\": 16, \"h\": 16}}"});
}

static void entity_tiles_follow_their_render_mode(void **state) {
    (void)state;
    const Rect tile = {16, 0, 16, 16};
    draw_entity("Stretch", "\"tileOpacity\": 0.6,");
    expect(tile, (Rect){84, 52, 32, 48}, 153, 0);
    assert_as_expected();
    draw_entity("FitInside", "");
    expect(tile, (Rect){84, 68, 32, 32}, 255, 0);
    assert_as_expected();
    draw_entity("FullSizeUncropped", "");
    expect_tile(16, 0, 92, 84);
    assert_as_expected();
    draw_entity("Repeat", "");
    for (int i = 0; i < 6; i++)
        expect_tile(16, 0, 84 + i % 2 * 16, 52 + i / 2 * 16);
    assert_as_expected();
}

static void a_nine_slice_keeps_its_corners_and_repeats_the_rest(void **state) {
    (void)state;
    draw_entity("NineSlice", "\"nineSliceBorders\": [2, 3, 4, 5],");
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 32; x++) {
            int u = x < 5 ? x : x >= 29 ? x - 16 : 5 + (x - 5) % 8, v = y < 2 ? y : y >= 44 ? y - 32 : 2 + (y - 2) % 10;
            expect((Rect){16 + u, v, 1, 1}, (Rect){84 + x, 52 + y, 1, 1}, 255, 0);
        }
    assert_as_expected();
}

// Tiles from `image` in every cell of 1024 x 512 pixels; which one, and how flipped, follows from the cell.
static Sketch paved(const char *image) {
    enum { ROOM = 64 * 32 * 50 };
    char *tiles = format_text("%*s", ROOM, ""), *end = tiles;
    for (int i = 0; i < 64 * 32; i++)
        end += sprintf(end, "{\"px\":[%d,%d],\"src\":[%d,16],\"f\":%d},", i % 64 * 16, i / 64 * 16, 16 + i % 3 * 16,
                       i % 7 % 4);
    end[-1] = 0;
    return (Sketch){.level = "\"pxWid\": 1024, \"pxHei\": 512,",
                    .tileset = format_text("\"relPath\": \"%s\",", image),
                    .tiles = tiles};
}

static void tiles_meet_exactly_at_every_camera_phase(void **state) {
    (void)state;
    Bitmap stone = paint_noise("stone.png", 83, 50, true), whole = picture_new(1024, 512, PAPER);
    for (int i = 0; i < 64 * 32; i++)
        paint_image(&whole, &stone, (Rect){16 + i % 3 * 16, 16, 16, 16}, (Rect){i % 64 * 16, i / 64 * 16, 16, 16},
                    COLOR_WHITE, i % 7 % 4);
    draw(paved("stone.png"));
    for (int phase = 0; phase < 128; phase++) {
        Point camera = {phase * 3 % 128 + phase % 3 * 128, phase};
        draw_at(camera.x, camera.y);
        for (int y = 0; y < VIEW_HEIGHT; y++)
            memcpy(scene.canvas.pixels + 4 * VIEW_WIDTH * y, whole.pixels + 4 * (1024 * (camera.y + y) + camera.x),
                   4 * VIEW_WIDTH);
        assert_drawn(scene.gfx, &scene.canvas, 0);
    }
    bitmap_free(&stone);
    bitmap_free(&whole);
}

// A gap, an overlap or a texel from outside the tile would each show as another colour.
static void scaled_tiles_meet_exactly_at_every_camera_phase(void **state) {
    (void)state;
    Bitmap framed = picture_new(83, 50, 0xff00ffff);
    for (int i = 0; i < 48 * 16; i++)
        picture_set(&framed, 16 + i % 48, 16 + i / 48, 0xffffff80);
    picture_save(&framed, scratch_path("framed.png"));
    const char *factors[] = {"0.13", "-0.37"};
    for (int i = 0; i < COUNT_OF(factors); i++) {
        Sketch sketch = paved("framed.png");
        sketch.definition = format_text("\"parallaxFactorX\": %s,", factors[i]);
        draw(sketch);
        for (int phase = 0; phase < 16; phase++) {
            draw_at(100 + phase, 40 + phase);
            bitmap_free(&scene.canvas);
            scene.canvas = picture_new(VIEW_WIDTH, VIEW_HEIGHT, 0xa0a8b0ff);
            assert_drawn(scene.gfx, &scene.canvas, 1);
        }
    }
    bitmap_free(&framed);
}

static void tiles_far_apart_are_found(void **state) {
    (void)state;
    draw((Sketch){.level = "\"pxWid\": 32768, \"pxHei\": 32768,",
                  .tiles = TILE(-1000000, 0, 0, 0, "") "," TILE(32700, 32710, 16, 0, "")});
    draw_at(32128, 32408);
    expect_tile(16, 0, 572, 302);
    assert_as_expected();
}

static void a_world_with_a_missing_image_is_refused_and_the_old_one_stays(void **state) {
    (void)state;
    draw((Sketch){.tiles = TILE(0, 0, 0, 0, "")});
    World *next = load_sketch((Sketch){.tileset = "\"relPath\": \"late.png\",", .tiles = TILE(0, 0, 0, 0, "")});
    Error error;
    assert_false(gfx_use_world(scene.gfx, next, &error));
    assert_contains(error.text, "sketch.ldtk: level Cave: layer Rock: tileset Sheet: ");
    assert_contains(error.text, "late.png");
    assert_int_equal(gfx_file_kind(scene.gfx, scratch_path("late.png")), GFX_FILE_ASSET);
    draw_at(0, 0);
    expect_tile(0, 0, 0, 0);
    assert_as_expected();

    picture_save(&scene.sheet, scratch_path("late.png"));
    assert_true(gfx_use_world(scene.gfx, next, &error));
    world_free(scene.world);
    scene.world = next;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stacked_and_off_grid_tiles_keep_their_order),
        cmocka_unit_test(tiles_flip_in_place),
        cmocka_unit_test(opacity_applies_to_each_tile_and_not_to_the_flattened_layer),
        cmocka_unit_test(offsets_move_tiles_and_the_level_clips_them),
        cmocka_unit_test(tiles_of_another_size_hang_from_the_cell_and_flip_about_it),
        cmocka_unit_test(padding_is_in_the_source_and_overhang_repeats_the_edge),
        cmocka_unit_test(hidden_layers_and_tilesets_without_an_image_draw_nothing),
        cmocka_unit_test(an_int_grid_without_tiles_shows_its_colours),
        cmocka_unit_test(parallax_without_scaling_rests_at_the_middle_of_the_level),
        cmocka_unit_test(parallax_scaling_takes_the_x_factor_for_both_axes),
        cmocka_unit_test(backgrounds_are_cropped_scaled_and_placed),
        cmocka_unit_test(a_repeated_background_fills_the_level_around_its_pivot),
        cmocka_unit_test(entity_tiles_follow_their_render_mode),
        cmocka_unit_test(a_nine_slice_keeps_its_corners_and_repeats_the_rest),
        cmocka_unit_test(tiles_meet_exactly_at_every_camera_phase),
        cmocka_unit_test(scaled_tiles_meet_exactly_at_every_camera_phase),
        cmocka_unit_test(tiles_far_apart_are_found),
        cmocka_unit_test(a_world_with_a_missing_image_is_refused_and_the_old_one_stays),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
