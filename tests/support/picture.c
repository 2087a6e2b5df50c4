#include "tests/support/picture.h"

#include "engine/gfx/png.h"
#include "tests/support/support.h"
#include "tools/headless/offscreen.h"

#include <stdlib.h>
#include <string.h>

Gfx *picture_open_gfx(const char *data_folder) {
    Error error;
    GlLoader loader = offscreen_open(&error);
    Gfx *gfx = loader ? gfx_create(data_folder ? data_folder : SOURCE_FOLDER, loader, &error) : NULL;
    if (!gfx)
        fail_msg("%s", error.text);
    return gfx;
}

Bitmap picture_new(int width, int height, Color fill) {
    Bitmap picture = {width, height, calloc((size_t)width * height, 4)};
    for (int x = 0; x < width; x++)
        picture_set(&picture, x, 0, fill);
    for (int y = 1; y < height; y++)
        memcpy(picture.pixels + (size_t)4 * width * y, picture.pixels, (size_t)4 * width);
    return picture;
}

Bitmap picture_load(const char *path) {
    Bitmap picture;
    Error error;
    if (!bitmap_load(&picture, path, &error))
        fail_msg("%s", error.text);
    return picture;
}

Bitmap picture_read(Gfx *gfx) {
    Bitmap picture = picture_new(VIEW_WIDTH, VIEW_HEIGHT, COLOR_NONE);
    gfx_read(gfx, picture.pixels);
    return picture;
}

void picture_save(const Bitmap *picture, const char *path) {
    Error error;
    if (!png_save(picture, path, &error))
        fail_msg("%s", error.text);
}

Color picture_pixel(const Bitmap *picture, int x, int y) {
    const uint8_t *pixel = picture->pixels + 4 * ((size_t)y * picture->width + x);
    return (Color)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
}

void picture_set(Bitmap *picture, int x, int y, Color color) {
    const uint8_t pixel[] = {color >> 24, color >> 16, color >> 8, color};
    memcpy(picture->pixels + 4 * ((size_t)y * picture->width + x), pixel, sizeof pixel);
}

int color_distance(Color a, Color b) {
    int distance = 0;
    for (int shift = 0; shift < 32; shift += 8)
        distance = int_max(distance, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return distance;
}

static bool find_difference(const Bitmap *found, const Bitmap *expected, int tolerance, Point *at) {
    size_t row_size = (size_t)4 * found->width;
    for (at->y = 0; at->y < found->height; at->y++) {
        const uint8_t *ours = found->pixels + at->y * row_size, *theirs = expected->pixels + at->y * row_size;
        for (size_t i = memcmp(ours, theirs, row_size) == 0 ? row_size : 0; i < row_size; i++)
            if (abs(ours[i] - theirs[i]) > tolerance) {
                at->x = (int)(i / 4);
                return true;
            }
    }
    return false;
}

void check_pictures_match(const Bitmap *found, const Bitmap *expected, int tolerance, const char *file, int line) {
    Point at;
    if (found->width != expected->width || found->height != expected->height)
        print_error("the picture is %dx%d, not %dx%d\n", found->width, found->height, expected->width,
                    expected->height);
    else if (find_difference(found, expected, tolerance, &at))
        print_error("pixel %d,%d is %08x, not %08x\n", at.x, at.y, picture_pixel(found, at.x, at.y),
                    picture_pixel(expected, at.x, at.y));
    else
        return;
    picture_save(found, BUILD_FOLDER "/found.png");
    picture_save(expected, BUILD_FOLDER "/expected.png");
    print_error("see found.png and expected.png in " BUILD_FOLDER "\n");
    _fail(file, line);
}
