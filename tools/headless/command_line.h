// The options and the exit status of the tools.
#ifndef TOOLS_HEADLESS_COMMAND_LINE_H
#define TOOLS_HEADLESS_COMMAND_LINE_H

#include "engine/core/error.h"

enum { EXIT_BAD_INPUT = 1, EXIT_WRONG_CALL = 2 };

// `name` has its dashes. `--name VALUE` or `--name=VALUE` sets `value`; an option without `value` sets `flag`. A list
// ends with {0}.
typedef struct Option {
    const char *name;
    const char **value;
    bool *flag;
} Option;

// Moves the words that are not options to the front, and returns their number. Exits on a wrong call.
int command_line_parse(int count, char **words, const Option *options);
// Both print the message and return the exit status.
int wrong_call(const char *format, ...) PRINTF_LIKE(1);
int bad_input(const Error *error);
// The exit status: `status`, unless some of what was printed got lost.
int finish_output(int status);

#endif
