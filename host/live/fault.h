// What the guards of all systems share: the watchdog's allowances, and the words for a fault.
#ifndef HOST_LIVE_FAULT_H
#define HOST_LIVE_FAULT_H

#include "host/live/module.h"

// The watchdog counts CPU time, so a breakpoint is no hang. A call gets 1.5 s in the library, and twice as long
// outside it, where shaders are compiled.
enum { BEAT_MILLISECONDS = 50, PATIENCE = 60, BEAT_COST_INSIDE = 2, LOADING_PATIENCE = 20 * PATIENCE };
enum { PLACE_LIMIT = 3, TRACE_LIMIT = 64, NEARBY = 1 << 16 };

typedef struct Trace {
    uintptr_t places[PLACE_LIMIT]; // in the library, innermost first
    int count;
    const char *callee; // the outside function that the library had called, or its file, where that is known
    bool recoverable;
} Trace;

// An overrun local array spoils the stack above it, which must not be the host's.
void fault_call_past_a_gap(void (*work)(void));

// "KIND at FILE:LINE, called from ...", with files named from `root`. It doesn't allocate; the next call overwrites it.
const char *fault_describe(const char *kind, const Trace *trace, const Module *module, const char *root);

// Each system's guard has its own. It leaves `answer` empty when addr2line can't be run.
void fault_ask_addr2line(const char *library, const char *offset, char *answer, size_t size);

#endif
