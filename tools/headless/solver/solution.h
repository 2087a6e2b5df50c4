// A solution as the buttons of each tick, as words, and as a replay.
#ifndef TOOLS_HEADLESS_SOLVER_SOLUTION_H
#define TOOLS_HEADLESS_SOLVER_SOLUTION_H

#include "engine/core/text.h"
#include "tools/headless/solver/search.h"

// Joins the route's steps into longer walks, and plays it. The caller frees the script.
Script solution_script(const Question *question, Route *route);
// Plays a script from the question's start, up to the tick on which the run is over.
void solution_play(const Question *question, const Script *script, Run *run);
// Prints a line for each puzzle move.
void solution_print_moves(const Question *question, const Script *script);
// Adds the lines of a replay that plays it and expects the next level, and returns the moment at which that begins.
Moment solution_add_replay(Text *out, const Question *question, const Script *script);

#endif
