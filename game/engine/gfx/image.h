// Pictures on the GPU, with premultiplied alpha. One that is larger than a texture may be is cut into square pages.
#ifndef ENGINE_GFX_IMAGE_H
#define ENGINE_GFX_IMAGE_H

#include "engine/core/arena.h"
#include "engine/gfx/bitmap.h"
#include "engine/gfx/gfx.h"

// The product of two values from 0 to 255 that stand for 0 to 1.
#define CHANNEL_TIMES(a, b) (((a) * (b) + 127) / 255)

struct Image {
    int width, height;
    float texel_width, texel_height; // as parts of the texture, when there is one page
    int ink_top, ink_bottom;         // the rows outside these are empty
    bool opaque;
    int page_size, page_columns, page_rows;
    unsigned *pages; // textures, row by row
};

// Premultiplies the bitmap on the way.
Image image_create(Bitmap *bitmap, Arena *arena);
void image_release(const Image *image);

// The side of a texture that holds this many texels. It is never a power of two, because Mesa's software renderer
// compiles a shader again for each mix of sides that are and are not, and every time stalls a frame.
static inline int texture_side(int texels) {
    return int_max(3, texels | 1);
}

// An empty texture, left bound, with nearest sampling and its edges repeated outwards.
unsigned texture_create(int width, int height);

#endif
