#include "host/live/fault.h"

#include "host/live/guard.h"

#include <stdio.h>
#include <string.h>

static char fault[FAULT_TEXT_SIZE];

void fault_call_past_a_gap(void (*work)(void)) {
    volatile char gap[1 << 17];
    work();
    gap[0] = 0;
    (void)gap;
}

static void add_text(const char *words, const char *text, size_t length) {
    size_t used = strlen(fault);
    snprintf(fault + used, sizeof fault - used, "%s%.*s", words, (int)length, text);
}

// Returns false for code without a line, such as the linker's jump to another library.
static bool add_place(const char *words, uintptr_t place, const Module *module, const char *root) {
    char offset[32], line[1024] = "";
    snprintf(offset, sizeof offset, "%#llx", (unsigned long long)(place - module->base));
    fault_ask_addr2line(module->copy.text, offset, line, sizeof line);
    const char *text = line, *colon = strrchr(line, ':');
    if (!colon || colon[1] < '1' || colon[1] > '9')
        return false;
    root += strcspn(root, "/"); // a drive is spelled in several ways
    if (strstr(text, root))
        text = strstr(text, root) + strlen(root) + 1;
    add_text(words, text, (size_t)(colon - text) + strcspn(colon, " \n"));
    return true;
}

const char *fault_describe(const char *kind, const Trace *trace, const Module *module, const char *root) {
    snprintf(fault, sizeof fault, "%s", kind);
    const char *words = " at ";
    int named = 0;
    for (int i = 0; i < trace->count; i++)
        if (add_place(words, trace->places[i], module, root))
            words = named++ ? " from " : ", called from ";
    if (trace->count > 0 && named == 0) // the library has no debug information
        snprintf(fault, sizeof fault, "%s at %#llx", kind, (unsigned long long)(trace->places[0] - module->base));
    if (!trace->recoverable && trace->callee && trace->callee[0])
        add_text(", inside ", trace->callee, strlen(trace->callee));
    return fault;
}
