// The commands of nosedive-headless, and what they share. A command gets the words after its name, and returns the
// exit status.
#ifndef TOOLS_HEADLESS_COMMANDS_H
#define TOOLS_HEADLESS_COMMANDS_H

#include "engine/engine.h"
#include "tools/headless/command_line.h"

int command_check(int count, char **words);
int command_render(int count, char **words);
int command_replay(int count, char **words);
int command_solve(int count, char **words);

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
