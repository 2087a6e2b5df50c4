#include "engine/core/path.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define PATH_RESOLVE(path, resolved) _fullpath(resolved, path, PATH_MAX)
#else
#define PATH_RESOLVE(path, resolved) realpath(path, resolved)
#endif

static bool path_is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

static bool path_is_absolute(const char *path) {
    return path_is_slash(path[0]) || (path[0] && path[1] == ':' && path_is_slash(path[2]));
}

static void path_append(Path *path, const char *parts) {
    size_t length = strlen(path->text);
    bool is_first = length == 0;
    while (is_first && length < 2 && path_is_slash(parts[length])) // two start a network path on Windows
        path->text[length++] = '/';
    while (*parts) {
        size_t size = strcspn(parts, "/\\");
        if (size > 1 || (size == 1 && *parts != '.')) {
            const char *slash = length > 0 && path->text[length - 1] != '/' ? "/" : "";
            snprintf(path->text + length, sizeof path->text - length, "%s%.*s", slash, (int)size, parts);
            length = strlen(path->text);
        }
        parts += size + (parts[size] != 0);
    }
}

Path path_join(const char *folder, const char *relative) {
    Path path = {{0}};
    if (!path_is_absolute(relative))
        path_append(&path, folder);
    path_append(&path, relative);
    return path.text[0] ? path : (Path){"."};
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_slash(name[-1]))
        name--;
    return name;
}

Path path_folder(const char *path) {
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_name(path) - path), path);
    return path_join("", folder.text);
}

Path path_absolute(const char *path) {
    char resolved[PATH_MAX];
    if (PATH_RESOLVE(path, resolved))
        return path_join("", resolved);
    Path folder = path_folder(path);
    if (strcmp(folder.text, path) == 0)
        return folder;
    folder = path_absolute(folder.text);
    return path_join(folder.text, path_name(path));
}

Path path_relative(const char *folder, const char *path) {
    Path from = path_join(path_absolute(folder).text, "*"), to = path_absolute(path), way = {{0}};
    size_t shared = 0;
    for (size_t i = 0; from.text[i] && from.text[i] == to.text[i]; i++)
        shared = from.text[i] == '/' ? i + 1 : shared;
    if (shared <= strcspn(to.text, "/") + 1)
        return to;
    for (const char *slash = from.text + shared; (slash = strchr(slash, '/')); slash++)
        path_append(&way, "..");
    path_append(&way, to.text + shared);
    return way;
}
