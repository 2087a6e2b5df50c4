#include "host/folders.h"

#include <stdio.h>

HostPath folders_join(const char *folder, const char *relative) {
    HostPath path;
    // A cut path could name another file.
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, relative) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

HostPath folders_data(const char *name) {
    HostPath home = folders_executable(), installed = folders_join("../share", name);
    const char *places[] = {".", installed.text, "../.."};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        HostPath folder = folders_join(home.text, places[i]);
        if (folders_resolve(folders_join(folder.text, "shaders").text).text[0])
            return folders_resolve(folder.text);
    }
#if DEVELOPER_BUILD
    return folders_resolve(SOURCE_FOLDER);
#else
    return home;
#endif
}
