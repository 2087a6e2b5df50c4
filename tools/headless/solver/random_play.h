// Mashes the buttons tick by tick, to find what the solver's tidy moves would miss. It keeps every new position that
// it comes upon and plays on from those, so it gets far deeper than one long game would.
#ifndef TOOLS_HEADLESS_SOLVER_RANDOM_PLAY_H
#define TOOLS_HEADLESS_SOLVER_RANDOM_PLAY_H

#include "tools/headless/solver/search.h"

typedef struct RandomPlay {
    const Script *solution; // play also starts from each rest along it
    int moves;              // a win with fewer is a way round
    Mechanics taught;       // and so is a win without one of these
    int ticks;
    uint64_t seed;
} RandomPlay;

// Returns a way round the puzzle for the caller to free, or an empty script.
Script random_way_round(const Question *question, RandomPlay play);
// From 0 to limit - 1.
int random_pick(uint64_t *seed, int limit);

#endif
