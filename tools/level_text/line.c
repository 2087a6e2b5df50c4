#include "tools/level_text/line.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_LIMIT = 1024, NUMBER_LIMIT = 100000000 };

static const char SPACES[] = " \t";
static const char WORD_ENDS[] = " \t\r\n=[]\"";

// Moves on to the next word, and returns false when there is none.
static bool skip_spaces(const char **text) {
    *text += strspn(*text, SPACES);
    return **text != '\0' && strncmp(*text, "//", 2) != 0;
}

static cJSON *parse_word(const char **text, Error *error) {
    if (**text == '"') {
        cJSON *quoted = cJSON_ParseWithOpts(*text, text, false);
        if (!quoted)
            error_set(error, "a quoted text is not closed, or has a bad escape");
        return quoted;
    }
    size_t length = strcspn(*text, WORD_ENDS);
    if (length == 0 || length >= WORD_LIMIT) {
        error_set(error, "expected a word of 1 to %d characters at \"%.20s\"", WORD_LIMIT - 1, *text);
        return NULL;
    }
    char word[WORD_LIMIT];
    snprintf(word, sizeof word, "%.*s", (int)length, *text);
    *text += length;
    return strcmp(word, "null") == 0 ? cJSON_CreateNull() : cJSON_CreateString(word);
}

static bool parse_list(const char **text, cJSON *list, Error *error) {
    for (++*text; skip_spaces(text);) {
        if (**text == ']') {
            ++*text;
            return true;
        }
        if (!cJSON_AddItemToArray(list, parse_word(text, error)))
            return false;
    }
    return error_set(error, "a list lacks its ]");
}

static bool parse_setting(const char **text, const char *name, cJSON *settings, Error *error) {
    if (member(settings, name))
        return error_set(error, "%s is set twice", name);
    if (**text == '[')
        return parse_list(text, cJSON_AddArrayToObject(settings, name), error);
    return cJSON_AddItemToObject(settings, name, parse_word(text, error));
}

cJSON *line_parse(const char *text, Error *error) {
    cJSON *line = cJSON_CreateObject();
    cJSON *words = cJSON_AddArrayToObject(line, "words"), *settings = cJSON_AddObjectToObject(line, "settings");
    bool ok = true;
    while (ok && skip_spaces(&text)) {
        cJSON *word = parse_word(&text, error);
        if (word && *text == '=') {
            text++;
            ok = parse_setting(&text, text_of(word), settings, error);
            cJSON_Delete(word);
        } else {
            ok = cJSON_AddItemToArray(words, word);
        }
    }
    if (ok)
        return line;
    cJSON_Delete(line);
    return NULL;
}

void line_print_value(FILE *out, const char *text) {
    size_t length = strlen(text);
    if (length > 0 && length < WORD_LIMIT && strcspn(text, WORD_ENDS) == length && strcmp(text, "null") != 0 &&
        strncmp(text, "//", 2) != 0) {
        fputs(text, out);
        return;
    }
    cJSON *string = cJSON_CreateString(text);
    char *quoted = cJSON_PrintUnformatted(string);
    fputs(quoted, out);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

bool line_numbers(const char *text, char separator, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char digits[32], *end; // a copy, or strtod would take "0x10" for one number
        size_t length = strspn(text, "+-.0123456789e");
        snprintf(digits, sizeof digits, "%.*s", (int)length, text);
        numbers[i] = strtod(digits, &end);
        if (length == 0 || end != digits + length || text[length] != (i + 1 < count ? separator : '\0'))
            return false;
        if (fabs(numbers[i]) > (count == 1 ? 1e15 : NUMBER_LIMIT))
            return false;
        text += length + 1;
    }
    return true;
}

bool line_whole_numbers(const char *text, char separator, int *numbers, int count) {
    double read[4];
    if (!line_numbers(text, separator, read, count))
        return false;
    for (int i = 0; i < count; i++) {
        if (read[i] != trunc(read[i]) || fabs(read[i]) > INT32_MAX)
            return false;
        numbers[i] = (int)read[i];
    }
    return true;
}
