// The look of each kind of entity. A kind with no entry in things.c is drawn with its editor tile.
#ifndef VIEW_THINGS_H
#define VIEW_THINGS_H

#include "view/shot.h"

typedef enum ThingDepth {
    THINGS_BEHIND,   // behind the terrain: light, doors and chains
    THINGS_ON_WALLS, // what may be set into the terrain, and what blocks pass in front of
    THINGS_IN_FRONT,
    THING_DEPTH_COUNT,
} ThingDepth;

void things_draw(const Shot *shot, ThingDepth depth);

#endif
