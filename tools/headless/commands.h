// The commands of nosedive-headless, and what they share. A command gets the words after its name, and returns the
// exit status.
#ifndef TOOLS_HEADLESS_COMMANDS_H
#define TOOLS_HEADLESS_COMMANDS_H

#include "engine/engine.h"

enum { EXIT_BAD_INPUT = 1, EXIT_WRONG_CALL = 2 };

int command_check(int count, char **words);
int command_render(int count, char **words);
int command_replay(int count, char **words);
int command_solve(int count, char **words);

// `name` has its dashes. `--name VALUE` or `--name=VALUE` sets `value`; an option without `value` sets `flag`. A list
// ends with {0}.
typedef struct Option {
    const char *name;
    const char **value;
    bool *flag;
} Option;

// Moves the words that are not options to the front, and returns their number. Exits on a wrong call.
int options_parse(int count, char **words, const Option *options);
// Both print the message and return the exit status.
int wrong_call(const char *format, ...) PRINTF_LIKE(1);
int bad_input(const Error *error);
// The exit status: `status`, unless some of what was printed got lost.
int finish_output(int status);

const char *data_folder(void);
// Loads a world (NULL: the game's own) and lets the game check it.
World *headless_world(const char *path, Error *error);
// A renderer without a window, with the world's images loaded.
Gfx *headless_gfx(const World *world, Error *error);
// A host without GL, sound or saves.
HostApi headless_host(HostWindow *window);
// An engine without a window or sound, whose state is at the start of `level` (NULL: a new game). `gfx` may be NULL.
// Everything is in the arena.
Engine *headless_engine(const World *world, const Level *level, Gfx *gfx, Arena *arena);

#endif
