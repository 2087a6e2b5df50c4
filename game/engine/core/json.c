#include "engine/core/json.h"

#include "engine/core/file.h"

#include <string.h>

// cJSON's hooks take no context. This is set only during a parse, so there is nothing for a reload to lose.
static Arena *json_hooked_arena;

static void *json_allocate(size_t size) {
    return arena_alloc(json_hooked_arena, size);
}

static void json_keep(void *memory) {
    (void)memory;
}

cJSON *json_parse_value(const char *text, size_t size, Arena *arena, const char **end) {
    json_hooked_arena = arena;
    cJSON_InitHooks(&(cJSON_Hooks){json_allocate, json_keep});
    *end = text;
    cJSON *value = cJSON_ParseWithLengthOpts(text, size, end, false);
    cJSON_InitHooks(NULL);
    json_hooked_arena = NULL;
    return value;
}

cJSON *json_parse(const char *text, size_t size, Arena *arena, Error *error) {
    const char *end;
    cJSON *root = json_parse_value(text, size, arena, &end);
    while (root && end < text + size && (unsigned char)*end <= ' ')
        end++;
    if (root && end == text + size)
        return root;
    int line = 1, column = 1;
    for (const char *letter = text; letter < end; letter++) {
        line += *letter == '\n';
        column = *letter == '\n' ? 1 : column + ((*letter & 0xc0) != 0x80);
    }
    error_set(error, "line %d, column %d: this is not valid JSON", line, column);
    return NULL;
}

cJSON *json_load(const char *path, size_t limit, Arena *arena, Error *error) {
    size_t size;
    const char *text = file_read(path, limit, arena, &size, error);
    cJSON *root = text ? json_parse(text, size, arena, error) : NULL;
    if (text && !root)
        error_within(error, "%s", path);
    return root;
}
