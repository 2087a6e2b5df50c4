// The view eases towards the wanderer and stays inside the level, or centres a level that is smaller than itself.
#ifndef SIM_CAMERA_H
#define SIM_CAMERA_H

#include "sim/context.h"

enum { CAMERA_RANGE = 4096 }; // no gap or slide counts for more pixels than this

void camera_tick(Sim *sim);
void camera_snap(Sim *sim);
// Snaps, but shows a slide there from a place in the world.
void camera_slide_from(Sim *sim, Point top_left);
Point camera_clamp(const Level *level, Point top_left);
// In world pixels, with the slide.
Point camera_in_world(const Sim *sim);

#endif
