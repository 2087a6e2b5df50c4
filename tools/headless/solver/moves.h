// The solver's repertoire. A move works the buttons as a player would, watching the wanderer, and takes him from one
// rest to the next. It knows what he is trying to do, and nothing of what the rules make of it.
#ifndef TOOLS_HEADLESS_SOLVER_MOVES_H
#define TOOLS_HEADLESS_SOLVER_MOVES_H

#include "tools/headless/solver/run.h"

typedef enum MoveKind {
    MOVE_WALK, // along the ground, and perhaps off its edge
    MOVE_CLIMB,
    MOVE_PUSH,
    MOVE_NOSE,
    MOVE_STEP_OFF, // off the nearest edge, steering as he falls
    MOVE_JUMP,
    MOVE_HOP,
    MOVE_GRAB, // a jump that catches a ladder
    MOVE_DROP_THROUGH,
    // The daring ones take skill, so no level may need them, and none may be cut short by them.
    MOVE_LEAP,      // a running jump from the very edge
    MOVE_LATE_LEAP, // the same, on the last tick of coyote time
    MOVE_TUCK,      // off the edge and back in underneath
    MOVE_WAIT,
} MoveKind;

typedef struct Move {
    uint8_t kind;
    int16_t reach; // the tiles to the right that he aims for, or down for a climb
} Move;

typedef LIST(Move) Route;

// Every move worth trying from a rest. Those that go to the next tile come first, and there are this many of them.
enum { SHORT_MOVE_COUNT = 4 };
Route moves_to_try(bool daring);

bool move_needs_edge(Move move);
// The columns, counted from his own, in which anything can get in the move's way.
void move_columns(Move move, int *left, int *right);

// Returns false if he is hurt or the move makes no sense here. Otherwise he is at rest, or the run is over.
bool move_play(Run *run, Move move);
bool route_play(Run *run, const Move *moves, int count);

#endif
