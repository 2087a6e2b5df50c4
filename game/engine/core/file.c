#include "engine/core/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>

// Declared here because windows.h would flood the single unit with names.
__declspec(dllimport) int __stdcall MoveFileExA(const char *from, const char *to, unsigned long flags);
enum { FILE_WRITE_FLAGS = O_WRONLY | O_CREAT | O_TRUNC | O_BINARY, FILE_MOVE_REPLACES = 1 };
#define FILE_STATUS(path, status) stat(path, status)
#define FILE_MAKE_FOLDER(path) mkdir(path)
#define FILE_FLUSH(descriptor) _commit(descriptor)
#define FILE_REPLACE(from, to) (MoveFileExA(from, to, FILE_MOVE_REPLACES) ? 0 : (errno = EACCES))
#else
enum { FILE_WRITE_FLAGS = O_WRONLY | O_CREAT | O_TRUNC };
#define FILE_STATUS(path, status) lstat(path, status)
#define FILE_MAKE_FOLDER(path) mkdir(path, 0777)
#define FILE_FLUSH(descriptor) fsync(descriptor)
#define FILE_REPLACE(from, to) rename(from, to)
#endif

static bool file_failed(const char *path, Error *error) {
    return error_set(error, "%s: %s", path, strerror(errno));
}

static bool file_measure(const char *path, size_t limit, size_t *size, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return file_failed(path, error);
    if (!S_ISREG(status.st_mode))
        return error_set(error, "%s: %s", path, S_ISDIR(status.st_mode) ? "is a folder" : "is not a regular file");
    if ((unsigned long long)status.st_size > limit)
        return error_set(error, "%s: the file is larger than the limit of %.4g MB", path, (double)limit / (1 << 20));
    *size = (size_t)status.st_size;
    return true;
}

char *file_read(const char *path, size_t limit, Arena *arena, size_t *size, Error *error) {
    if (!file_measure(path, limit, size, error))
        return NULL;
    FILE *file = fopen(path, "rb");
    char *contents = file ? arena_alloc(arena, *size + 1) : NULL;
    if (file)
        *size = fread(contents, 1, *size, file);
    bool done = (file && !ferror(file)) || file_failed(path, error);
    if (file)
        fclose(file);
    return done ? contents : NULL;
}

// Failures show when the file is opened.
static void file_make_folders(const char *path) {
    Path folder = path_folder(path);
    if (file_exists(folder.text) || strlen(folder.text) >= strlen(path))
        return;
    file_make_folders(folder.text);
    FILE_MAKE_FOLDER(folder.text);
}

static bool file_write_in_place(const char *path, const char *bytes, size_t size) {
    int descriptor = open(path, FILE_WRITE_FLAGS, 0666);
    if (descriptor < 0)
        return false;
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            break;
        bytes += written;
        size -= (size_t)written;
    }
    // A full or failing disk may only show when flushing. Pipes and terminals refuse that.
    bool is_whole = size == 0 && (FILE_FLUSH(descriptor) == 0 || (errno != ENOSPC && errno != EIO));
    return close(descriptor) == 0 && is_whole;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    struct stat status;
    if (FILE_STATUS(path, &status) == 0 && !S_ISREG(status.st_mode))
        return file_write_in_place(path, data, size) || file_failed(path, error);

    Path draft;
    if (snprintf(draft.text, sizeof draft.text, "%s.%d.tmp", path, (int)getpid()) >= (int)sizeof draft.text)
        return error_set(error, "%s: the path is too long", path);
    file_make_folders(path);
    if (file_write_in_place(draft.text, data, size) && FILE_REPLACE(draft.text, path) == 0)
        return true;
    file_failed(path, error);
    unlink(draft.text);
    return false;
}

void file_remove_drafts(const char *path) {
    Path folder = path_folder(path);
    size_t length = strlen(path_name(path));
    DIR *listing = opendir(folder.text);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, path_name(path), length) != 0 || entry->d_name[length] != '.')
            continue;
        const char *process = entry->d_name + length + 1, *rest = process + strspn(process, "0123456789");
        if (rest > process && strcmp(rest, ".tmp") == 0)
            unlink(path_join(folder.text, entry->d_name).text);
    }
    if (listing)
        closedir(listing);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}
