// Whether an entity has been put where it can work. Only sim_check_world asks: the rules are safe wherever it is.
#ifndef SIM_ENTITIES_PLACING_H
#define SIM_ENTITIES_PLACING_H

#include "sim/entities/entity.h"

// Checks one of a level's freshly spawned entities against the cells, and against those before it.
bool placing_check(const World *world, const Level *level, const Entity *entities, int index, Error *error);

#endif
