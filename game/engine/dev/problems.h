// The panel that says, over the game, what is broken: a fault, a build or a data file.
#ifndef ENGINE_DEV_PROBLEMS_H
#define ENGINE_DEV_PROBLEMS_H

#include "engine/engine.h"

#define PROBLEM_PANEL_COLOR 0x24121cffu

typedef enum Problem { PROBLEM_SHADER, PROBLEM_ASSET, PROBLEM_LEVEL, PROBLEM_COUNT } Problem;

// Logs `error KIND cause` and shows it, until this is called for that kind with NULL.
void dev_problem(Engine *engine, Problem kind, const char *cause);

#endif
