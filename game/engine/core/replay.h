// Reads and plays the text replays that docs/testing.md describes.
//
//     replay_start(replay, world, state, &error);
//     while (replay_next(replay, &cursor, world, state, &held, &error) == REPLAY_TICK) game->tick(state, world, held);
//
// Every error starts with `file:line`.
#ifndef ENGINE_CORE_REPLAY_H
#define ENGINE_CORE_REPLAY_H

#include "engine/core/reflect.h"
#include "engine/game.h"

enum { REPLAY_BYTE_LIMIT = 64 << 20, REPLAY_LINE_LIMIT = 2000000, REPLAY_TICK_LIMIT = 100000000 };

typedef enum StepKind { STEP_INPUT, STEP_CHECK, STEP_EXPECT_LEVEL, STEP_EXPECT_HASH, STEP_EXPECT_FIELD } StepKind;

// An expectation holds when the order of the found and the expected value is among its bits.
enum { ORDER_LESS = 1, ORDER_SAME = 2, ORDER_MORE = 4 };

typedef struct ReplayStep {
    StepKind kind;
    int line;
    uint32_t ticks;
    Buttons held;
    unsigned orders;
    const char *subject, *comparison, *expected;
    Number number; // what `expected` says, or a hash
} ReplayStep;

typedef struct Replay {
    const Game *game;
    const char *path;
    const char *world_path, *level; // NULL where the file names none
    const struct cJSON *state;
    int level_line, state_line;
    bool is_recorded;
    uint64_t recorded_rules, recorded_levels;
    const ReplayStep *steps;
    int step_count;
    Arena memory;
} Replay;

Replay *replay_load(const Game *game, const char *path, Error *error);
Replay *replay_parse(const Game *game, const char *path, const char *text, size_t size, Error *error);
void replay_free(Replay *replay);

// "rules", "levels" or "rules and levels" when it was recorded with other ones, else NULL.
const char *replay_differences(const Replay *replay, const World *world);
bool replay_start(const Replay *replay, const World *world, void *state, Error *error);

// Starts zeroed.
typedef struct ReplayCursor {
    int32_t step;
    uint32_t ticks_into_step, ticks, last_good_check;
    bool diverged;
} ReplayCursor;

// After REPLAY_FAILED and REPLAY_NOTE, which fill the error, the next call goes on with the next line.
typedef enum ReplayStatus { REPLAY_TICK, REPLAY_END, REPLAY_FAILED, REPLAY_NOTE } ReplayStatus;

// Checks what is due, and gives the buttons for the next tick.
ReplayStatus replay_next(const Replay *replay, ReplayCursor *cursor, const World *world, const void *state,
                         Buttons *held, Error *error);

#endif
