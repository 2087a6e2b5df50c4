// Writes pictures.
#ifndef ENGINE_GFX_PNG_H
#define ENGINE_GFX_PNG_H

#include "engine/gfx/bitmap.h"

// stb_image_write counts a picture's bytes in an int.
enum { PNG_MAX_PIXELS = 20000 * 20000 };

bool png_save(const Bitmap *bitmap, const char *path, Error *error);

#endif
