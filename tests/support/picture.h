// Pictures for tests: draw with the real renderer, read the pixels back, and compare them.
//
// A failed comparison names the first pixel that differs, and saves both pictures in the build folder.
#ifndef TESTS_SUPPORT_PICTURE_H
#define TESTS_SUPPORT_PICTURE_H

#include "engine/gfx/bitmap.h"
#include "engine/gfx/gfx.h"

// A renderer without a window. A NULL folder is the repository.
Gfx *picture_open_gfx(const char *data_folder);

// The caller frees what these three return with bitmap_free.
Bitmap picture_new(int width, int height, Color fill);
Bitmap picture_load(const char *path);
// The renderer's last picture.
Bitmap picture_read(Gfx *gfx);

void picture_save(const Bitmap *picture, const char *path);

Color picture_pixel(const Bitmap *picture, int x, int y);
void picture_set(Bitmap *picture, int x, int y, Color color);
// The largest difference in any channel.
int color_distance(Color a, Color b);

#define assert_pictures_match(found, expected, tolerance) \
    check_pictures_match(found, expected, tolerance, __FILE__, __LINE__)
void check_pictures_match(const Bitmap *found, const Bitmap *expected, int tolerance, const char *file, int line);

#endif
