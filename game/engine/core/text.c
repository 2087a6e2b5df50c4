#include "engine/core/text.h"

#include <stdarg.h>
#include <stdio.h>

Text text_in(char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (Text){buffer, capacity, 0, false};
}

void text_add(Text *text, const char *format, ...) {
    size_t room = text->capacity - text->length;
    va_list arguments;
    va_start(arguments, format);
    size_t wanted = (size_t)vsnprintf(text->data + text->length, room, format, arguments);
    va_end(arguments);
    text->cut |= wanted >= room;
    text->length += wanted < room ? wanted : room - 1;
}

void text_add_json_string(Text *text, const char *string, size_t limit) {
    text_add(text, "\"");
    for (size_t i = 0; i < limit && string[i]; i++) {
        unsigned char byte = (unsigned char)string[i];
        text_add(text, byte < ' ' ? "\\u%04x" : byte == '"' || byte == '\\' ? "\\%c" : "%c", byte);
    }
    text_add(text, "\"");
}

void text_truncate(Text *text, size_t length) {
    text->length = length;
    text->data[length] = '\0';
}
