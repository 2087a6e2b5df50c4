// The renderer's files: fonts, sprite sheets and backdrops, and what happens when any file is saved, broken or missing.
#include "engine/gfx/backdrop.h"
#include "engine/gfx/gl.h"
#include "engine/gfx/sprite.h"
#include "tests/support/painter.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define DUSK 0x203050ffu
#define FRAGMENT "shaders/sprite.frag"

static Bitmap begin(Gfx *gfx) {
    gfx_begin(gfx, DUSK);
    return picture_new(VIEW_WIDTH, VIEW_HEIGHT, DUSK);
}

static void assert_reloads(Gfx *gfx, const char *path) {
    Error error;
    if (!gfx_reload(gfx, path, &error))
        fail_msg("%s", error.text);
}

static void assert_refused(Gfx *gfx, const char *path, const char *cause) {
    Error error;
    assert_false(gfx_reload(gfx, path, &error));
    assert_contains(error.text, path);
    assert_contains(error.text, cause);
}

static void assert_one_problem(Gfx *gfx, const char *part) {
    Error error;
    assert_true(gfx_take_problem(gfx, &error));
    assert_contains(error.text, part);
    assert_false(gfx_take_problem(gfx, &error));
}

static char *save_plain(const char *name, int width, int height, Color color) {
    Bitmap picture = picture_new(width, height, color);
    picture_save(&picture, scratch_path(name));
    bitmap_free(&picture);
    return scratch_path(name);
}

// The colour at the picture's corner, after drawing an image there.
static Color drawn_color(Gfx *gfx, const char *name) {
    gfx_begin(gfx, DUSK);
    gfx_draw(gfx, gfx_image(gfx, name), (Rect){0, 0, 1, 1}, (Point){0, 0}, COLOR_WHITE, 0);
    gfx_end(gfx);
    Bitmap picture = picture_read(gfx);
    Color color = picture_pixel(&picture, 0, 0);
    bitmap_free(&picture);
    return color;
}

static void an_image_follows_good_saves_and_survives_bad_ones(void **state) {
    Gfx *gfx = *state;
    char *path = save_plain("é art/dot.png", 2, 2, 0xff0000ff);
    assert_int_equal(gfx_file_kind(gfx, path), GFX_FILE_UNUSED);
    const Image *image = gfx_image(gfx, "é art/dot.png");
    assert_int_equal(drawn_color(gfx, "shaders/../é art/dot.png"), 0xff0000ff);
    assert_int_equal(gfx_file_kind(gfx, path), GFX_FILE_ASSET);

    assert_reloads(gfx, save_plain("é art/dot.png", 5, 3, 0x00ff00ff));
    assert_int_equal(gfx_image_size(image).x, 5);
    assert_int_equal(drawn_color(gfx, "shaders/../é art/dot.png"), 0x00ff00ff);

    assert_int_equal(truncate(path, 40), 0);
    assert_refused(gfx, path, ": ");
    assert_refused(gfx, scratch_file("é art/dot.png", ""), ": ");
    remove(path);
    assert_refused(gfx, path, "No such file");
    assert_int_equal(drawn_color(gfx, "é art/dot.png"), 0x00ff00ff);
}

static void a_file_that_failed_at_first_is_told_once_and_comes_alive(void **state) {
    Gfx *gfx = *state;
    assert_int_equal(drawn_color(gfx, "new/late.png"), DUSK);
    assert_int_equal(drawn_color(gfx, "new/late.png"), DUSK);
    assert_one_problem(gfx, "late.png");
    assert_int_equal(gfx_file_kind(gfx, scratch_path("new/late.png")), GFX_FILE_ASSET);
    assert_reloads(gfx, save_plain("new/late.png", 1, 1, 0x0000ffff));
    assert_int_equal(drawn_color(gfx, "new/late.png"), 0x0000ffff);
}

static char *edit_shader(const char *last_line) {
    const char *original = read_text(SOURCE_FOLDER "/" FRAGMENT);
    return scratch_file(FRAGMENT, replace_text(original, "#endif\n}", format_text("#endif\n%s\n}", last_line)));
}

