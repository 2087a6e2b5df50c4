// Puzzle moves and the way back from them. A move lasts from its first effect until he has footing and all is still.
#ifndef SIM_UNDO_H
#define SIM_UNDO_H

#include "sim/context.h"

Puzzle undo_capture(const Sim *sim);
// Begins a move that undo takes back to `before`, or to the present. Within a move they do nothing.
void undo_record(Sim *sim, const Puzzle *before);
void undo_record_now(Sim *sim);
// At the end of a tick: notices drops and whatever his weight set moving, ends moves, and keeps `safe`.
void undo_watch(Sim *sim);
void undo_forget(GameState *state);

// Back by one move, or to the level's start.
void undo_step(Sim *sim);
// Back to the last safe moment.
void undo_respawn(Sim *sim);

#endif
