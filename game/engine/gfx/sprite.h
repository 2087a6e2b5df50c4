// Animated sprites. A sheet is a JSON file beside its image:
//
//     {"image": "hero.png", "animations": {
//         "run": {"rect": [0, 32, 32, 32], "frames": 8, "ticks": 4, "origin": [16, 32], "loop": true}}}
//
// `rect` is the first frame and the others follow to its right. `ticks` is one duration for all frames or a list.
// `origin` is the point of a frame that is placed, and flipped about. `anchors` may list a point for each frame, from
// the origin, where something else attaches. Only `rect` is required; without `loop` the last frame stays.
#ifndef ENGINE_GFX_SPRITE_H
#define ENGINE_GFX_SPRITE_H

#include "engine/gfx/gfx.h"

typedef struct Sprite {
    const Image *image; // NULL when the sheet or the animation is missing
    Rect source;
    Point origin, anchor;
} Sprite;

// The frame that shows `age` ticks into an animation.
Sprite sprite_frame(Gfx *gfx, const char *sheet_path, const char *animation, int age);
void sprite_draw(Gfx *gfx, Sprite sprite, Point at, Color tint, unsigned flags);

#endif
