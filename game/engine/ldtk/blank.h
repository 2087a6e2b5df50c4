// The world of a game that has no LDtk project: one empty level, the size of the view.
#ifndef ENGINE_LDTK_BLANK_H
#define ENGINE_LDTK_BLANK_H

#include "engine/ldtk/world.h"

World *world_blank(void);

#endif
