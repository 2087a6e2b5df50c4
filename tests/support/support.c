#include "tests/support/support.h"

#include "engine/core/file.h"
#include "engine/core/hash.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Arena strings;
static Path scratch_folder;

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("expected \"%s\" in:\n%s\n", part, text);
        _fail(file, line);
    }
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(&strings, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *replace_text(const char *text, const char *old, const char *replacement) {
    assert_contains(text, old);
    const char *found = strstr(text, old);
    return format_text("%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
}

char *plain_line_ends(char *text) {
    char *end = text;
    for (const char *letter = text; *letter; letter++)
        if (letter[0] != '\r' || letter[1] != '\n')
            *end++ = *letter;
    *end = '\0';
    return text;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)walk;
    return kind == FTW_DP ? rmdir(path) : remove(path);
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch_folder(void) {
    remove_folder(scratch_folder.text);
}

char *scratch_path(const char *name) {
    if (!scratch_folder.text[0]) {
        scratch_folder = path_join(BUILD_FOLDER, format_text("scratch/%d", (int)getpid()));
        remove_scratch_folder();
        Error error;
        assert_true(file_write(path_join(scratch_folder.text, ".keep").text, "", 0, &error));
        atexit(remove_scratch_folder);
    }
    return format_text("%s/%s", scratch_folder.text, name);
}

char *scratch_file(const char *name, const char *text) {
    char *path = scratch_path(name);
    Error error;
    if (!file_write(path, text, strlen(text), &error))
        fail_msg("%s", error.text);
    return path;
}

char *read_text(const char *path) {
    size_t size;
    Error error;
    char *text = file_read(path, (size_t)1 << 30, &strings, &size, &error);
    if (!text)
        fail_msg("%s", error.text);
    return text;
}

char *list_folder(const char *path) {
    DIR *folder = opendir(path);
    assert_non_null(folder);
    char *names = format_text("%s", "");
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            names = format_text("%s%s\n", names, entry->d_name);
    closedir(folder);
    return names;
}

char *corpus_path(const char *name) {
    const char *folder = getenv("LDTK_CORPUS");
    if (!folder || !folder[0])
        skip();
    return format_text("%s/%s", folder, name);
}

int random_below(uint64_t *seed, int limit) {
    *seed = hash_bytes(*seed, "", 0);
    return (int)((*seed >> 16) % (uint64_t)limit);
}
