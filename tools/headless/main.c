#include "tools/headless/commands.h"

#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: nosedive-headless COMMAND ...\n"
    "\n"
    "  check WORLD\n"
    "      Load every level and image, and print the world as JSON.\n"
    "  render WORLD --level NAME --out F.png [--tiles-only]\n"
    "      Draw a whole level at 1:1.\n"
    "  replay FILE... [--world WORLD] [--trace] [--state-out F.json] [--shot F.png]\n"
    "      Play replays and check their expectations.\n"
    "  solve [WORLD] [--level NAME] [--out DIR]\n"
    "      Search each chamber, and write its solution as a replay.\n"
    "      --moves           also print the puzzle moves in words\n"
    "      --relics          also solve for each relic\n"
    "      --prove           also test the chamber's design (--random-ticks N and --seed N tune the random play)\n"
    "      --playthrough     chain the solutions from a new game to the ending\n"
    "      --jobs N          threads (default: one for each core)\n"
    "      --limit N         give up after this many positions\n";

int main(int count, char **words) {
    static const struct {
        const char *name;
        int (*run)(int count, char **words);
    } commands[] = {
        {"check", command_check}, {"render", command_render}, {"replay", command_replay}, {"solve", command_solve}};

    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return fputs(usage, stdout) < 0;
        if (strcmp(words[i], "--version") == 0)
            return puts("nosedive-headless " GAME_VERSION) < 0;
    }
    if (count < 2) {
        fputs(usage, stderr);
        return EXIT_WRONG_CALL;
    }
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(words[1], commands[i].name) == 0)
            return finish_output(commands[i].run(count - 2, words + 2));
    return wrong_call("unknown command \"%s\"", words[1]);
}
