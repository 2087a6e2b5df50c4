#include "host/folders.h"

#include <libgen.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

HostPath folders_resolve(const char *path) {
    char resolved[PATH_MAX];
    HostPath result = {""};
    if (realpath(path, resolved) && strlen(resolved) < sizeof result.text)
        memcpy(result.text, resolved, strlen(resolved) + 1);
    return result;
}

HostPath folders_executable(void) {
    HostPath program = folders_resolve("/proc/self/exe");
    return folders_resolve(dirname(program.text));
}

HostPath folders_saves(const char *name) {
    // The XDG specification says to ignore a relative path.
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        return folders_join(data, name);
    if (!home || !home[0]) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : "";
    }
    return folders_join(folders_join(home, ".local/share").text, name);
}
