// Moves a value from one layout to another, by field name.
//
// New fields and items are zero. Numbers that no longer fit are clamped, and enums go by the names of their constants.
#ifndef ENGINE_CORE_MIGRATE_H
#define ENGINE_CORE_MIGRATE_H

#include "engine/core/reflect.h"
#include "engine/core/text.h"

// The two must not overlap.
void migrate(Slot to, Slot from);
// Adds the fields added, dropped and converted, as in "added player.coins; dropped score".
void migrate_describe(Text *text, const Type *to, const Type *from);

#endif
