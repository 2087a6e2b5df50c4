#include "host/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW_SIDE_LIMIT = 16384 };

static const char usage[] =
    "Usage: " GAME_NAME " [WORLD.ldtk] [OPTION...]\n\n"
    "With a world, --level or --replay, play starts at once and saved progress is left alone.\n\n"
    "  --level NAME       start in this level\n"
    "  --replay FILE      play a replay\n"
    "  --record FILE      write what was played as a replay on exit\n"
    "  --window WxH       the size of the window, such as 1280x720\n"
    "  --fullscreen       fill the screen\n"
    "  --mute             play no sound\n"
#if DEVELOPER_BUILD
    "  --state-out FILE   write the game state as JSON on exit\n"
    "  --checkout FOLDER  take sources and data from another checkout, and build the library in its build/\n"
#endif
    "  --help, --version\n";

_Noreturn static void refuse(const char *word, const char *cause) {
    fprintf(stderr, GAME_NAME ": %s %s\nTry '" GAME_NAME " --help'.\n", word, cause);
    exit(2);
}

// Accepts `--name VALUE` and `--name=VALUE`, and moves `*at` to the last word used.
static bool take_value(char ***at, const char *name, const char **value) {
    const char *word = **at;
    size_t length = strlen(name);
    if (strncmp(word, name, length) != 0 || (word[length] && word[length] != '='))
        return false;
    *value = word[length] ? word + length + 1 : *++*at;
    if (!*value || !**value || strncmp(*value, "--", 2) == 0)
        refuse(name, "needs a value");
    return true;
}

static void parse_size(const char *text, HostOptions *options) {
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > WINDOW_SIDE_LIMIT || height > WINDOW_SIDE_LIMIT)
        refuse(text, "is not a window size from 1x1 to 16384x16384");
    options->width = (int)width;
    options->height = (int)height;
}

static bool take_developer_option(char ***at, HostOptions *options) {
    return DEVELOPER_BUILD &&
           (take_value(at, "--state-out", &options->state_out) || take_value(at, "--checkout", &options->checkout));
}

HostOptions options_parse(int count, char **words) {
    HostOptions options = {0};
    for (char **at = words + 1; at < words + count; at++) {
        const char *word = *at, *size;
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            fputs(usage, stdout);
            exit(0);
        } else if (strcmp(word, "--version") == 0) {
            puts(GAME_TITLE " " GAME_VERSION);
            exit(0);
        } else if (strcmp(word, "--fullscreen") == 0) {
            options.fullscreen = true;
        } else if (strcmp(word, "--mute") == 0) {
            options.mute = true;
        } else if (take_value(&at, "--window", &size)) {
            parse_size(size, &options);
        } else if (word[0] != '-') {
            if (options.world)
                refuse(word, "is a second world, and only one can be played");
            options.world = word;
        } else if (!take_value(&at, "--level", &options.level) && !take_value(&at, "--replay", &options.replay) &&
                   !take_value(&at, "--record", &options.record) && !take_developer_option(&at, &options)) {
            refuse(word, "is not an option");
        }
    }
    return options;
}
