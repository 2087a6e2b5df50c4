// What every test gets: cmocka, scratch files, other programs and seeded numbers. The helpers fail the test on error.
//
// The build defines SOURCE_FOLDER and BUILD_FOLDER. Strings returned here last until the test program ends.
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/core/error.h"

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

char *format_text(const char *format, ...) PRINTF_LIKE(1);
// The text with the first `old` replaced. It must be there.
char *replace_text(const char *text, const char *old, const char *replacement);
// Turns each CRLF into LF, in place.
char *plain_line_ends(char *text);

// A path in a folder of this program's own, which is removed at exit.
char *scratch_path(const char *name);
// Writes a file there, creating folders, and returns its path.
char *scratch_file(const char *name, const char *text);
char *read_text(const char *path);
// The names in a folder, a line each, in no order and without hidden ones.
char *list_folder(const char *path);
void remove_folder(const char *path);

typedef struct Output {
    int status;
    char *out, *err;
} Output;

// Runs a program, without a shell, to its end: RUN(HEADLESS, "check", path).
#define RUN(...) run_program((const char *[]){__VA_ARGS__, NULL})
#define HEADLESS (BUILD_FOLDER "/nosedive-headless")
Output run_program(const char *const *words);
// The bytes that this process has allocated and not freed.
size_t heap_in_use(void);

// A path in the folder that LDTK_CORPUS names. Skips the test without one.
char *corpus_path(const char *name);

// From 0 to limit - 1.
int random_below(uint64_t *seed, int limit);

#endif
