// The look of each kind of entity. A kind with no entry in things.c is drawn with its editor tile.
#ifndef VIEW_THINGS_H
#define VIEW_THINGS_H

#include "view/shot.h"

// Behind the terrain go light, doors and chains. The rest goes in front of it, and behind the wanderer.
typedef enum ThingDepth { THINGS_BEHIND, THINGS_IN_FRONT, THING_DEPTH_COUNT } ThingDepth;

void things_draw(const Shot *shot, ThingDepth depth);

#endif
