// The path that the recorded input gives under the current code: the loop's, or four seconds either side of a pause.
#ifndef ENGINE_DEV_TRAIL_H
#define ENGINE_DEV_TRAIL_H

#include "engine/engine.h"

enum { TRAIL_POINT_LIMIT = 60 * TICKS_PER_SECOND };

typedef struct TrailPath {
    int32_t count;
    Point points[TRAIL_POINT_LIMIT]; // the body's feet after each tick
} TrailPath;

typedef struct Trail {
    bool shown, outdated; // a reload sets `outdated`
    bool is_of_loop;
    uint32_t moment;
    TrailPath now, before; // `before` is the last different path of the same input
} Trail;

void trail_update(Engine *engine);
// Under the game's camera.
void trail_draw(const Engine *engine);

#endif
