// One line of a level's text: `plain words Name=value Name="quoted value" Name=[a list] // a comment`.
#ifndef TOOLS_LEVEL_TEXT_LINE_H
#define TOOLS_LEVEL_TEXT_LINE_H

#include "tools/level_text/project.h"

#include <stdio.h>

// Returns {"words": [...], "settings": {...}} for the caller to delete. A value is a string, null, or a list of those.
cJSON *line_parse(const char *text, Error *error);
// Prints a string so that line_parse reads it back as one value.
void line_print_value(FILE *out, const char *text);
// Reads exactly `count` numbers with `separator` between them, as in "3,4.5" or "640x360".
bool line_numbers(const char *text, char separator, double *numbers, int count);
bool line_whole_numbers(const char *text, char separator, int *numbers, int count);

#endif
