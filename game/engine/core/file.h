// Whole files. Every error starts with the path.
#ifndef ENGINE_CORE_FILE_H
#define ENGINE_CORE_FILE_H

#include "engine/core/arena.h"
#include "engine/core/error.h"
#include "engine/core/path.h"

// Returns the contents followed by a zero byte. A file of more than `limit` bytes is refused unread.
char *file_read(const char *path, size_t limit, Arena *arena, size_t *size, Error *error);
// Replaces the file atomically: whenever the process dies, the old or the new contents are there, whole.
// Creates missing folders, and doesn't allocate. A link, pipe or device (such as /dev/stdout) is written through
// instead.
bool file_write(const char *path, const void *data, size_t size, Error *error);
// Removes what writes of this file have left beside it, when their process was killed.
void file_remove_drafts(const char *path);
bool file_exists(const char *path);

#endif
