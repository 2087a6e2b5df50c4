#include "engine/cache.h"

#include "engine/gfx/level_draw.h"
#include "engine/memory.h"

#include <stdlib.h>

void cache_set_loading(const Engine *engine, bool loading) {
    if (engine->host->set_loading)
        engine->host->set_loading(loading);
}

static World *cache_load_world(const Engine *engine, Error *error) {
    cache_set_loading(engine, true);
    World *world = game_load_world(engine->game, engine->memory->session.world_path.text, error);
    cache_set_loading(engine, false);
    return world;
}

static bool cache_load_world_art(const Engine *engine, const World *world, Error *error) {
    cache_set_loading(engine, true);
    bool loaded = gfx_use_world(engine->memory->cache->gfx, world, error);
    cache_set_loading(engine, false);
    return loaded;
}

static void cache_use_world(Engine *engine, World *world) {
    Memory *memory = engine->memory;
    engine->world = memory->cache->world = world;
    memory->cache->is_watched = false;
    memory->session.needs_fit = true;
}

bool cache_load_files(Engine *engine, Error *error) {
    Memory *memory = engine->memory;
    Session *session = &memory->session;
    const HostOptions *options = &engine->host->options;
    if (!memory->cache && !(memory->cache = calloc(1, sizeof *memory->cache)))
        return error_set(error, "out of memory");
    Cache *cache = memory->cache;

    if (options->replay && !cache->replay) {
        cache->replay = replay_load(engine->game, options->replay, error);
        if (!cache->replay && !session->started)
            return false;
    }
    if (!session->started) {
        const char *named = options->world ? options->world : cache->replay ? cache->replay->world_path : NULL;
        session->world_path = named ? path_absolute(named) : game_world_path(engine->game, engine->host->data_folder);
    }
    if (!cache->world)
        cache_use_world(engine, cache_load_world(engine, error));
    return cache->world != NULL;
}

bool cache_load_graphics(Engine *engine, Error *error) {
    Cache *cache = engine->memory->cache;
    if (!engine->host->gl_function)
        return true;
    if (!cache->gfx)
        engine->gfx = cache->gfx = gfx_create(engine->host->data_folder, engine->host->gl_function, error);
    return cache->gfx && (!cache->world || cache_load_world_art(engine, cache->world, error));
}

bool cache_reload_world(Engine *engine, Error *error) {
    Cache *cache = engine->memory->cache;
    World *world = cache_load_world(engine, error);
    if (!world)
        return false;
    if (cache->gfx && !cache_load_world_art(engine, world, error)) {
        world_free(world);
        return false;
    }
    world_free(cache->world);
    cache_use_world(engine, world);
    return true;
}

void cache_release(Memory *memory) {
    Cache *cache = memory->cache;
    if (!cache)
        return;
    if (cache->gfx)
        gfx_destroy(cache->gfx);
    if (cache->world)
        world_free(cache->world);
    replay_free(cache->replay);
    free(cache);
    memory->cache = NULL;
}
