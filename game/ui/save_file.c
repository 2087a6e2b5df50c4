#include "ui/save_file.h"

#include "engine/core/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool save_file_read(const char *path, const World *world, SaveReader *read, void *result, Error *error) {
    Arena arena = {0};
    size_t size;
    const char *text = file_read(path, SAVE_SIZE_LIMIT, &arena, &size, error);
    const cJSON *root = text ? json_parse(text, size, &arena, error) : NULL;
    const cJSON *version = cJSON_GetObjectItem(root, "version");
    bool done = false;
    if (cJSON_IsNumber(version) && version->valuedouble > SAVE_VERSION)
        error_set(error, "it is from a newer version of the game");
    else if (cJSON_IsNumber(version) && version->valuedouble == SAVE_VERSION)
        done = read(result, root, world, error) || error_within(error, "it is damaged");
    else
        root ? error_set(error, "it is damaged: it has no valid version") : error_within(error, "it is damaged");
    arena_release(&arena);
    return done;
}

// Where it is a link, as dotfile managers make, it is the real file that is replaced in one step.
static Path save_file_path(const Engine *engine, const char *name) {
    return path_absolute(path_join(engine->host->save_folder, name).text);
}

bool save_file_load(Engine *engine, const char *name, SaveReader *read, void *result) {
    Path path = save_file_path(engine, name), aside;
    file_remove_drafts(path.text);
    Error error;
    if (!file_exists(path.text) || save_file_read(path.text, engine->world, read, result, &error))
        return true;
    int number = 1;
    do {
        Text text = text_in(aside.text, sizeof aside.text);
        text_add(&text, "%s.aside-%d", path.text, number++);
    } while (file_exists(aside.text));
    bool moved = rename(path.text, aside.text) == 0;
    if (moved)
        engine_notice(engine, "Moved %s aside to %s, as %s", name, path_name(aside.text), error.text);
    else
        engine_notice(engine, "Can't use %s, as %s. It can't be moved aside (%s), so changes won't be saved", name,
                      error.text, strerror(errno));
    return moved;
}

Text save_file_begin(char buffer[SAVE_SIZE_LIMIT]) {
    Text text = text_in(buffer, SAVE_SIZE_LIMIT);
    text_add(&text, "{\n  \"version\": %d", SAVE_VERSION);
    return text;
}

void save_file_write(Engine *engine, const char *name, Text *text) {
    text_add(text, "\n}\n");
    Path path = save_file_path(engine, name);
    Error error;
    if (!file_write(path.text, text->data, text->length, &error))
        engine_notice(engine, "Can't save %s", error.text);
}

bool save_file_number(const cJSON *item, int low, int high, int32_t *value, Error *error) {
    if (!item)
        return true;
    double number = cJSON_IsBool(item) && high == 1 ? cJSON_IsTrue(item) : cJSON_GetNumberValue(item);
    if (number >= low && number <= high && number == (int32_t)number) {
        *value = (int32_t)number;
        return true;
    }
    const char *name = item->string ? item->string : "an item";
    return high == 1 ? error_set(error, "%s must be true or false", name)
                     : error_set(error, "%s must be a whole number from %d to %d", name, low, high);
}
