// Climbing. He is on a ladder while the middle column of his box is.
#ifndef SIM_LADDER_H
#define SIM_LADDER_H

#include "sim/context.h"

// Starts ACTION_CLIMB if up or down is held and a ladder leads that way.
void ladder_try_grab(Sim *sim);
void ladder_climb(Sim *sim);

#endif
