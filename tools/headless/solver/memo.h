// Remembers where moves led that left the layout alone. The same move from the same spot, with the same things in
// its way, is not played again if that would lead to a known position. Every new position is still played to.
#ifndef TOOLS_HEADLESS_SOLVER_MEMO_H
#define TOOLS_HEADLESS_SOLVER_MEMO_H

#include "tools/headless/solver/moves.h"
#include "tools/headless/solver/position.h"

typedef struct Memo {
    uint64_t situation;
    bool played;
    int cost;
    Mechanics used;
    Spot to; // `on` holds the bits that changed
} Memo;

typedef LIST(Memo) Memos;

// Starts zeroed, and serves every search of one level.
typedef struct MemoBook {
    Table indices;
    Memos memos;
} MemoBook;

const Memo *memo_find(const MemoBook *book, uint64_t situation);
void memo_add(MemoBook *book, Memo memo);
void memo_book_free(MemoBook *book);

typedef struct Obstacle {
    Rect box;
    uint64_t hash;
} Obstacle;

// What the moves from one spot may run into.
typedef struct Surroundings {
    int column;
    uint64_t spot_hash;
    Obstacle obstacles[ENTITY_LIMIT];
    int count;
} Surroundings;

void surroundings_read(Surroundings *around, const GameState *state, Spot spot);
uint64_t surroundings_situation(const Surroundings *around, Move move);

#endif
