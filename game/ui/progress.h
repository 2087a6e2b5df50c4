// How far the player has come, and progress.json. Only a new game takes anything away from it.
//
// The file names a level by its LDtk iid, or by its name when no level has that iid, so levels can be added, renamed
// and reordered.
#ifndef UI_PROGRESS_H
#define UI_PROGRESS_H

#include "engine/game.h"
#include "sim/state.h"

enum { VISIT_LIMIT = 128 };

typedef struct Visit {
    uint32_t level; // its key
    bool relic;
} Visit;

typedef struct Progress {
    uint32_t current; // the key of the level last entered
    int32_t ticks, moves;
    int32_t visit_count; // 0 until a game has been started
    Visit visits[VISIT_LIMIT];
    bool writable;
} Progress;

void progress_load(Progress *progress, Engine *engine);
// Takes in the running game's level, totals and relics, and saves.
void progress_record(Progress *progress, Engine *engine);
// Starts a level with the totals and relics so far. With no level it is a new game, and those are forgotten.
void progress_play(Progress *progress, Engine *engine, const Level *level);

// NULL for a level that hasn't been reached.
const Visit *progress_visit(const Progress *progress, uint32_t level);
// Where to continue, or NULL. If that level has been removed, it is the last one reached.
const Level *progress_level(const Progress *progress, const World *world);

#endif
