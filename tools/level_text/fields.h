// The fields of a level or an entity (the holder). The editor reads only `realEditorValues` and games only `__value`,
// so both are written. `labels` is a JSON object from the labels used in a text to the iids that they stand for.
#ifndef TOOLS_LEVEL_TEXT_FIELDS_H
#define TOOLS_LEVEL_TEXT_FIELDS_H

#include "tools/level_text/project.h"

#include <stdio.h>

// Gives every field its default.
void fields_reset(const cJSON *project, cJSON *holder, const cJSON *definitions);
// Sets the fields that a line's settings name.
bool fields_set(const cJSON *project, cJSON *holder, const cJSON *definitions, const cJSON *settings,
                const cJSON *labels, Error *error);
// Prints " Name=value" for each field that doesn't have its default.
void fields_print(FILE *out, const cJSON *holder, const cJSON *labels);

// The colour that the holder has in the editor: a field's, or else `fallback`, which is "#rrggbb".
int fields_color(const cJSON *project, const cJSON *holder, const cJSON *definitions, const char *fallback);
// Returns -1 unless the text is "#rrggbb".
int color_from_text(const char *text);
cJSON *color_to_json(int color);

#endif
