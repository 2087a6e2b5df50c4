// Pauses the game and moves it through its history. Playing on from an earlier moment forgets the later ones.
#ifndef ENGINE_DEV_TIMELINE_H
#define ENGINE_DEV_TIMELINE_H

#include "engine/dev/panel.h"

enum { TIMELINE_HEIGHT = 38 };

typedef struct Timeline {
    bool paused, dragging;
    uint32_t moment; // the one that the running state is at
} Timeline;

void timeline_update(Engine *engine, const DevInput *dev, bool may_tick);
void timeline_seek(Engine *engine, uint32_t moment);
// Makes the moment shown the newest one.
void timeline_branch(Engine *engine);
// Makes a moment of the running state, which no tick led to.
void timeline_jumped(Engine *engine);
void timeline_draw(const Engine *engine);

#endif
