// What the build generates with tools/typegen from the game's own `types.h`.
#ifndef ENGINE_CORE_TYPES_H
#define ENGINE_CORE_TYPES_H

#include "engine/core/reflect.h"

extern const Type type_of_GameState[], type_of_Shell[], type_of_Session[];

// Of the source files in the game's sim/ folder. Replays carry it, to tell when the rules have changed.
extern const unsigned long long rules_hash;

#endif
