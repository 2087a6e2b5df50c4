// What every build draws over the game, outside the camera: the FPS counter and notices.
#ifndef ENGINE_OVERLAY_H
#define ENGINE_OVERLAY_H

#include "engine/engine.h"

#define OVERLAY_SHADE 0x14111fd8u
#define OVERLAY_INK 0xf4ecdcffu

typedef struct Overlay {
    bool shows_fps;
    int32_t fps, frames_counted;
    double seconds_counted;
    char notice[1024];
    double notice_age, notice_seconds;
} Overlay;

// Notices of the same moment show together; a later one replaces them.
void overlay_notify(Overlay *overlay, const char *text);
void overlay_update(Overlay *overlay, double seconds);
void overlay_draw(const Overlay *overlay, Gfx *gfx);

// Draws text wrapped to the area's width, as many lines as fit, and returns their size. COLOR_NONE only measures.
Point overlay_paragraph(Gfx *gfx, Rect area, Color color, const char *text);

#endif
