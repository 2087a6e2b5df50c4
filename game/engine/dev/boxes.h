// Collision boxes: the level's cells, and the colliders that the game lists.
#ifndef ENGINE_DEV_BOXES_H
#define ENGINE_DEV_BOXES_H

#include "engine/engine.h"

// The part of the state of the smallest collider at a point of the world, or NULL.
const void *boxes_pick(const Engine *engine, Point point);
// Under the game's camera. The collider whose part of the state is `chosen` always shows.
void boxes_draw(const Engine *engine, bool shows_all, const void *chosen);

#endif
