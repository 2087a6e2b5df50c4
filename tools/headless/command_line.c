#include "tools/headless/command_line.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int wrong_call(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs(" (see --help)\n", stderr);
    return EXIT_WRONG_CALL;
}

int bad_input(const Error *error) {
    fprintf(stderr, "%s\n", error->text);
    return EXIT_BAD_INPUT;
}

int finish_output(int status) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fputs("the results could not be written to standard output\n", stderr);
    return EXIT_BAD_INPUT;
}

int command_line_parse(int count, char **words, const Option *options) {
    int plain_count = 0;
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        if (!word[0])
            exit(wrong_call("an argument is empty"));
        if (word[0] != '-') {
            words[plain_count++] = word;
            continue;
        }
        size_t length = strcspn(word, "=");
        const Option *option = options;
        while (option->name && (strncmp(option->name, word, length) != 0 || option->name[length]))
            option++;
        if (!option->name || (!option->value && word[length]))
            exit(wrong_call("unknown option \"%s\"", word));
        if (!option->value) {
            *option->flag = true;
            continue;
        }
        *option->value = word[length] ? word + length + 1 : ++i < count ? words[i] : "";
        if (!**option->value || strncmp(*option->value, "--", 2) == 0)
            exit(wrong_call("%s needs a value", option->name));
    }
    return plain_count;
}
