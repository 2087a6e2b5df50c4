// The manifest makes UTF-8 the code page, so the narrow functions take and give UTF-8.
#include "host/folders.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static HostPath with_forward_slashes(HostPath path) {
    for (char *slash = path.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path;
}

HostPath folders_resolve(const char *path) {
    HostPath full = {""};
    bool fits = GetFullPathNameA(path, sizeof full.text, full.text, NULL) < sizeof full.text;
    if (!fits || GetFileAttributesA(full.text) == INVALID_FILE_ATTRIBUTES)
        return (HostPath){""};
    size_t length = strlen(full.text);
    if (full.text[length - 1] == '\\')
        full.text[length - 1] = '\0';
    return with_forward_slashes(full);
}

HostPath folders_executable(void) {
    HostPath program = {""};
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    return folders_resolve(folders_join(program.text, "..").text);
}

HostPath folders_saves(const char *name) {
    const char *data = getenv("APPDATA");
    return with_forward_slashes(folders_join(data ? data : ".", name));
}
