// One frame: input, ticks, drawing.
#ifndef ENGINE_FRAME_H
#define ENGINE_FRAME_H

#include "engine/engine.h"

void frame_run(Engine *engine, const HostFrame *frame);

#endif
