// A failure put into words for the user. A function that can fail takes an Error and returns false or NULL.
#ifndef ENGINE_CORE_ERROR_H
#define ENGINE_CORE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Error {
    char text[1024];
} Error;

// Both return false, for `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
// Puts a place and ": " before the cause that is already there.
bool error_within(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
