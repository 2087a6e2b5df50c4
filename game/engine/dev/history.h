// Every state that the game has been in, for the last half hour at the least.
//
// Moments are numbered from 0, one for each tick or jump. They are stored in chunks: the type table, a whole state, and
// then each one's changed bytes. So the past is read, never simulated, and stays true whatever the code is now.
#ifndef ENGINE_DEV_HISTORY_H
#define ENGINE_DEV_HISTORY_H

#include "engine/core/buttons.h"
#include "engine/core/snapshot.h"

enum { HISTORY_BYTES = 56 << 20, HISTORY_CHUNK_LIMIT = 4096, HISTORY_MARK_LIMIT = 512 };

typedef enum MarkKind { MARK_NONE, MARK_RELOAD, MARK_FAULT, MARK_JUMP } MarkKind;

// Something happened between this moment and the next. The jumps of a loop are too many to mark.
typedef struct HistoryMark {
    MarkKind kind;
    uint32_t moment;
} HistoryMark;

typedef struct HistoryChunk {
    uint32_t first_moment, offset, end;
} HistoryChunk;

// Starts zeroed.
typedef struct History {
    uint32_t first, end; // the moments held are first to end - 1
    uint32_t first_chunk, end_chunk, mark_count;
    bool chunk_is_open;
    HistoryChunk chunks[HISTORY_CHUNK_LIMIT];
    HistoryMark marks[HISTORY_MARK_LIMIT];
    Type newest_type[TYPE_NODE_LIMIT], read_type[TYPE_NODE_LIMIT];
    Snapshot newest, read;
    uint8_t bytes[HISTORY_BYTES];
} History;

// Adds the state that `held` led to.
void history_add(History *history, Slot state, Buttons held);
// Adds a state that was put in place of the running one.
void history_add_jump(History *history, Slot state);
void history_mark(History *history, MarkKind kind);
// Forgets everything after this moment. Later reloads are still in force, so their marks move here.
void history_truncate(History *history, uint32_t moment);

// Gives a moment's state, migrated to the layout of `state`.
void history_read(History *history, uint32_t moment, Slot state);
// Gives the `count` inputs that followed a moment, or those up to a jump, and returns their number.
uint32_t history_inputs(const History *history, uint32_t moment, uint32_t count, Buttons *inputs);

#endif
