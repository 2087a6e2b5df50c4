// Seeded input that is somewhat like a player's: buttons are held for a while, and mostly those that move him.
#ifndef TESTS_SUPPORT_RANDOM_PLAY_H
#define TESTS_SUPPORT_RANDOM_PLAY_H

#include "engine/core/buttons.h"
#include "engine/ldtk/world.h"

// Never skips a level.
void random_play(uint64_t seed, Buttons *inputs, int count);
// The level with the most entities.
const Level *fullest_level(const World *world);

#endif