static void a_shader_edit_colours_the_whole_picture_on_every_frame(void **state) {
    Gfx *gfx = *state;
    const char *edits[] = {"color = color.bgra;", "#ifndef NO_EFFECTS\ncolor.rb = color.br;\n#endif"};
    save_plain("rust.png", 1, 1, 0xc04010ff);
    assert_int_equal(gfx_file_kind(gfx, scratch_path(FRAGMENT)), GFX_FILE_SHADER);
    assert_int_equal(gfx_file_kind(gfx, scratch_path("shaders/sprite.vert")), GFX_FILE_SHADER);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        assert_reloads(gfx, edit_shader(edits[i]));
        for (int frame = 0; frame < 3; frame++) {
            gfx_begin(gfx, DUSK);
            gfx_draw(gfx, gfx_image(gfx, "rust.png"), (Rect){0, 0, 1, 1}, (Point){0, 0}, COLOR_WHITE, 0);
            Bitmap canvas = picture_new(VIEW_WIDTH, VIEW_HEIGHT, 0x503020ff);
            picture_set(&canvas, 0, 0, 0x1040c0ff);
            assert_drawn(gfx, &canvas, 0);
        }
    }
}

static void a_bad_shader_names_its_line_and_the_last_good_one_stays(void **state) {
    Gfx *gfx = *state;
    const char *good = read_text(SOURCE_FOLDER "/" FRAGMENT);
    assert_refused(gfx, scratch_file(FRAGMENT, "// a comment\n#version 330 core\n\nnonsense\n;"), "0:4");
    assert_refused(gfx, scratch_file(FRAGMENT, ""), "#version");
    assert_refused(gfx, scratch_file(FRAGMENT, replace_text(good, "void main", "void other")), "main");
    Bitmap canvas = begin(gfx);
    assert_drawn(gfx, &canvas, 0);
    assert_reloads(gfx, scratch_file(FRAGMENT, format_text("\xef\xbb\xbf%s", replace_text(good, "\n", "\r\n"))));
}

static void a_shader_that_is_bad_from_the_start_comes_alive(void **state) {
    gfx_destroy(*state);
    edit_shader("nonsense");
    Gfx *gfx = *state = picture_open_gfx(scratch_path(""));
    assert_one_problem(gfx, FRAGMENT);
    gfx_begin(gfx, DUSK);
    gfx_end(gfx);
    assert_reloads(gfx, edit_shader(""));
    Bitmap canvas = begin(gfx);
    assert_drawn(gfx, &canvas, 0);
}

// Each glyph's ink is a block in the middle of its cell, from 1 to 5 pixels wide by its code. A space has none.
static void save_font(void) {
    Bitmap font = picture_new(16 * FONT_CELL_WIDTH, 14 * FONT_LINE_HEIGHT, COLOR_NONE);
    for (int i = 1; i < 16 * 14; i++)
        for (int x = 0; x <= (i + ' ') % 5; x++)
            picture_set(&font, i % 16 * FONT_CELL_WIDTH + 2 + x, i / 16 * FONT_LINE_HEIGHT + 4, COLOR_WHITE);
    picture_save(&font, scratch_path("assets/font.png"));
    bitmap_free(&font);
}

static void text_is_as_wide_as_its_ink(void **state) {
    Gfx *gfx = *state;
    save_font();
    Bitmap canvas = begin(gfx);
    assert_int_equal(gfx_text(gfx, (Point){10, 20}, 0xff8000ff, "B C\né"), 10);
    paint_rect(&canvas, (Rect){10, 24, 2, 1}, 0xff8000ff, 0);
    paint_rect(&canvas, (Rect){17, 24, 3, 1}, 0xff8000ff, 0);
    paint_rect(&canvas, (Rect){10, 36, 4, 1}, 0xff8000ff, 0);
    assert_int_equal(gfx_text_width(gfx, ""), 0);
    assert_int_equal(gfx_text_width(gfx, "€\xff"
                                         "A\xc3"),
                     gfx_text_width(gfx, "??A?"));
    assert_drawn(gfx, &canvas, 0);
    assert_refused(gfx, save_plain("assets/font.png", 9, 9, COLOR_WHITE), "must be 128x168");
    assert_int_equal(gfx_text_width(gfx, "B C"), 10);
}

