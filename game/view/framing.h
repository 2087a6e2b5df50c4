// Where things are between two ticks. The camera and each thing's offset from it are rounded, not each on its own, so
// that what the camera follows keeps still on screen, and what keeps still in the world stays with the tiles.
#ifndef VIEW_FRAMING_H
#define VIEW_FRAMING_H

#include "sim/state.h"

// Where to draw what is `at` a place after the last tick, having `moved` on it. The camera is such a thing too.
Point framing_place(const GameState *state, int blend, Point at, Point moved);

#endif
