// cJSON trees that live in an arena: release the arena, and never call cJSON_Delete on them.
// A byte order mark is skipped, and a syntax error names its line and column.
#ifndef ENGINE_CORE_JSON_H
#define ENGINE_CORE_JSON_H

#include "engine/core/arena.h"
#include "engine/core/error.h"

#include <cjson/cJSON.h>

// A value takes 2 bytes of text and 64 of memory, so the size of a file is not limit enough.
enum { JSON_MAX_VALUES = 16 * 1000 * 1000 };

cJSON *json_parse(const char *text, size_t size, Arena *arena, Error *error);
cJSON *json_load(const char *path, size_t limit, Arena *arena, Error *error);

// Parses the one value that `text` starts with. `end` is where it ends, or where the syntax fails.
cJSON *json_parse_value(const char *text, size_t size, Arena *arena, const char **end);
// Sets an error that starts with the line and column of `at`, and returns false.
bool json_error_at(const char *text, const char *at, const char *cause, Error *error);

#endif
