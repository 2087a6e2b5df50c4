// Where the solver's replays go.
#ifndef TOOLS_HEADLESS_SOLVER_REPLAY_FILE_H
#define TOOLS_HEADLESS_SOLVER_REPLAY_FILE_H

#include "engine/core/arena.h"
#include "engine/core/text.h"

typedef struct ReplayFolder {
    const char *path;  // NULL when no replays are wanted
    const char *world; // NULL for the game's own
} ReplayFolder;

// Room for the lines of one replay.
Text replay_file_draft(Arena *arena);
// Writes NAME + SUFFIX + ".replay".
bool replay_file_save(ReplayFolder folder, const char *name, const char *suffix, const Text *lines, Error *error);

#endif
