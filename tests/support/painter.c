#include "tests/support/painter.h"

#include "engine/core/hash.h"
#include "tests/support/support.h"

#include <string.h>

int painter_setup(void **state) {
    scratch_file("shaders/sprite.vert", read_text(SOURCE_FOLDER "/shaders/sprite.vert"));
    scratch_file("shaders/sprite.frag", read_text(SOURCE_FOLDER "/shaders/sprite.frag"));
    *state = picture_open_gfx(scratch_path(""));
    return 0;
}

int painter_teardown(void **state) {
    gfx_destroy(*state);
    return 0;
}

Bitmap paint_noise(const char *name, int width, int height, bool opaque) {
    uint64_t seed = hash_bytes(0, name, strlen(name));
    Bitmap noise = picture_new(width, height, COLOR_NONE);
    for (int i = 0; i < width * height; i++) {
        Color alphas[] = {255, 0, random_below(&seed, 256)};
        Color alpha = alphas[random_below(&seed, opaque ? 1 : 3)];
        picture_set(&noise, i % width, i / width, (Color)random_below(&seed, 1 << 24) << 8 | alpha);
    }
    picture_save(&noise, scratch_path(name));
    return noise;
}

static double paint_channel(Color color, int channel) {
    return (color >> (24 - 8 * channel) & 255) / 255.0;
}

static void paint_pixel(Bitmap *canvas, int x, int y, Color texel, Color tint, unsigned flags) {
    uint8_t *pixel = canvas->pixels + 4 * ((size_t)y * canvas->width + x);
    double alpha = paint_channel(texel, 3) * paint_channel(tint, 3);
    for (int i = 0; i < 3; i++) {
        double color = (flags & DRAW_SILHOUETTE ? 1 : paint_channel(texel, i)) * paint_channel(tint, i);
        pixel[i] =
            (uint8_t)int_min(255, (int)(255 * color * alpha + pixel[i] * (flags & DRAW_ADD ? 1 : 1 - alpha) + 0.5));
    }
}

// The texel under the middle of a pixel. Past the image's edge it is the last one.
static int paint_texel(int pixel, int size, int source, int source_size, bool flipped, int image_size) {
    int64_t middle = 2 * (flipped ? size - 1 - pixel : pixel) + 1;
    return int_clamp(source + (int)(middle * source_size / (2 * size)), 0, image_size - 1);
}

void paint_image(Bitmap *canvas, const Bitmap *image, Rect source, Rect target, Color tint, unsigned flags) {
    for (int y = int_max(target.y, 0); y < int_min(target.y + target.h, canvas->height); y++) {
        int v = paint_texel(y - target.y, target.h, source.y, source.h, flags & DRAW_FLIP_Y, image->height);
        for (int x = int_max(target.x, 0); x < int_min(target.x + target.w, canvas->width); x++) {
            int u = paint_texel(x - target.x, target.w, source.x, source.w, flags & DRAW_FLIP_X, image->width);
            Color texel = picture_pixel(image, u, v);
            if ((texel & 255) == 255 && tint == COLOR_WHITE && flags < DRAW_ADD)
                picture_set(canvas, x, y, texel);
            else
                paint_pixel(canvas, x, y, texel, tint, flags);
        }
    }
}

void paint_rect(Bitmap *canvas, Rect rect, Color color, unsigned flags) {
    Bitmap dot = picture_new(1, 1, color);
    paint_image(canvas, &dot, (Rect){0, 0, 1, 1}, rect, COLOR_WHITE, flags);
    bitmap_free(&dot);
}

void check_drawn(Gfx *gfx, Bitmap *canvas, int tolerance, const char *file, int line) {
    gfx_end(gfx);
    Bitmap found = picture_read(gfx);
    check_pictures_match(&found, canvas, tolerance, file, line);
    bitmap_free(&found);
    bitmap_free(canvas);
}
