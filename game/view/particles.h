// Dust, streaks, embers and the like. When there are too many, the oldest gives way.
#ifndef VIEW_PARTICLES_H
#define VIEW_PARTICLES_H

#include "view/shot.h"

// Speeds are in subpixels a tick. Each particle strays by up to `area` from `at` and by up to `scatter` from `speed`.
typedef struct Spray {
    ParticleKind kind;
    int count;
    Point area, speed, scatter;
    int delay; // the most ticks that one waits before it appears
} Spray;

void particles_spray(ViewState *view, Spray spray, Point at);
void particles_tick(ViewState *view);
void particles_draw(const Shot *shot);

#endif
