// One step of the search. A position is a layout (where the blocks and lifts are, and what his nose holds) and a spot
// in it. A flood visits every spot that he reaches for free, and lists the ways on to other layouts and higher costs.
#ifndef TOOLS_HEADLESS_SOLVER_FLOOD_H
#define TOOLS_HEADLESS_SOLVER_FLOOD_H

#include "tools/headless/solver/search.h"

typedef struct Spot {
    int32_t x, y;
    uint32_t on;
    int16_t climbing, lift;
} Spot;

typedef struct Position {
    uint64_t layout;
    Spot spot;
} Position;

typedef struct Change {
    uint32_t index, word;
} Change;

// A position that waits to be flooded from.
typedef struct Entry {
    Position position;
    int cost, order;
    bool won;
    Route route;
    LIST(Change) changes; // its moment, as the few words that differ from the question's start
} Entry;

typedef LIST(Entry) Entries;

// Where a move led that disturbed nothing. The same move among the same nearby things is not played again if that
// leads to a known position, which saves nine ticks in ten.
typedef struct Memo {
    uint64_t situation;
    bool failed;
    int cost;
    Spot to; // `on` holds the bits that changed
} Memo;

typedef LIST(Memo) Memos;

// What the floods so far have found. Those of one batch only read it.
typedef struct Knowledge {
    const Question *question;
    Route moves;
    Table ranks; // by position_key
    Table memo_indices;
    Memos memos;
} Knowledge;

typedef struct Flood {
    const Entry *starts; // all of one layout and cost
    int start_count;
    Table ranks;
    Entries found;
    Memos memos;
} Flood;

// Lower is better: by cost, and then visited before waiting.
static inline int32_t rank_of(int cost, bool waiting) {
    return cost * 2 + waiting;
}

Position position_of(const Run *run);
uint64_t position_key(Position position);
Entry entry_new(const Question *question, const Run *run, int cost, Route route);
void entry_free(Entry *entry);
void flood_run(Flood *flood, const Knowledge *knowledge);

#endif
