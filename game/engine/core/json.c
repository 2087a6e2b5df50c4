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

bool json_error_at(const char *text, const char *at, const char *cause, Error *error) {
    int line = 1, column = 1;
    if (at - text >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0)
        text += 3;
    for (; text < at; text++) {
        bool continues_letter = (*text & 0xc0) == 0x80;
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + !continues_letter;
    }
    return error_set(error, "line %d, column %d: %s", line, column, cause);
}

typedef struct JsonOutline {
    size_t values;
    int open_brackets;
} JsonOutline;

static JsonOutline json_outline(const char *at, const char *end) {
    JsonOutline outline = {1, 0};
    for (bool in_string = false; at < end && outline.values <= JSON_MAX_VALUES; at++) {
        if (*at == '"') {
            in_string = !in_string;
        } else if (in_string) {
            at += *at == '\\' && at + 1 < end;
        } else {
            bool opens = *at == '[' || *at == '{';
            outline.values += opens || *at == ',';
            outline.open_brackets += opens - (*at == ']' || *at == '}');
        }
    }
    return outline;
}

static const char *json_skip_space(const char *at, const char *end) {
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static void json_explain(const char *text, const char *at, const char *end, Error *error) {
    const char *line = at;
    while (line > text && line[-1] != '\n')
        line--;
    if (json_skip_space(text, end) == end)
        error_set(error, "the file is empty");
    else if (end - line >= 7 &&
             (!memcmp(line, "<<<<<<<", 7) || !memcmp(line, "=======", 7) || !memcmp(line, ">>>>>>>", 7)))
        json_error_at(text, line, "a merge conflict marker is left in the file", error);
    else if (json_outline(text, end).open_brackets > 0 && !memchr(at + 1, '}', (size_t)(end - at - 1)))
        json_error_at(text, end, "the JSON is cut short", error);
    else
        json_error_at(text, at, "this is not valid JSON", error);
}

cJSON *json_parse(const char *text, size_t size, Arena *arena, Error *error) {
    const char *at, *end = text + size;
    if (size > JSON_MAX_VALUES && json_outline(text, end).values > JSON_MAX_VALUES) {
        error_set(error, "the JSON holds more than the limit of %d values", JSON_MAX_VALUES);
        return NULL;
    }
    cJSON *root = json_parse_value(text, size, arena, &at);
    if (root)
        at = json_skip_space(at, end);
    if (root && at == end)
        return root;
    json_explain(text, at, end, error);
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
