// One step of the search. A flood visits every spot of one layout that he reaches without a puzzle move, and lists
// the ways on from there.
#ifndef TOOLS_HEADLESS_SOLVER_FLOOD_H
#define TOOLS_HEADLESS_SOLVER_FLOOD_H

#include "tools/headless/solver/search.h"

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

// What the floods so far have found. Those of one batch only read it.
typedef struct Knowledge {
    const Question *question;
    Route moves;
    Table ranks; // by position_key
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

Entry entry_new(const Question *question, const Run *run, int cost, Route route);
void entry_free(Entry *entry);
void flood_run(Flood *flood, const Knowledge *knowledge);

#endif
