// A GL 3.3 core context with no window and no display, for tools, tests and benchmarks.
//
//     GlLoader loader = offscreen_open(&error);
//     Gfx *gfx = loader ? gfx_create(data_folder, loader, &error) : NULL;
#ifndef TOOLS_HEADLESS_OFFSCREEN_H
#define TOOLS_HEADLESS_OFFSCREEN_H

#include "engine/gfx/gfx.h"

// Makes the context current. There is one for the whole process, created by the first call.
GlLoader offscreen_open(Error *error);
// Gives the open context a default framebuffer of this size, as a window would, for gfx_present.
bool offscreen_resize(int width, int height, Error *error);

#endif
