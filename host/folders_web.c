// The data is unpacked into the root of Emscripten's file system. packaging/web/page.js stores what is saved.
#include "host/folders.h"

#include <stdio.h>

HostPath folders_resolve(const char *path) {
    HostPath same;
    snprintf(same.text, sizeof same.text, "%s", path);
    return same;
}

HostPath folders_executable(void) {
    return (HostPath){"."};
}

HostPath folders_saves(const char *name) {
    return folders_join("/saves", name);
}
