// The quads of one picture, already clipped, in batches that GL can draw with one call each.
#ifndef ENGINE_GFX_DRAW_LIST_H
#define ENGINE_GFX_DRAW_LIST_H

#include "engine/gfx/image.h"

enum {
    DRAW_LIST_QUADS = 1 << 18,
    // Mesa's software renderer fills pairs of triangles as rectangles, but only in calls of up to 1024 indices.
    BATCH_QUADS = 1024 / 6,
};

// The versions of the fragment shader, the fastest first. Each can do what those before it can.
typedef enum Shading { SHADING_PLAIN, SHADING_TINTED, SHADING_EFFECTS, SHADING_COUNT } Shading;

typedef struct Vertex {
    int16_t x, y;
    float u, v;
    uint32_t tint; // premultiplied; red is the first byte
} Vertex;

typedef struct Batch {
    unsigned texture;
    int quad_count;
    Shading shading;
    uint32_t effects; // a byte each: the DrawFlags that are left to the shader, and the x and y of the dither's phase
} Batch;

typedef struct DrawList {
    Point camera, eye;
    Rect clip; // in the picture
    int quad_count, batch_count;
    bool overflowed, overflow_told;
    Vertex vertices[4 * DRAW_LIST_QUADS];
    Batch batches[DRAW_LIST_QUADS];
} DrawList;

// One axis of a stretched image: where it goes in pixels, and where it comes from in texels.
typedef struct Stretch {
    double at, size, source, source_size;
} Stretch;

void draw_stretched(Gfx *gfx, const Image *image, Stretch x, Stretch y, Color tint, unsigned flags);
// Fills `area` with copies of `source`, one of which has its top left corner at `origin`.
void draw_repeated(Gfx *gfx, const Image *image, Rect source, Point origin, Rect area, Color tint, unsigned flags);

// Narrows the clip to `area`, and returns what to put back in `gfx->list.clip` afterwards.
Rect draw_clip_to(Gfx *gfx, Rect area);
// What the clip lets through, in the coordinates that drawing uses.
Rect draw_visible(const Gfx *gfx);
// Says that `area` is about to be filled with opaque pixels. If that is the whole picture, the list so far is dropped.
void draw_will_cover(Gfx *gfx, Rect area);

#endif
