// The GL objects behind the picture, and the calls that draw into it and show it.
// Each function sets all the GL state that it relies on, so nothing depends on what ran or was cut short before.
#ifndef ENGINE_GFX_DEVICE_H
#define ENGINE_GFX_DEVICE_H

#include "engine/gfx/shader.h"

typedef struct GfxDevice {
    unsigned picture, white; // textures
    unsigned framebuffer, vertex_array, vertex_buffer, index_buffer;
    unsigned present_program;
    Shaders shaders;
} GfxDevice;

bool device_create(GfxDevice *device, GlLoader loader, Error *error);
void device_release(GfxDevice *device);

void device_draw(GfxDevice *device, const DrawList *list);
// Fills the window's framebuffer with black, and `viewport` with the picture.
void device_present(const GfxDevice *device, Rect viewport, int width, int height);
void device_read(const GfxDevice *device, uint8_t *pixels);

#endif
