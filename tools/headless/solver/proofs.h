// What makes a solved chamber a good one. docs/levels.md says what each proof means.
#ifndef TOOLS_HEADLESS_SOLVER_PROOFS_H
#define TOOLS_HEADLESS_SOLVER_PROOFS_H

#include "tools/headless/solver/search.h"

typedef struct Claim {
    const Question *question;
    const Script *solution;
    int moves;
    int relic_moves; // -1 without a relic
    int random_ticks;
    uint64_t seed;
} Claim;

// Prints a line for each proof, with the moves of any solution that refutes it. The first of those is left in
// `refutation` for the caller to free. Returns whether they all hold.
bool prove(const Claim *claim, Script *refutation);

#endif
