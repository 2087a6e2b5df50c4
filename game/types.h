// Brings together the three structs that the type tables describe.
#ifndef GAME_TYPES_H
#define GAME_TYPES_H

#include "engine/session.h"
#include "sim/state.h"
#include "ui/ui.h"

#endif
