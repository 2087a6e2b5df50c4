// Advances the running state: from the player, a replay or the developer's loop.
#ifndef ENGINE_PLAY_H
#define ENGINE_PLAY_H

#include "engine/engine.h"

// Runs the ticks that this frame is due.
void play_frame(Engine *engine, const Controls *controls);
// Runs one tick on whichever input is next, and lets the presentation follow it.
void play_next_tick(Engine *engine);
// One tick, with all that is kept of it.
void play_tick(Engine *engine, Buttons held);
// Starts a level afresh, or with NULL a new game.
void play_start(Engine *engine, const Level *level);
// Takes the running state as the start of the play: the recording begins again, and a replay stops.
void play_anew(Engine *engine);
// Makes the state valid again after it, the code or the world has changed.
void play_fit(Engine *engine);

#endif
