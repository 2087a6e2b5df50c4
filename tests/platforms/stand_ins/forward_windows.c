// Under Wine, this stands in for the MSYS2 program whose name it is given, by running the Linux one of that name.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { WORD_LIMIT = 64 };

static void relay(const char *stem, const char *suffix, FILE *stream) {
    char path[MAX_PATH * 2];
    snprintf(path, sizeof path, "%s.%s", stem, suffix);
    FILE *file = fopen(path, "rb");
    for (int letter; file && (letter = getc(file)) != EOF;)
        putc(letter, stream);
}

// Drive Z: is the root of Linux.
static char *linux_path(char *word) {
    return strncmp(word, "Z:/", 3) == 0 ? word + 2 : word;
}

int main(int count, char **words) {
    char program[MAX_PATH], stem[MAX_PATH + 16], system[64];
    GetModuleFileNameA(NULL, program, sizeof program);
    for (char *slash = program; (slash = strchr(slash, '\\'));)
        *slash = '/';
    *strrchr(program, '.') = '\0';
    char *name = strrchr(program, '/') + 1;
    snprintf(stem, sizeof stem, "%s-%lu", program, GetCurrentProcessId());
    snprintf(system, sizeof system, "MSYSTEM=%s", getenv("MSYSTEM"));

    // Linux programs can write to the test's pipe, which bash is given, but not to one of Wine's own.
    char *script = strcmp(name, "bash") == 0 ? "exec \"$@\"" : "exec \"$@\" >\"$0.out\" 2>\"$0.err\"";
    char *command[WORD_LIMIT] = {"env", system, "sh", "-c", script, linux_path(stem), name};
    for (int from = 1, to = 7; from < count && to < WORD_LIMIT - 1;)
        command[to++] = linux_path(words[from++]);
    // Started by a test instead, Wine's desktop would keep that test's pipe open, and ctest would wait for ever.
    GetDesktopWindow();
    int (*spawn)(char **command, int wait) = (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    int status = spawn(command, TRUE);
    relay(stem, "out", stdout);
    relay(stem, "err", stderr);
    return status;
}
