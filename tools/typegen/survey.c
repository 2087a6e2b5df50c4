#include "tools/typegen/survey.h"

#include "engine/core/file.h"
#include "engine/core/hash.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

enum { OPEN_FOLDERS = 16 };

static Path rules_folder;
static uint64_t rules_sum; // a sum, so that the order of the files makes no difference

static void survey_file(const char *path) {
    Arena arena = {0};
    size_t size;
    Error error;
    const char *text = file_read(path, SIZE_MAX, &arena, &size, &error);
    uint64_t hash = text ? hash_bytes(0, text, size) : 0;
    arena_release(&arena);
    if (!text) // it is being saved, which starts another build
        return;
    size_t length = strlen(rules_folder.text);
    if (strncmp(path, rules_folder.text, length) == 0 && path[length] == '/')
        rules_sum += hash;
    printf("%u %s %u\n", (unsigned)hash_bytes(hash, path, strlen(path)), path, (unsigned)size);
}

static int survey_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)walk;
    const char *extension = strrchr(path, '.');
    bool is_source = extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0);
    if (is_source && kind != FTW_D && !strstr(path, "/.") && !strstr(path, "/#"))
        survey_file(path);
    return 0;
}

unsigned long long survey_sources(const char *game) {
    rules_folder = path_join(game, "sim");
    survey_file("host/game_api.h");
    if (strcmp(game, "game") != 0)
        nftw("game/engine", survey_entry, OPEN_FOLDERS, FTW_PHYS);
    nftw(game, survey_entry, OPEN_FOLDERS, FTW_PHYS);
    return rules_sum;
}
