// The F1 panel: the state, a level picker, frame times and the key legend.
#ifndef ENGINE_DEV_INSPECTOR_H
#define ENGINE_DEV_INSPECTOR_H

#include "engine/dev/state_tree.h"

enum { INSPECTOR_WIDTH = 176 };

typedef struct Inspector {
    bool shown, shows_levels, on_left;
    int32_t chosen_level, level_scroll, next_frame;
    float frame_milliseconds[INSPECTOR_WIDTH];
    StateTree tree;
} Inspector;

void inspector_update(Engine *engine, const DevInput *dev);
// The part of the state that is chosen, or NULL.
const void *inspector_chosen(const Engine *engine);
void inspector_draw(const Engine *engine);

#endif
