// Levels as text. docs/levels.md describes the format.
#ifndef TOOLS_LEVEL_TEXT_TEXT_H
#define TOOLS_LEVEL_TEXT_TEXT_H

#include "tools/level_text/project.h"

#include <stdio.h>

bool text_print(FILE *out, const cJSON *project, const cJSON *level, Error *error);
// Applies a file of one or more levels to the project and bakes them. What the file doesn't mention stays as it is.
// After a failure, which names the line, the project is half changed and not to be saved.
bool text_apply(cJSON *project, const char *path, Error *error);

#endif
