#include "engine/dev/data_reload.h"

#include "engine/cache.h"
#include "engine/memory.h"

static void data_reload_report(Engine *engine, Problem kind, const char *word, const char *path, const Error *error) {
    dev_problem(engine, kind, error ? error->text : NULL);
    if (error)
        return;
    Error line;
    error_set(&line, "reload %s %s", word, path);
    engine->host->announce(line.text);
    dev_reloaded(engine);
}

void data_reload(Engine *engine, const HostFrame *frame) {
    Session *session = &engine->memory->session;
    if (!session->dev.data.is_watching)
        engine->host->watch_file(session->world_path.text);
    session->dev.data.is_watching = true;
    for (int i = 0; i < frame->changed_count; i++) {
        const char *path = frame->changed_files[i];
        GfxFileKind kind = engine->gfx ? gfx_file_kind(engine->gfx, path) : GFX_FILE_UNUSED;
        Error error;
        if (strcmp(path, session->world_path.text) == 0)
            data_reload_report(engine, PROBLEM_LEVEL, "level", path,
                               cache_reload_world(engine, &error) ? NULL : &error);
        else if (kind != GFX_FILE_UNUSED)
            data_reload_report(engine, kind == GFX_FILE_SHADER ? PROBLEM_SHADER : PROBLEM_ASSET,
                               kind == GFX_FILE_SHADER ? "shader" : "asset", path,
                               gfx_reload(engine->gfx, path, &error) ? NULL : &error);
    }
}
