#include "engine/gfx/png.h"

#include "engine/core/file.h"

#include <stb/stb_image_write.h>

typedef struct PngTarget {
    const char *path;
    Error *error;
    bool written;
} PngTarget;

static void png_write_file(void *context, void *bytes, int size) {
    PngTarget *target = context;
    target->written = file_write(target->path, bytes, (size_t)size, target->error);
}

bool png_save(const Bitmap *bitmap, const char *path, Error *error) {
    PngTarget target = {path, error, false};
    stbi_write_force_png_filter = 0; // pixel art packs best, and soonest, unfiltered
    if (!stbi_write_png_to_func(png_write_file, &target, bitmap->width, bitmap->height, 4, bitmap->pixels, 0))
        return error_set(error, "%s: out of memory", path);
    return target.written;
}
