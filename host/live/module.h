// A private copy of a library file, loaded, so that the file itself may be rewritten at any time.
#ifndef HOST_LIVE_MODULE_H
#define HOST_LIVE_MODULE_H

#include "host/folders.h"

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

typedef struct Module {
    HostPath copy; // empty when there is none
    int descriptor;
    uv_lib_t library;
    uintptr_t base, code_start, code_end;
} Module;

// Both return NULL, or why the file is refused. Loading runs the system's loader on it, which may fault.
const char *module_copy(Module *module, const char *path);
const char *module_load(Module *module);
void module_close(Module *module);

// Whether some program still has the file open for writing.
bool file_is_being_written(const char *path);

#endif