static void text_wraps_after_spaces_or_inside_a_long_word(void **state) {
    Gfx *gfx = *state;
    save_font();
    assert_int_equal(gfx_text_fit(gfx, "EE EE", 27), 5);
    assert_int_equal(gfx_text_fit(gfx, "EE EE", 26), 3);
    assert_int_equal(gfx_text_fit(gfx, "EE  EE", 11), 4);
    assert_int_equal(gfx_text_fit(gfx, "EEEE", 12), 2);
    assert_int_equal(gfx_text_fit(gfx, "E\nE", 99), 2);
    assert_int_equal(gfx_text_fit(gfx, "éé", 0), 2);
    assert_int_equal(gfx_text_fit(gfx, "", 99), 0);
}

#define SHEET \
    "{\"image\": \"hero.png\", \"animations\": {" \
    "\"run\": {\"rect\": [0, 8, 10, 12], \"frames\": 3, \"ticks\": [2, 1, 4], \"origin\": [3, 12], \"loop\": true," \
    "  \"anchors\": [[1, 2], [3, 4], [5, 6]]}," \
    "\"land\": {\"rect\": [0, 0, 8, 8], \"frames\": 2, \"ticks\": 5}}}"

static void animations_step_loop_and_hold(void **state) {
    Gfx *gfx = *state;
    scratch_file("art/hero.json", SHEET);
    const int frames[] = {0, 0, 1, 2, 2, 2, 2};
    for (int age = -14; age < 14; age++) {
        Sprite sprite = sprite_frame(gfx, "art/hero.json", "run", age);
        assert_int_equal(sprite.source.x, 10 * frames[floor_mod(age, 7)]);
        assert_int_equal(sprite.anchor.y, 2 + 2 * frames[floor_mod(age, 7)]);
        assert_int_equal(sprite_frame(gfx, "art/hero.json", "land", age).source.x, age < 5 ? 0 : 8);
    }
    assert_null(sprite_frame(gfx, "art/hero.json", "fly", 0).image);
    assert_null(sprite_frame(gfx, "art/nobody.json", "run", 0).image);
}

static void sprites_flip_about_their_origin(void **state) {
    Gfx *gfx = *state;
    scratch_file("art/hero.json", SHEET);
    Bitmap hero = paint_noise("art/hero.png", 30, 20, true), canvas = begin(gfx);
    const Point corners[] = {{47, 38}, {43, 38}, {47, 50}, {43, 50}};
    for (int flips = 0; flips < 4; flips++) {
        sprite_draw(gfx, sprite_frame(gfx, "art/hero.json", "run", 2), (Point){50, 50}, COLOR_WHITE, flips);
        paint_image(&canvas, &hero, (Rect){10, 8, 10, 12}, (Rect){corners[flips].x, corners[flips].y, 10, 12},
                    COLOR_WHITE, flips);
    }
    sprite_draw(gfx, (Sprite){0}, (Point){0, 0}, COLOR_WHITE, 0);
    assert_drawn(gfx, &canvas, 0);
    bitmap_free(&hero);
}

