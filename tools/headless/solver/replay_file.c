#include "tools/headless/solver/replay_file.h"

#include "engine/core/file.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { REPLAY_FILE_LIMIT = 4 << 20 };

Text replay_file_draft(Arena *arena) {
    return text_in(arena_alloc(arena, REPLAY_FILE_LIMIT), REPLAY_FILE_LIMIT);
}

// Names the world from the replay's folder, so that the two can be moved together.
static void add_world_line(Text *text, ReplayFolder folder) {
    Path world = path_relative(folder.path, folder.world);
    text_add(text, "world ");
    if (strpbrk(world.text, "#\"\r\n"))
        text_add_json_string(text, world.text, SIZE_MAX);
    else
        text_add(text, "%s", world.text);
    text_add(text, "\n");
}

bool replay_file_save(ReplayFolder folder, const char *name, const char *suffix, const Text *lines, Error *error) {
    if (!folder.path)
        return true;
    Path file;
    snprintf(file.text, sizeof file.text, "%.200s%s.replay", name, suffix);
    for (char *c = file.text; (c = strpbrk(c, "/\\:")) != NULL;) // a level's name is not a path
        *c = '_';
    file = path_join(folder.path, file.text);

    Arena arena = {0};
    Text text = replay_file_draft(&arena);
    text_add(&text, "# Written by nosedive-headless solve.\n");
    if (folder.world)
        add_world_line(&text, folder);
    text_add(&text, "%s", lines->data);
    bool saved = text.cut ? error_set(error, "%s: the solution is too long for a replay", file.text)
                          : file_write(file.text, text.data, text.length, error);
    arena_release(&arena);
    return saved;
}
