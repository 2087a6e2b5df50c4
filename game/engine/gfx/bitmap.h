// Pictures in memory, from any file that stb_image reads or from Aseprite (see aseprite.h).
#ifndef ENGINE_GFX_BITMAP_H
#define ENGINE_GFX_BITMAP_H

#include "engine/core/error.h"

#include <stddef.h>
#include <stdint.h>

enum { BITMAP_MAX_SIDE = 32768, BITMAP_MAX_PIXELS = 8192 * 8192, BITMAP_MAX_FILE = 256 << 20 };

typedef struct Bitmap {
    int width, height;
    uint8_t *pixels; // RGBA, the top row first, alpha not premultiplied
} Bitmap;

// The format is told by the contents. On failure these leave `bitmap` zeroed; an error of loading starts with the path.
bool bitmap_load(Bitmap *bitmap, const char *path, Error *error);
bool bitmap_decode(Bitmap *bitmap, const uint8_t *bytes, size_t size, Error *error);
void bitmap_free(Bitmap *bitmap);

// A transparent picture, if its size is within the limits.
bool bitmap_create(Bitmap *bitmap, int width, int height, Error *error);

#endif
