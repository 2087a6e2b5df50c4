// The draw list and the window, checked on real pixels against the model in painter.c.
#include "engine/gfx/gl.h"
#include "tests/support/painter.h"
#include "tests/support/support.h"
#include "tools/headless/offscreen.h"

#define DUSK 0x203050ffu

static const Rect VIEW = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

static Bitmap begin(Gfx *gfx) {
    gfx_begin(gfx, DUSK);
    return picture_new(VIEW_WIDTH, VIEW_HEIGHT, DUSK);
}

static Rect random_rect(uint64_t *seed, Rect area, int largest) {
    Rect rect;
    rect.x = area.x + random_below(seed, area.w);
    rect.y = area.y + random_below(seed, area.h);
    rect.w = 1 + random_below(seed, largest);
    rect.h = 1 + random_below(seed, largest);
    return rect;
}

// Several rounds each, since the first picture after loading the shaders takes another path than the rest.
static void draw_random_sprites(Gfx *gfx, const char *name, bool opaque, int flag_limit, int tolerance) {
    Bitmap noise = paint_noise(name, 61, 47, opaque);
    uint64_t seed = 1;
    for (int round = 0; round < 4; round++) {
        Bitmap canvas = begin(gfx);
        Point camera = {round * -100003, round * 70001};
        gfx_camera(gfx, camera);
        for (int i = 0; i < 400; i++) {
            Rect source = random_rect(&seed, (Rect){0, 0, 50, 40}, 30);
            Rect target = random_rect(&seed, (Rect){-30, -30, VIEW_WIDTH + 40, VIEW_HEIGHT + 40}, 1);
            unsigned flags = random_below(&seed, flag_limit);
            Color tint = opaque || i % 50 < 20 ? COLOR_WHITE : (Color)random_below(&seed, 1 << 30) * 4 + 3;
            gfx_draw(gfx, gfx_image(gfx, name), source, (Point){target.x + camera.x, target.y + camera.y}, tint, flags);
            paint_image(&canvas, &noise, source, (Rect){target.x, target.y, source.w, source.h}, tint, flags);
        }
        assert_drawn(gfx, &canvas, tolerance);
    }
    bitmap_free(&noise);
}

static void opaque_sprites_are_exact_when_flipped_clipped_or_overhanging(void **state) {
    draw_random_sprites(*state, "opaque.png", true, DRAW_ADD, 0);
}

static void tints_blending_light_and_silhouettes_match_the_model(void **state) {
    draw_random_sprites(*state, "translucent.png", false, DRAW_DITHER, 3);
}

static void scaled_images_take_the_texel_under_each_pixel(void **state) {
    Gfx *gfx = *state;
    Bitmap noise = paint_noise("scaled.png", 64, 64, true);
    uint64_t seed = 2;
    for (int round = 0; round < 3; round++) {
        Bitmap canvas = begin(gfx);
        for (int i = 0; i < 100; i++) {
            Rect source = random_rect(&seed, (Rect){0, 0, 24, 24}, 40), target = random_rect(&seed, VIEW, 90);
            gfx_draw_scaled(gfx, gfx_image(gfx, "scaled.png"), source, target, COLOR_WHITE, 0);
            paint_image(&canvas, &noise, source, target, COLOR_WHITE, 0);
        }
        assert_drawn(gfx, &canvas, 0);
    }
    bitmap_free(&noise);
}

static void images_past_the_texture_limit_have_no_seams(void **state) {
    Gfx *gfx = *state;
    Bitmap wide = paint_noise("wide.png", 20000, 5, true), tall = paint_noise("tall.png", 5, 9000, true);
    Bitmap canvas = begin(gfx);
    for (int i = 0; i < 20; i++) {
        Rect across = {(1 + i % 5) * 4096 - 500 - i, 0, 600, 5}, down = {0, (1 + i % 2) * 4096 - 90 - i, 5, 200};
        Rect right = {i, 6 * i, 600, 5}, below = {18 * i, 130, i % 3 ? 5 : 15, i % 3 ? 200 : 600};
        gfx_draw(gfx, gfx_image(gfx, "wide.png"), across, (Point){right.x, right.y}, COLOR_WHITE, i % 4);
        paint_image(&canvas, &wide, across, right, COLOR_WHITE, i % 4);
        gfx_draw_scaled(gfx, gfx_image(gfx, "tall.png"), down, below, COLOR_WHITE, i % 4);
        paint_image(&canvas, &tall, down, below, COLOR_WHITE, i % 4);
    }
    assert_drawn(gfx, &canvas, 0);
    bitmap_free(&wide);
    bitmap_free(&tall);
}

