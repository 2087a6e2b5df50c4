// What is shown when nobody is playing: the title, the fall down the hole and the temple's sneeze.
#ifndef VIEW_SCENES_H
#define VIEW_SCENES_H

#include "view/shot.h"

// The age of PHASE_FINALE at which the view moves from inside the temple to the forest above it.
enum { FINALE_OUTSIDE = FINALE_WINDUP * 2 / 3 };

void scenes_preload(Gfx *gfx);
void scenes_draw_title(Gfx *gfx, uint32_t tick);
void scenes_draw_fall(const Shot *shot);
// The wanderer as the idol breathes him in, in world pixels.
void scenes_draw_inhaled(const Shot *shot);
// `age` counts from the start of the finale.
void scenes_draw_ending(const Shot *shot, int age, Point shake);

#endif
