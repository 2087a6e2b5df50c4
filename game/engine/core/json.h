// cJSON trees that live in an arena: release the arena, and never call cJSON_Delete on them.
// A byte order mark is skipped, and a syntax error names its line and column.
#ifndef ENGINE_CORE_JSON_H
#define ENGINE_CORE_JSON_H

#include "engine/core/arena.h"
#include "engine/core/error.h"

#include <cjson/cJSON.h>

cJSON *json_parse(const char *text, size_t size, Arena *arena, Error *error);
cJSON *json_load(const char *path, size_t limit, Arena *arena, Error *error);

#endif
