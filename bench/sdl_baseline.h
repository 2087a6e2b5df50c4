// The baseline for drawing: the renderer's last list, drawn again through SDL2's OpenGL renderer with batching on.
//
// SDL is handed finished quads, so it pays nothing for finding what is in view, and is spared what the list leaves out.
// It has a GL context of its own: choose which one is current before drawing.
#ifndef BENCH_SDL_BASELINE_H
#define BENCH_SDL_BASELINE_H

#include "engine/gfx/bitmap.h"
#include "engine/gfx/gfx.h"

typedef struct Baseline Baseline;

// SDL has no dither or silhouettes.
bool baseline_can_draw(const Gfx *gfx);
// Copies the list and its textures. The renderer's context is current before and after.
Baseline *baseline_create(const Gfx *gfx);
void baseline_destroy(Baseline *baseline);

void baseline_enter(Baseline *baseline);
void baseline_leave(Baseline *baseline);

// Hands every quad to SDL, and has SDL hand them to GL.
void baseline_submit(Baseline *baseline);
Bitmap baseline_read(Baseline *baseline);

#endif
