// Finds a way out of a level with the fewest puzzle moves. The result doesn't depend on the number of threads.
#ifndef TOOLS_HEADLESS_SOLVER_SEARCH_H
#define TOOLS_HEADLESS_SOLVER_SEARCH_H

#include "tools/headless/solver/memo.h"

enum { JOB_LIMIT = 64 };

typedef struct Question {
    const World *world;
    const Level *level;
    Moment start;
    MemoBook *book;
    bool wants_relic;
    bool daring; // try the daring moves too
    Mechanics banned;
    int move_limit;     // 0 for none; otherwise only solutions with fewer moves count
    int position_limit; // the search gives up beyond this
    int jobs;
} Question;

typedef enum Verdict { VERDICT_SOLVED, VERDICT_NO_SOLUTION, VERDICT_GAVE_UP } Verdict;

typedef struct Answer {
    Verdict verdict;
    int moves; // of the solution; after giving up, there is none with fewer
    int positions;
    Route route; // for the caller to free
} Answer;

// Shows its progress when stderr is a terminal.
Answer search(const Question *question);
// A run at the question's start.
void question_begin(const Question *question, Run *run);
bool question_is_answered(const Question *question, const Run *run);

#endif