static void bad_sheets_and_backdrops_say_what_is_wrong(void **state) {
    Gfx *gfx = *state;
    const char *sheets[][3] = {
        {"\"hero.png\"", "4", "\"image\""},
        {"\"animations\"", "\"poses\"", "\"animations\" must"},
        {"[0, 8, 10, 12]", "[0, 8, 10]", "animation \"run\": \"rect\""},
        {"[0, 0, 8, 8]", "[0, 0, 8, 0]", "animation \"land\": \"rect\""},
        {"\"frames\": 3", "\"frames\": 4", "4 items"},
        {"\"frames\": 2", "\"frames\": 1e99", "\"frames\""},
        {"\"ticks\": 5", "\"ticks\": 0", "\"ticks\""},
        {"[3, 4]", "\"hand\"", "\"anchors\""},
        {"true", "1", "true or false"},
        {"}}}", "}}", "line 1"},
    };
    scratch_file("hero.json", SHEET);
    sprite_frame(gfx, "hero.json", "run", 0);
    for (int i = 0; i < COUNT_OF(sheets); i++)
        assert_refused(gfx, scratch_file("hero.json", replace_text(SHEET, sheets[i][0], sheets[i][1])), sheets[i][2]);
    assert_int_equal(sprite_frame(gfx, "hero.json", "run", 2).source.x, 10);

    backdrop_preload(gfx, "sky.json");
    assert_refused(gfx, scratch_file("sky.json", "[]"), "\"layers\"");
    assert_refused(gfx, scratch_file("sky.json", "{\"layers\": [3]}"), "layer 1: \"image\"");
    assert_refused(gfx, scratch_file("sky.json", "{\"layers\": [{\"repeat\": \"y\"}]}"), "\"repeat\"");
    assert_refused(gfx, scratch_file("sky.json", "{\"layers\": [{\"speed\": 0.5}]}"), "list of 2 numbers");
}

static void paint_copies(Bitmap *canvas, const Bitmap *image, Point origin) {
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        const uint8_t *row = image->pixels + 4 * image->width * floor_mod(y - origin.y, image->height);
        for (int x = 0, u = floor_mod(-origin.x, image->width); x < VIEW_WIDTH; x += image->width - u, u = 0)
            memcpy(canvas->pixels + 4 * (y * VIEW_WIDTH + x), row + 4 * u,
                   (size_t)4 * int_min(image->width - u, VIEW_WIDTH - x));
    }
}

static void backdrops_repeat_without_a_seam_at_any_width_and_phase(void **state) {
    Gfx *gfx = *state;
    const Point sizes[] = {{1, 7}, {7, 1}, {37, 53}, {639, 359}, {640, 360}, {641, 30}, {4099, 20}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Bitmap image = paint_noise(format_text("sky%d.png", i), sizes[i].x, sizes[i].y, true);
        char *path = scratch_file(format_text("sky%d.json", i),
                                  format_text("{\"layers\": [{\"image\": \"sky%d.png\", \"speed\": [0.5, 0.25]}]}", i));
        const int shifts[] = {0, 1, -1, 2, 3, 639, 640, -641, 4000, -4098, 100000007, -100000007};
        for (int k = 0; k < COUNT_OF(shifts); k++) {
            Bitmap canvas = begin(gfx);
            gfx_camera(gfx, (Point){99, 99});
            backdrop_draw(gfx, path, BACKDROP_BEHIND, (Point){2 * shifts[k], -4 * shifts[k]}, 0);
            paint_copies(&canvas, &image, (Point){-shifts[k], shifts[k]});
            assert_drawn(gfx, &canvas, 0);
        }
        bitmap_free(&image);
    }
}

static void pictures_with_one_eye_continue_the_same_backdrop(void **state) {
    Gfx *gfx = *state;
    Bitmap image = paint_noise("far.png", 333, 111, true);
    scratch_file("far.json", "{\"layers\": [{\"image\": \"far.png\", \"speed\": [0.3, 0.1]}]}");
    for (int piece = 0; piece < 3; piece++) {
        Point corner = {piece * VIEW_WIDTH, piece * VIEW_HEIGHT};
        Bitmap canvas = begin(gfx);
        gfx_eye(gfx, (Point){100 - corner.x, 50 - corner.y});
        backdrop_draw(gfx, "far.json", BACKDROP_BEHIND, corner, 0);
        paint_copies(&canvas, &image, (Point){100 - 30 - corner.x, 50 - 5 - corner.y});
        assert_drawn(gfx, &canvas, 0);
    }
    bitmap_free(&image);
}

