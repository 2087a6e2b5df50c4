#include "host/live/restart.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

// Its value, the descriptors of the memory and of the library, is written in place, since setenv would allocate.
#define HANDOVER_NAME "LIVE_HANDOVER"
static char handover[64] = HANDOVER_NAME "=";
static char **command;
static int memory_file;

static bool take_over(Module *module) {
    const char *value = getenv(HANDOVER_NAME);
    if (!value || !value[0])
        return false;
    char *rest, path[64];
    memory_file = (int)strtol(value, &rest, 10);
    int library_file = (int)strtol(rest, NULL, 10);
    snprintf(path, sizeof path, "/proc/self/fd/%d", library_file);
    if (module_copy(module, path))
        module_close(module);
    close(library_file);
    fcntl(memory_file, F_SETFD, FD_CLOEXEC);
    prctl(PR_SET_NAME, basename(command[0])); // it would be "exe"
    return true;
}

void *restart_prepare(char **words, size_t size, Module *module) {
    command = words;
    // Left to itself, glibc moves ever larger blocks to the heap, where a rebuilt cache would keep its pages.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    if (!take_over(module))
        memory_file = memfd_create("game memory", MFD_CLOEXEC);
    putenv(handover);
    if (ftruncate(memory_file, (off_t)size) != 0)
        return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, memory_file, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

_Noreturn void restart_now(const Module *module) {
    int library_file = module->copy.text[0] ? module->descriptor : -1;
    fcntl(memory_file, F_SETFD, 0);
    fcntl(library_file, F_SETFD, 0);
    snprintf(handover, sizeof handover, HANDOVER_NAME "=%d %d", memory_file, library_file);
    // This is the running program even if its file has been rebuilt, so both agree on what the memory holds.
    execv("/proc/self/exe", command);
    _exit(1);
}