static void rectangles_and_outlines_cover_each_pixel_once(void **state) {
    Gfx *gfx = *state;
    uint64_t seed = 3;
    for (int round = 0; round < 2; round++) {
        Bitmap canvas = begin(gfx);
        for (int i = 0; i < 256; i++) {
            Rect rect = random_rect(&seed, VIEW, 40);
            Color color = (Color)i << 24 | (Color)(255 - i) << 16 | (Color)(i * 7 & 255) << 8 | 255;
            gfx_rect(gfx, rect, color, 0);
            paint_rect(&canvas, rect, color, 0);
        }
        assert_drawn(gfx, &canvas, 0);
    }
    Bitmap canvas = begin(gfx);
    gfx_outline(gfx, (Rect){10, 10, 30, 20}, 0xff800080);
    paint_rect(&canvas, (Rect){10, 10, 30, 20}, 0xff800080, 0);
    paint_rect(&canvas, (Rect){11, 11, 28, 18}, DUSK, 0);
    gfx_outline(gfx, (Rect){50, 10, 1, 9}, 0xff800080);
    paint_rect(&canvas, (Rect){50, 10, 1, 9}, 0xff800080, 0);
    assert_drawn(gfx, &canvas, 1);
}

static Bitmap dithered(Gfx *gfx, Point camera, Color color) {
    gfx_begin(gfx, COLOR_BLACK);
    gfx_camera(gfx, camera);
    gfx_rect(gfx, rect_moved(VIEW, camera.x, camera.y), color, DRAW_DITHER);
    gfx_end(gfx);
    return picture_read(gfx);
}

static void a_dither_picks_whole_pixels_and_scrolls_with_the_camera(void **state) {
    for (int sixteenths = 0; sixteenths <= 16; sixteenths++) {
        Color color = 0xffffff00u | (Color)(sixteenths * 255 / 16);
        Bitmap still = dithered(*state, (Point){0, 0}, color), moved = dithered(*state, (Point){-7, 6}, color);
        int lit = 0;
        for (int i = 0; i < 16; i++) {
            Color pixel = picture_pixel(&still, i % 4, i / 4 + 8);
            assert_true(pixel == COLOR_WHITE || pixel == COLOR_BLACK);
            assert_int_equal(picture_pixel(&moved, i % 4 + 7, i / 4 + 2), pixel);
            lit += pixel == COLOR_WHITE;
        }
        assert_int_equal(lit, sixteenths);
        bitmap_free(&still);
        bitmap_free(&moved);
    }
}

static void an_abandoned_list_and_foreign_gl_state_leave_no_trace(void **state) {
    Gfx *gfx = *state;
    Bitmap canvas = begin(gfx);
    gfx_end(gfx);
    gfx_begin(gfx, COLOR_WHITE);
    gfx_camera(gfx, (Point){50, 50});

    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    glBlendEquation(GL_MIN);
    glColorMask(0, 0, 0, 0);
    glActiveTexture(GL_TEXTURE3);
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);

    gfx_begin(gfx, COLOR_NONE);
    gfx_rect(gfx, (Rect){1, 2, 3, 4}, COLOR_WHITE, 0);
    paint_rect(&canvas, (Rect){1, 2, 3, 4}, COLOR_WHITE, 0);
    assert_drawn(gfx, &canvas, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void an_overfull_list_is_reported_once(void **state) {
    Gfx *gfx = *state;
    Error error;
    for (int frame = 0; frame < 2; frame++) {
        gfx_begin(gfx, DUSK);
        for (int i = 0; i < 300000; i++)
            gfx_rect(gfx, (Rect){0, 0, 1, 1}, COLOR_WHITE, 0);
        assert_int_equal(gfx_take_problem(gfx, &error), frame == 0);
    }
    assert_contains(error.text, "left out");
}

static void assert_window_shows(Gfx *gfx, const Bitmap *picture, int width, int height, Rect viewport) {
    Error error;
    assert_true(offscreen_resize(width, height, &error));
    Rect found = gfx_viewport(width, height);
    assert_memory_equal(&found, &viewport, sizeof found);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    gfx_present(gfx, width, height);

    Bitmap window = picture_new(width, height, COLOR_NONE), expected = picture_new(width, height, COLOR_BLACK);
    for (int y = 0; y < height; y++)
        glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, window.pixels + 4 * width * y);
    paint_image(&expected, picture, VIEW, viewport, COLOR_WHITE, 0);
    assert_pictures_match(&window, &expected, 0);
    bitmap_free(&window);
    bitmap_free(&expected);
}

