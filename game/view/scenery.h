// Puts a level's layers, its backdrop and all that is in it in order, back to front.
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "view/shot.h"

void scenery_preload(Gfx *gfx, const World *world);
// The state's level, and during a slide those beside it.
void scenery_draw(const Shot *shot);
// The camera for the level's backdrop: zero at the bottom left, and with no jump between levels.
Point scenery_backdrop_camera(const GameState *state, const World *world, Point camera);

#endif
