// The part of sim_fit that undo needs as well.
#ifndef SIM_FIT_H
#define SIM_FIT_H

#include "sim/context.h"

// Mends what a Puzzle holds: where the entities and the wanderer are, and what his nose and weight refer to.
void fit_puzzle(Sim *sim);

#endif
