#include "engine/core/json.h"

#include "engine/core/file.h"

#include <ctype.h>
#include <stdio.h>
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

static const char *json_skip_mark(const char *text, const char *end) {
    return end - text >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

bool json_error_at(const char *text, const char *at, const char *cause, Error *error) {
    int line = 1, column = 1;
    for (text = json_skip_mark(text, at); text < at; text++) {
        bool continues_letter = (*text & 0xc0) == 0x80;
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + !continues_letter;
    }
    return error_set(error, "line %d, column %d: %s", line, column, cause);
}

typedef struct JsonOutline {
    size_t values;
    int open_brackets;
    bool in_string; // at the end
} JsonOutline;

static JsonOutline json_outline(const char *at, const char *end) {
    JsonOutline outline = {.values = 1};
    for (; at < end && outline.values <= JSON_MAX_VALUES; at++) {
        if (*at == '"') {
            outline.in_string = !outline.in_string;
        } else if (outline.in_string) {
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

static bool json_is_merge_marker(const char *line, const char *end) {
    return end - line >= 7 &&
           (!memcmp(line, "<<<<<<<", 7) || !memcmp(line, "=======", 7) || !memcmp(line, ">>>>>>>", 7));
}

// Where it finds a letter or a brace instead of a key, cJSON stops one byte late.
static const char *json_true_fault(const char *text, const char *at) {
    if (at == text || !(isalpha((unsigned char)at[-1]) || at[-1] == '\'' || at[-1] == '}'))
        return at;
    const char *before = at - 1;
    while (before > text && (unsigned char)before[-1] <= ' ')
        before--;
    return at - (before > text && (before[-1] == ',' || (before[-1] == '{' && at[-1] != '}')));
}

static bool json_is_cut_short(const char *text, const char *at, const char *end) {
    JsonOutline whole = json_outline(text, end);
    bool stops_in_last_string = whole.in_string && json_outline(text, at).in_string;
    return whole.open_brackets > 0 && (stops_in_last_string || !memchr(at + 1, '}', (size_t)(end - at - 1)));
}

static void json_unexpected(const char *text, const char *at, const char *end, Error *error) {
    int length = 1;
    while (isalpha((unsigned char)*at) && at + length < end && length < 20 && isalpha((unsigned char)at[length]))
        length++;
    char cause[64];
    snprintf(cause, sizeof cause,
             isgraph((unsigned char)*at) ? "this is not valid JSON: unexpected %.*s" : "this is not valid JSON", length,
             at);
    json_error_at(text, at, cause, error);
}

static void json_explain(const char *text, const char *at, const char *end, Error *error) {
    const char *line = at;
    while (line > text && line[-1] != '\n')
        line--;
    if (json_skip_space(text, end) == end)
        error_set(error, "the file is empty");
    else if (json_is_merge_marker(line, end))
        json_error_at(text, line, "a merge conflict marker is left in the file", error);
    else if (json_is_cut_short(text, at, end))
        json_error_at(text, end, "the JSON is cut short", error);
    else
        json_unexpected(text, json_true_fault(text, at), end, error);
}

cJSON *json_parse(const char *text, size_t size, Arena *arena, Error *error) {
    const char *at, *end = text + size;
    text = json_skip_mark(text, end);
    if (size > JSON_MAX_VALUES && json_outline(text, end).values > JSON_MAX_VALUES) {
        error_set(error, "the JSON holds more than the limit of %d values", JSON_MAX_VALUES);
        return NULL;
    }
    cJSON *root = json_parse_value(text, (size_t)(end - text), arena, &at);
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
