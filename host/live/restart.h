// Starts the process again without losing the game, for when the driver or the allocator can't be trusted any more.
#ifndef HOST_LIVE_RESTART_H
#define HOST_LIVE_RESTART_H

#include "host/live/module.h"

// Returns memory that outlives restarts, zeroed in the first process, or NULL. After a restart, `module` holds a copy
// of the library that was running, if one was.
void *restart_prepare(char **words, size_t size, Module *module);
// It is safe to call from a signal handler.
_Noreturn void restart_now(const Module *module);

#endif