static void backdrop_layers_drift_sit_on_their_side_and_add_light(void **state) {
    Gfx *gfx = *state;
    Bitmap mist = paint_noise("mist.png", VIEW_WIDTH, 50, false), band = picture_new(8, 30, COLOR_NONE);
    for (int x = 0; x < 8; x++)
        picture_set(&band, x, 10, 0x402000ff);
    picture_save(&band, scratch_path("band.png"));
    scratch_file("air.json", "{\"layers\": [{\"image\": \"band.png\", \"repeat\": \"x\", \"offset\": [0, 100], "
                             "\"front\": true, \"add\": true},"
                             "{\"image\": \"mist.png\", \"repeat\": \"x\", \"offset\": [5, 90], \"drift\": [-4, 0]}]}");
    for (int late = 0; late < 2; late++) {
        Bitmap canvas = begin(gfx);
        uint32_t tick = 90 + (uint32_t)late * 60 * 160 * 400000; // two years and a whole number of widths on
        backdrop_draw(gfx, "air.json", BACKDROP_BEHIND, (Point){500, 500}, tick);
        backdrop_draw(gfx, "air.json", BACKDROP_IN_FRONT, (Point){500, 500}, tick);
        for (int x = -1; x < VIEW_WIDTH; x += VIEW_WIDTH)
            paint_image(&canvas, &mist, (Rect){0, 0, VIEW_WIDTH, 50}, (Rect){x, 90, VIEW_WIDTH, 50}, COLOR_WHITE, 0);
        paint_rect(&canvas, (Rect){0, 110, VIEW_WIDTH, 1}, 0x402000ff, DRAW_ADD);
        assert_drawn(gfx, &canvas, 1);
    }
    bitmap_free(&mist);
    bitmap_free(&band);
}

static int count_gl_objects(void) {
    int count = 0;
    for (GLuint name = 1; name < 20000; name++)
        count += glIsTexture(name) + glIsProgram(name) + glIsShader(name) + glIsBuffer(name) + glIsFramebuffer(name);
    return count;
}

static void reloading_leaks_nothing(void **state) {
    Gfx *gfx = *state;
    save_font();
    const char *good[] = {save_plain("hero.png", 9, 9, COLOR_WHITE), scratch_file("hero.json", SHEET),
                          scratch_file("sky.json", "{\"layers\": [{\"image\": \"hero.png\"}]}")};
    const char *bad = scratch_file("bad.json", "{\"layers\": [1]}"), *shader = scratch_path(FRAGMENT);
    sprite_frame(gfx, "hero.json", "run", 0);
    backdrop_preload(gfx, "sky.json");
    backdrop_preload(gfx, "bad.json");
    int objects = 0;
    size_t heap = 0;
    for (int round = -50; round < 1000; round++) {
        if (round == 0) {
            objects = count_gl_objects();
            heap = heap_in_use();
        }
        for (int i = 0; i < COUNT_OF(good); i++)
            assert_reloads(gfx, good[i]);
        assert_refused(gfx, bad, "image");
        if (round % 25 == 0) {
            assert_reloads(gfx, shader);
            assert_int_equal(drawn_color(gfx, "hero.png"), COLOR_WHITE);
        }
    }
    assert_int_equal(count_gl_objects(), objects);
    assert_in_range(heap_in_use(), 0, heap + 64 * 1024);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAINTER_TEST(an_image_follows_good_saves_and_survives_bad_ones),
        PAINTER_TEST(a_file_that_failed_at_first_is_told_once_and_comes_alive),
        PAINTER_TEST(a_shader_edit_colours_the_whole_picture_on_every_frame),
        PAINTER_TEST(a_bad_shader_names_its_line_and_the_last_good_one_stays),
        PAINTER_TEST(a_shader_that_is_bad_from_the_start_comes_alive),
        PAINTER_TEST(text_is_as_wide_as_its_ink),
        PAINTER_TEST(text_wraps_after_spaces_or_inside_a_long_word),
        PAINTER_TEST(animations_step_loop_and_hold),
        PAINTER_TEST(sprites_flip_about_their_origin),
        PAINTER_TEST(bad_sheets_and_backdrops_say_what_is_wrong),
        PAINTER_TEST(backdrops_repeat_without_a_seam_at_any_width_and_phase),
        PAINTER_TEST(pictures_with_one_eye_continue_the_same_backdrop),
        PAINTER_TEST(backdrop_layers_drift_sit_on_their_side_and_add_light),
        PAINTER_TEST(reloading_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
