// Whole files and their paths. Paths are UTF-8, and every error starts with the path.
#ifndef ENGINE_CORE_FILE_H
#define ENGINE_CORE_FILE_H

#include "engine/core/arena.h"
#include "engine/core/error.h"

typedef struct Path {
    char text[1024];
} Path;

// Returns the contents followed by a zero byte. A file of more than `limit` bytes is refused unread.
char *file_read(const char *path, size_t limit, Arena *arena, size_t *size, Error *error);
// Replaces the file atomically: whenever the process dies, the old or the new contents are there, whole.
// Creates missing folders, and doesn't allocate. A link, pipe or device (such as /dev/stdout) is written through
// instead.
bool file_write(const char *path, const void *data, size_t size, Error *error);
// Removes what writes of this file have left beside it, when their process was killed.
void file_remove_drafts(const char *path);
bool file_exists(const char *path);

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
