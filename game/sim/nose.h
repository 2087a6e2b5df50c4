// The nose button: sniffs, sneezes, the air that they move, and the recoil.
#ifndef SIM_NOSE_H
#define SIM_NOSE_H

#include "sim/context.h"

// Starts a sniff or a sneeze, by what the nose holds.
void nose_begin(Sim *sim);
// Plays ACTION_SNIFF, ACTION_SNEEZE and ACTION_RECOIL.
void nose_tick(Sim *sim);
// Where a breath would go now, in level pixels.
AirPath nose_air_path(const Sim *sim);

#endif
