// File names as UTF-8 text. Either kind of slash parts them.
#ifndef ENGINE_CORE_PATH_H
#define ENGINE_CORE_PATH_H

typedef struct Path {
    char text[1024];
} Path;

// `relative` seen from `folder`, with forward slashes and without "." parts. An absolute `relative` stands alone.
Path path_join(const char *folder, const char *relative);
Path path_folder(const char *path);
// The part of `path` after its last slash.
const char *path_name(const char *path);
// Absolute, with links resolved where the file exists, so that two spellings of a file compare equal.
Path path_absolute(const char *path);
// The way from `folder` to `path`. It is absolute when the two have only the root in common.
Path path_relative(const char *folder, const char *path);

#endif
