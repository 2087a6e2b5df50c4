// Runs the library's code so that a crash or an endless loop in it doesn't end the process.
#ifndef HOST_LIVE_GUARD_H
#define HOST_LIVE_GUARD_H

#include "host/live/module.h"

enum { FAULT_TEXT_SIZE = 512 };

// A fault inside the driver or the allocator may leave their locks held, so nothing can return from it. `give_up` is
// called instead, from a signal handler, to start the process again. Places are named from the folder `root`.
void guard_start(const char *root, void (*give_up)(const char *fault));
// Returns NULL, or the kind and place of the fault that cut `work` short. A fault in the host's own code is fatal.
const char *guard_call(const Module *module, void (*work)(void));
// Between true and false, the call may take far longer before it counts as an endless loop.
void guard_set_loading(bool loading);
// Makes the whole pages in a range read-only.
void guard_fence(void *start, size_t size);

#endif
