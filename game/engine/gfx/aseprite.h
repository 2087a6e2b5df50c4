// Aseprite files: the first frame with its visible layers flattened, in any colour mode, tilemap layers included.
// Every layer is blended in the normal mode, and a group's opacity goes to each layer in it.
#ifndef ENGINE_GFX_ASEPRITE_H
#define ENGINE_GFX_ASEPRITE_H

#include "engine/gfx/bitmap.h"

bool aseprite_recognize(const uint8_t *bytes, size_t size);
bool aseprite_decode(Bitmap *bitmap, const uint8_t *bytes, size_t size, Error *error);

#endif
