// What drifts in the air by itself: leaves in the forest, motes in the temple, and the scent that he follows.
#ifndef VIEW_AMBIENCE_H
#define VIEW_AMBIENCE_H

#include "view/shot.h"

void ambience_tick(ViewState *view, const Player *player);
void ambience_draw(const Shot *shot);
// In screen pixels.
void ambience_draw_drift(Gfx *gfx, const char *look, Point camera, int clock);
// A ribbon of scent from `nose` to `source`, which drifts towards the nose as `flow` grows.
void ambience_draw_scent(Gfx *gfx, Point nose, Point source, int flow);

#endif
