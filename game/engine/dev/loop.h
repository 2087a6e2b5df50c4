// The input loop: a starting state and the input after it, played for ever under whatever the code is now.
#ifndef ENGINE_DEV_LOOP_H
#define ENGINE_DEV_LOOP_H

#include "engine/core/snapshot.h"
#include "engine/engine.h"

enum { LOOP_TICK_LIMIT = 30 * 60 * TICKS_PER_SECOND };

typedef enum LoopMode { LOOP_OFF, LOOP_MARKED, LOOP_PLAYING } LoopMode;

typedef struct Loop {
    LoopMode mode;
    uint32_t marked_moment, count, position;
    Snapshot start;
    Buttons inputs[LOOP_TICK_LIMIT];
} Loop;

// Marks the start, closes the loop or clears it, in turn.
void loop_advance_mode(Engine *engine);
// Runs the loop's next tick. False when no loop is playing.
bool loop_tick(Engine *engine);
// Follows the timeline back by some ticks, to `moment`.
void loop_rewind(Loop *loop, uint32_t ticks, uint32_t moment);
void loop_draw(const Engine *engine);

#endif
