// How the picture answers what happens: particles, shake and a wobble of the nose.
#ifndef VIEW_REACTIONS_H
#define VIEW_REACTIONS_H

#include "view/shot.h"

void reactions_tick(ViewState *view, const GameState *state, const World *world);

#endif
