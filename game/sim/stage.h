// Which level he is in: starting it, walking or falling out of it, and the phases that lead to the next.
#ifndef SIM_STAGE_H
#define SIM_STAGE_H

#include "sim/context.h"

// Begins a level afresh, with him at its start.
void stage_begin(Sim *sim, const Level *level, Arrival arrival);
void stage_restart(Sim *sim);
// Passes him into the level that he has walked into, or restarts the one that he has fallen out of.
void stage_check_edges(Sim *sim);

// Ends play in this level, and banks its relic if he has taken it.
void stage_finish(Sim *sim, Phase phase);
void stage_tick_phase(Sim *sim);

// The nearest place where his box is free, or `near` itself when the level has none.
Point stage_free_spot(const Sim *sim, Point near);

#endif
