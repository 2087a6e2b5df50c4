// Keeps the input of the play so far, and writes it as a replay.
//
// It stores two starting states, and for each tick the buttons and a footprint: a digest of where the player was. The
// hashes are made when writing, by playing it all again. Other footprints or another last state then show that a reload
// or an edit has made the play impossible to repeat.
#ifndef ENGINE_CORE_RECORDER_H
#define ENGINE_CORE_RECORDER_H

#include "engine/core/snapshot.h"
#include "engine/core/text.h"
#include "engine/game.h"

enum { RECORDER_TICK_LIMIT = 8 * 60 * 60 * TICKS_PER_SECOND };

typedef struct RecordStart {
    uint32_t tick;
    Snapshot state;
} RecordStart;

typedef struct Recorder {
    RecordStart whole, level;
    uint32_t count;
    Buttons inputs[RECORDER_TICK_LIMIT]; // the one at `count` is set before its tick runs, in case that crashes
    uint8_t footprints[RECORDER_TICK_LIMIT];
} Recorder;

void recorder_begin(Recorder *recorder, const void *state);
void recorder_end_tick(Recorder *recorder, Probe probe);
void recorder_enter_level(Recorder *recorder, const void *state);
// Forgets the last ticks; `state` is where play goes on from.
void recorder_rewind(Recorder *recorder, uint32_t ticks, const void *state);

typedef struct Recording {
    const Game *game;
    const World *world;
    const char *world_path; // NULL for the game's own
    const void *start;
    const Buttons *inputs;
    uint32_t count;
    const void *end;           // the state that the play reached; NULL writes no hashes and runs no ticks
    const uint8_t *footprints; // may be NULL
} Recording;

// Allocates nothing; `scratch` is room for a state. Returns whether the replay repeats the play.
bool recording_write(const Recording *recording, Text *text, void *scratch);
bool recording_save(const Recording *recording, const char *path, bool *exact, Error *error);

#endif
