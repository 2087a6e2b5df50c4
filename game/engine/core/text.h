// Builds a string in a buffer that the caller owns. It is always terminated; what doesn't fit is cut, and `cut` says
// so.
#ifndef ENGINE_CORE_TEXT_H
#define ENGINE_CORE_TEXT_H

#include "engine/core/error.h"

#include <stddef.h>

typedef struct Text {
    char *data;
    size_t capacity, length;
    bool cut;
} Text;

Text text_in(char *buffer, size_t capacity);
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2);
// Adds at most `limit` bytes of `string` as a JSON string, with its quotes.
void text_add_json_string(Text *text, const char *string, size_t limit);
void text_truncate(Text *text, size_t length);

#endif