static void windows_show_the_largest_whole_scale_between_black_bars(void **state) {
    Gfx *gfx = *state;
    Bitmap noise = paint_noise("view.png", VIEW_WIDTH, VIEW_HEIGHT, true);
    gfx_begin(gfx, DUSK);
    gfx_draw(gfx, gfx_image(gfx, "view.png"), VIEW, (Point){0, 0}, COLOR_WHITE, 0);
    gfx_end(gfx);
    assert_window_shows(gfx, &noise, 640, 360, VIEW);
    assert_window_shows(gfx, &noise, 1281, 721, (Rect){0, 0, 1280, 720});
    assert_window_shows(gfx, &noise, 1366, 768, (Rect){43, 24, 1280, 720});
    assert_window_shows(gfx, &noise, 1919, 1080, (Rect){319, 180, 1280, 720});
    assert_window_shows(gfx, &noise, 1920, 1080, (Rect){0, 0, 1920, 1080});
    bitmap_free(&noise);
}

static void small_windows_shrink_the_picture_and_empty_ones_are_left_alone(void **state) {
    Gfx *gfx = *state;
    Bitmap blocks = paint_noise("blocks.png", VIEW_WIDTH / 2, VIEW_HEIGHT / 2, true), canvas = begin(gfx);
    Rect whole = {0, 0, blocks.width, blocks.height};
    gfx_draw_scaled(gfx, gfx_image(gfx, "blocks.png"), whole, VIEW, COLOR_WHITE, 0);
    paint_image(&canvas, &blocks, whole, VIEW, COLOR_WHITE, 0);
    gfx_end(gfx);
    gfx_present(gfx, 0, 0);
    assert_int_equal(gfx_viewport(0, 0).w, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_window_shows(gfx, &canvas, 320, 200, (Rect){0, 10, 320, 180});
    assert_window_shows(gfx, &canvas, 1000, 180, (Rect){340, 0, 320, 180});
    bitmap_free(&blocks);
    bitmap_free(&canvas);
}

static void a_screenshot_holds_the_picture_or_names_the_file_it_could_not_write(void **state) {
    Gfx *gfx = *state;
    Error error;
    gfx_begin(gfx, DUSK);
    gfx_rect(gfx, (Rect){0, 0, 9, 9}, 0xff000080, 0);
    gfx_end(gfx);
    assert_true(gfx_screenshot(gfx, scratch_path("shots/one.png"), &error));
    Bitmap shot = picture_load(scratch_path("shots/one.png"));
    assert_drawn(gfx, &shot, 0);
    assert_false(gfx_screenshot(gfx, scratch_path("shots/one.png/two.png"), &error));
    assert_contains(error.text, "two.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAINTER_TEST(opaque_sprites_are_exact_when_flipped_clipped_or_overhanging),
        PAINTER_TEST(tints_blending_light_and_silhouettes_match_the_model),
        PAINTER_TEST(scaled_images_take_the_texel_under_each_pixel),
        PAINTER_TEST(images_past_the_texture_limit_have_no_seams),
        PAINTER_TEST(rectangles_and_outlines_cover_each_pixel_once),
        PAINTER_TEST(a_dither_picks_whole_pixels_and_scrolls_with_the_camera),
        PAINTER_TEST(an_abandoned_list_and_foreign_gl_state_leave_no_trace),
        PAINTER_TEST(an_overfull_list_is_reported_once),
        PAINTER_TEST(windows_show_the_largest_whole_scale_between_black_bars),
        PAINTER_TEST(small_windows_shrink_the_picture_and_empty_ones_are_left_alone),
        PAINTER_TEST(a_screenshot_holds_the_picture_or_names_the_file_it_could_not_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
