#include "engine/gfx/png.h"
#include "engine/gfx/renderer.h"

#include <stdlib.h>

Gfx *gfx_create(const char *data_folder, GlLoader loader, Error *error) {
    Gfx *gfx = calloc(1, sizeof *gfx);
    if (!gfx) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!device_create(&gfx->device, loader, error)) {
        free(gfx);
        return NULL;
    }
    gfx->data_folder = path_absolute(data_folder);
    asset_add(gfx, VERTEX_SHADER_PATH, ASSET_SHADER); // loading either file loads both
    asset_get(gfx, FRAGMENT_SHADER_PATH, ASSET_SHADER);
    gfx_begin(gfx, COLOR_NONE);
    return gfx;
}

void gfx_destroy(Gfx *gfx) {
    if (!gfx)
        return;
    assets_release(&gfx->assets);
    arena_release(&gfx->art.memory);
    device_release(&gfx->device);
    free(gfx);
}

void gfx_end(Gfx *gfx) {
    device_draw(&gfx->device, &gfx->list);
}

Rect gfx_viewport(int width, int height) {
    int scale = int_min(width / VIEW_WIDTH, height / VIEW_HEIGHT);
    int w = scale > 0 ? scale * VIEW_WIDTH : int_min(width, height * VIEW_WIDTH / VIEW_HEIGHT);
    int h = scale > 0 ? scale * VIEW_HEIGHT : int_min(height, width * VIEW_HEIGHT / VIEW_WIDTH);
    return (Rect){(width - w) / 2, (height - h) / 2, w, h};
}

void gfx_present(Gfx *gfx, int width, int height) {
    if (width > 0 && height > 0)
        device_present(&gfx->device, gfx_viewport(width, height), width, height);
}

void gfx_read(Gfx *gfx, uint8_t *pixels) {
    device_read(&gfx->device, pixels);
}

bool gfx_screenshot(Gfx *gfx, const char *path, Error *error) {
    Arena arena = {0};
    Bitmap picture = {VIEW_WIDTH, VIEW_HEIGHT, ARENA_NEW(&arena, uint8_t, 4 * VIEW_WIDTH * VIEW_HEIGHT)};
    gfx_read(gfx, picture.pixels);
    bool saved = png_save(&picture, path, error);
    arena_release(&arena);
    return saved;
}

bool gfx_take_problem(Gfx *gfx, Error *error) {
    if (gfx->list.overflowed && !gfx->list.overflow_told) {
        gfx->list.overflow_told = true;
        error_set(error, "a picture has more than %d tiles and sprites, and the rest are left out", DRAW_LIST_QUADS);
        return true;
    }
    return assets_take_problem(&gfx->assets, error);
}
