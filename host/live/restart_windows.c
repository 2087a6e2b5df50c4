#include "host/live/restart.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

// Its value is the handle of the memory, and after one space the path of the library.
#define HANDOVER_NAME "LIVE_HANDOVER"
static HANDLE memory_file;

static bool take_over(Module *module) {
    const char *handover = getenv(HANDOVER_NAME);
    if (!handover)
        return false;
    SetEnvironmentVariableA(HANDOVER_NAME, NULL);
    char *rest;
    memory_file = (HANDLE)strtoull(handover, &rest, 10);
    if (module_copy(module, rest + 1))
        module_close(module);
    return true;
}

void *restart_prepare(char **words, size_t size, Module *module) {
    (void)words;
    if (!take_over(module))
        memory_file = CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, (DWORD)size, NULL);
    return MapViewOfFile(memory_file, FILE_MAP_WRITE, 0, 0, size);
}

// Windows has no exec, so whoever started the game sees it end here, while the next process takes its console.
_Noreturn void restart_now(const Module *module) {
    static char handover[2 * sizeof(HostPath)];
    snprintf(handover, sizeof handover, "%llu %s", (unsigned long long)memory_file, module->copy.text);
    SetEnvironmentVariableA(HANDOVER_NAME, handover);
    SetHandleInformation(memory_file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOA start = {.cb = sizeof start};
    bool started =
        CreateProcessA(NULL, GetCommandLineA(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &(PROCESS_INFORMATION){0});
    TerminateProcess(GetCurrentProcess(), !started);
    __builtin_unreachable();
}
