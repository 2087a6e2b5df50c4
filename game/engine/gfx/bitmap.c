#include "engine/gfx/bitmap.h"

#include "engine/core/file.h"
#include "engine/gfx/aseprite.h"

#include <stb/stb_image.h>
#include <stdlib.h>

static bool bitmap_check_size(int width, int height, Error *error) {
    if (width < 1 || height < 1)
        return error_set(error, "the image is %d x %d px, which is empty", width, height);
    if (width > BITMAP_MAX_SIDE || height > BITMAP_MAX_SIDE || width * height > BITMAP_MAX_PIXELS)
        return error_set(error, "the image is %d x %d px, past the limit of %d a side and %d in all", width, height,
                         BITMAP_MAX_SIDE, BITMAP_MAX_PIXELS);
    return true;
}

bool bitmap_create(Bitmap *bitmap, int width, int height, Error *error) {
    *bitmap = (Bitmap){0};
    if (!bitmap_check_size(width, height, error))
        return false;
    *bitmap = (Bitmap){width, height, calloc((size_t)width * height, 4)};
    return bitmap->pixels || error_set(error, "there is no memory left for the image");
}

bool bitmap_decode(Bitmap *bitmap, const uint8_t *bytes, size_t size, Error *error) {
    *bitmap = (Bitmap){0};
    if (aseprite_recognize(bytes, size))
        return aseprite_decode(bitmap, bytes, size, error);
    int width, height, channels;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, &channels))
        return error_set(error, "not an image in a known format, or a damaged one");
    // A BMP that is stored top row first reports a negative height.
    if (!bitmap_check_size(width, height < 0 && height >= -BITMAP_MAX_SIDE ? -height : height, error))
        return false;
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (!pixels)
        return error_set(error, "the image is damaged or cut short (%s)", stbi_failure_reason());
    *bitmap = (Bitmap){width, height, pixels};
    return true;
}

bool bitmap_load(Bitmap *bitmap, const char *path, Error *error) {
    *bitmap = (Bitmap){0};
    Arena scratch = {0};
    size_t size;
    const uint8_t *bytes = (const uint8_t *)file_read(path, BITMAP_MAX_FILE, &scratch, &size, error);
    bool loaded = bytes && (bitmap_decode(bitmap, bytes, size, error) || error_within(error, "%s", path));
    arena_release(&scratch);
    return loaded;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->pixels);
    *bitmap = (Bitmap){0};
}
