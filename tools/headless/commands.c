#include "tools/headless/commands.h"

#include "engine/core/file.h"
#include "engine/core/types.h"
#include "engine/gfx/level_draw.h"
#include "host/folders.h"
#include "tools/headless/offscreen.h"

#include <stdio.h>
#include <string.h>

const char *data_folder(void) {
    static HostPath folder;
    if (!folder.text[0])
        folder = folders_data("nosedive");
    return folder.text;
}

World *headless_world(const char *path, Error *error) {
    const Game *game = game_description();
    World *world = game_load_world(game, path ? path : game_world_path(game, data_folder()).text, error);
    if (world && world->note)
        fprintf(stderr, "note: %s\n", world->note);
    return world;
}

Gfx *headless_gfx(const World *world, Error *error) {
    GlLoader loader = offscreen_open(error);
    Gfx *gfx = loader ? gfx_create(data_folder(), loader, error) : NULL;
    if (!gfx || gfx_use_world(gfx, world, error))
        return gfx;
    gfx_destroy(gfx);
    return NULL;
}

static void ignore_sound(const char *path, float gain, float pitch, float pan) {
    (void)path, (void)gain, (void)pitch, (void)pan;
}

static void ignore_music(const char *path, float gain) {
    (void)path, (void)gain;
}

static const char *no_key_name(int key) {
    (void)key;
    return NULL;
}

HostApi headless_host(HostWindow *window) {
    return (HostApi){
        .version = GAME_API_VERSION,
        .size = sizeof(HostApi),
        .data_folder = data_folder(),
        .window = window,
        .key_name = no_key_name,
        .play_sound = ignore_sound,
        .play_music = ignore_music,
    };
}

Engine *headless_engine(const World *world, const Level *level, Gfx *gfx, Arena *arena) {
    HostApi *host = ARENA_NEW(arena, HostApi, 1);
    *host = headless_host(ARENA_NEW(arena, HostWindow, 1));
    void *state = arena_alloc(arena, type_of_GameState->size);
    game_description()->start(state, world, level);
    Engine *engine = ARENA_NEW(arena, Engine, 1);
    *engine = (Engine){
        .game = game_description(),
        .host = host,
        .world = world,
        .gfx = gfx,
        .state = state,
        .previous = memcpy(arena_alloc(arena, type_of_GameState->size), state, type_of_GameState->size),
        .blend = BLEND_ONE,
        .shell = arena_alloc(arena, type_of_Shell->size),
        .input = ARENA_NEW(arena, HostInput, 1),
        .direct_play = true,
        .replaying = true,
    };
    return engine;
}
