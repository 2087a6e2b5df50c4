#include "engine/dev/data_reload.h"

#include "engine/cache.h"
#include "engine/gfx/bitmap.h"
#include "engine/memory.h"

#include <strings.h>

// LDtk writes the project, and then deletes and writes each level file, so its save is over when all have been written.
// Level files that come without the project are from another tool, and are loaded after a pause.
#define DATA_PAUSE_SECONDS 0.25
#define DATA_GIVE_UP_SECONDS 1.0

static bool data_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

// Drops the data folder from a text that starts with a path.
static const char *data_shorten(const Engine *engine, const char *text) {
    size_t length = strlen(engine->host->data_folder);
    return strncmp(text, engine->host->data_folder, length) == 0 && text[length] == '/' ? text + length + 1 : text;
}

static void data_announce(Engine *engine, const char *kind, const char *path) {
    Error line;
    error_set(&line, "reload %s %s", kind, data_shorten(engine, path));
    engine->host->announce(line.text);
    dev_reloaded(engine);
}

static void data_watch(const Engine *engine, const char *path) {
    if (path)
        engine->host->watch_file(path_absolute(path).text);
}

// A world may lie outside the folders that the host watches anyway.
static void data_watch_world(const Engine *engine) {
    const World *world = engine->world;
    data_watch(engine, engine->memory->session.world_path.text);
    for (int i = 1; world && i < world->file_count; i++)
        data_watch(engine, world->files[i]);
    for (int i = 0; world && i < world->tileset_count; i++)
        data_watch(engine, world->tilesets[i].image_path);
    for (int i = 0; world && i < world->level_count; i++)
        data_watch(engine, world->levels[i].background.image_path);
    engine->memory->cache->is_watched = world != NULL;
}

static bool data_is_level_file(const Engine *engine, const char *path) {
    for (int i = 1; i < engine->world->file_count; i++)
        if (strcmp(path_name(path), path_name(engine->world->files[i])) == 0 &&
            strcmp(path, path_absolute(engine->world->files[i]).text) == 0)
            return true;
    return false;
}

static bool data_load_world(Engine *engine, bool tell_failure) {
    Error error;
    bool loaded = cache_reload_world(engine, &error);
    if (loaded || tell_failure)
        dev_problem(engine, PROBLEM_LEVEL, loaded ? NULL : data_shorten(engine, error.text));
    if (loaded)
        data_announce(engine, "level", engine->memory->session.world_path.text);
    return loaded;
}

static void data_follow_world_save(Engine *engine, DataReload *save) {
    int file_count = engine->world->file_count;
    bool seems_over =
        save->files_saved >= file_count || (!save->has_project && save->quiet_seconds > DATA_PAUSE_SECONDS);
    bool is_over = file_count == 1 || save->quiet_seconds > DATA_GIVE_UP_SECONDS;
    if (!is_over && (!seems_over || save->was_tried))
        return;
    save->was_tried = true;
    if (data_load_world(engine, is_over) || is_over)
        *save = (DataReload){0};
}

// An image that nothing has drawn yet is only checked, and is loaded when it is first needed.
static bool data_check_image(const char *path, Error *error) {
    Bitmap bitmap;
    bool loaded = bitmap_load(&bitmap, path, error);
    bitmap_free(&bitmap);
    return loaded;
}

static void data_reload_picture(Engine *engine, const char *path) {
    GfxFileKind kind = gfx_file_kind(engine->gfx, path);
    bool is_art =
        strncmp(data_shorten(engine, path), "assets/", strlen("assets/")) == 0 && data_has_extension(path, "png");
    if (kind == GFX_FILE_UNUSED && !(is_art && file_exists(path)))
        return;
    Problem problem = kind == GFX_FILE_SHADER ? PROBLEM_SHADER : PROBLEM_ASSET;
    Error error;
    cache_set_loading(engine, true);
    bool loaded = kind == GFX_FILE_UNUSED ? data_check_image(path, &error) : gfx_reload(engine->gfx, path, &error);
    cache_set_loading(engine, false);
    if (!loaded) {
        dev_problem(engine, problem, data_shorten(engine, error.text));
        return;
    }
    if (problem == PROBLEM_SHADER || strstr(engine->memory->session.dev.problems[problem].text, path_name(path)))
        dev_problem(engine, problem, NULL);
    data_announce(engine, problem == PROBLEM_SHADER ? "shader" : "asset", path);
}

static void data_take_changes(Engine *engine, const HostFrame *frame) {
    DevTools *tools = &engine->memory->session.dev;
    DataReload *save = &tools->data;
    save->quiet_seconds += frame->seconds;
    for (int i = 0; i < frame->changed_count; i++) {
        const char *path = frame->changed_files[i];
        // A refused world may have been waiting for this file.
        bool was_missed = strstr(tools->problems[PROBLEM_LEVEL].text, path_name(path)) && file_exists(path);
        bool is_project = strcmp(path, engine->memory->session.world_path.text) == 0;
        if (is_project || was_missed || data_is_level_file(engine, path))
            *save = (DataReload){.is_under_way = true,
                                 .has_project = save->has_project || is_project,
                                 .files_saved = save->files_saved + file_exists(path)};
        if (engine->gfx)
            data_reload_picture(engine, path);
    }
    if (save->is_under_way)
        data_follow_world_save(engine, save);
}

void data_reload(Engine *engine, const HostFrame *frame) {
    if (engine->memory->cache->is_ready)
        data_take_changes(engine, frame);
    if (!engine->memory->cache->is_watched)
        data_watch_world(engine);
}
