// What the renderer's tests share: a slow and plain model of drawing to compare GL with, and a scratch data folder.
#ifndef TESTS_SUPPORT_PAINTER_H
#define TESTS_SUPPORT_PAINTER_H

#include "tests/support/picture.h"

// A cmocka test whose state is a Gfx whose data folder is the scratch folder, with the game's shaders in it.
#define PAINTER_TEST(name) cmocka_unit_test_setup_teardown(name, painter_setup, painter_teardown)
int painter_setup(void **state);
int painter_teardown(void **state);

// Random pixels, also saved in the scratch folder. Unless it is opaque, a third are empty and a third translucent.
Bitmap paint_noise(const char *name, int width, int height, bool opaque);

void paint_rect(Bitmap *canvas, Rect rect, Color color, unsigned flags);
void paint_image(Bitmap *canvas, const Bitmap *image, Rect source, Rect target, Color tint, unsigned flags);

// Ends the renderer's list, compares its picture with the canvas, and frees the canvas.
#define assert_drawn(gfx, canvas, tolerance) check_drawn(gfx, canvas, tolerance, __FILE__, __LINE__)
void check_drawn(Gfx *gfx, Bitmap *canvas, int tolerance, const char *file, int line);

#endif
