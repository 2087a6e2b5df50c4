// The files that play leaves behind: replays, screenshots and the state on exit.
#ifndef ENGINE_CAPTURE_H
#define ENGINE_CAPTURE_H

#include "engine/engine.h"

// These two go into the save folder under a new name, which a notice gives.
void capture_level_replay(Engine *engine);
void capture_screenshot(Engine *engine);

// Call before the recorder begins anew: with --record, the play so far goes into a numbered file.
void capture_finish_part(Engine *engine);
// Writes what --record and --state-out ask for.
bool capture_on_exit(Engine *engine);
// Allocates nothing and runs no tick. Returns the replay's path, or NULL.
const char *capture_crash(Engine *engine);

#endif
