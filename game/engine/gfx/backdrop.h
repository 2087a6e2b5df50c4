// Endless parallax backgrounds. A backdrop is a JSON file beside its images, with the farthest layer first:
//
//     {"layers": [{"image": "hills.png", "speed": [0.25, 0.1], "drift": [-4, 0], "offset": [0, 180], "repeat": "x"}]}
//
// `speed` is the ratio to the camera, `drift` the layer's own motion in pixels a second, and `offset` its place when
// both are zero. `repeat` is "xy" (the default) or "x". With "front": true a layer goes over the level, and with
// "add": true it adds light. Only `image` is required.
#ifndef ENGINE_GFX_BACKDROP_H
#define ENGINE_GFX_BACKDROP_H

#include "engine/gfx/gfx.h"

typedef enum BackdropSide { BACKDROP_BEHIND, BACKDROP_IN_FRONT } BackdropSide;

// Loads a backdrop and its images ahead of time, so that the first frame with it is no slower than the others.
void backdrop_preload(Gfx *gfx, const char *path);
// Fills the whole picture, whatever gfx_camera was set to.
void backdrop_draw(Gfx *gfx, const char *path, BackdropSide side, Point camera, uint32_t tick);

#endif
