// Puts a level's layers, its backdrop and all that is in it in order, back to front.
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "view/stage.h"

// The state's level, and during a slide those beside it.
void scenery_draw(const Stage *stage);
// The camera for the level's backdrop: zero at the bottom left, and with no jump between levels.
Point scenery_backdrop_camera(const GameState *state, const World *world, Point camera);

#endif
