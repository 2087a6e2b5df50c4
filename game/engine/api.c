// The library's side of host/game_api.h.
#include "engine/cache.h"
#include "engine/capture.h"
#include "engine/dev_hooks.h"
#include "engine/frame.h"
#include "engine/memory.h"
#include "engine/play.h"

#include <stdio.h>

static Engine api_engine(Memory *memory, const HostApi *host) {
    static const HostInput no_input;
    const HostOptions *options = &host->options;
    return (Engine){
        .game = game_description(),
        .host = host,
        .world = memory->cache ? memory->cache->world : NULL,
        .gfx = memory->cache ? memory->cache->gfx : NULL,
        .state = &memory->state,
        .previous = &memory->previous,
        .blend = BLEND_ONE,
        .shell = &memory->shell,
        .input = &no_input,
        .direct_play = options->world || options->level || options->replay,
        .replaying = memory->session.playback != PLAYBACK_OFF,
        .memory = memory,
    };
}

static bool api_start_replay(Engine *engine, const Replay *replay, Error *error) {
    Memory *memory = engine->memory;
    Replay start = *replay;
    start.level = replay->level ? replay->level : engine->host->options.level;
    if (!replay_start(&start, engine->world, &memory->scratch, error))
        return false;
    engine_begin(engine, &memory->scratch);
    memory->session.playback = PLAYBACK_ON;
    engine->replaying = true;
    const char *differences = replay_differences(replay, engine->world);
    if (differences)
        engine_notice(engine, "%s was recorded with other %s, so the play may differ", replay->path, differences);
    return true;
}

static bool api_start(Engine *engine, Error *error) {
    Memory *memory = engine->memory;
    if (!cache_load_files(engine, error))
        return false;
    if (engine->world->note)
        fprintf(stderr, "note: %s\n", engine->world->note);
    const char *name = engine->host->options.level;
    const Level *level = name ? game_find_level(engine->world, name, error) : NULL;
    if (name && !level)
        return false;
    if (!memory->cache->replay)
        play_start(engine, level);
    else if (!api_start_replay(engine, memory->cache->replay, error))
        return false;

    memory->session.overlay.shows_fps = DEVELOPER_BUILD;
    memory_enter(memory, RUNNING_PRESENTATION);
    if (engine->game->open)
        engine->game->open(engine);
    memory_leave(memory);
    return memory->session.started = true;
}

static bool api_load(void *block, const HostApi *host, GameLoad reason, char *message, size_t message_size) {
    Memory *memory = block;
    if (reason == GAME_LOAD_RESTORED)
        memory->cache = NULL;
    char buffer[1024];
    Text changes = text_in(buffer, sizeof buffer);
    Error error;
    bool loaded = memory_adopt_layouts(memory, &changes, &error);
    Engine engine = api_engine(memory, host);
    if (loaded && !memory->session.started) {
        loaded = api_start(&engine, &error);
    } else if (loaded && reason == GAME_LOAD_RELOAD) {
        memory->session.needs_fit = true; // other rules may give a body another size
        dev_reloaded(&engine);
    }
    if (loaded && host->fence) {
        host->fence(memory->before_state, sizeof(Fence));
        host->fence(memory->after_state, sizeof(Fence));
        host->fence(memory->after_shell, sizeof(Fence));
    }
    if (changes.length)
        engine_notice(&engine, "migrate %s", changes.data);
    if (!loaded)
        snprintf(message, message_size, "%s", error.text);
    return loaded;
}

static void api_frame(void *block, const HostApi *host, const HostFrame *frame) {
    Engine engine = api_engine(block, host);
    engine.seconds = pacer_snap(frame->seconds);
    if (engine.memory->session.started)
        frame_run(&engine, frame);
}

static void api_release(void *block) {
    cache_release(block);
}

static int api_stop(void *block, const HostApi *host) {
    Engine engine = api_engine(block, host);
    const Session *session = &engine.memory->session;
    memory_recover(engine.memory);
    return !session->started || !capture_on_exit(&engine) || session->failed_expectation;
}

static const char *api_crashed(void *block, const HostApi *host) {
    Engine engine = api_engine(block, host);
    return engine.memory->session.started && engine.world ? capture_crash(&engine) : NULL;
}

const GameApi *game_api(void) {
    static const GameApi api = {
        .version = GAME_API_VERSION,
        .size = sizeof(GameApi),
        .cache_hash = ENGINE_HASH,
        .load = api_load,
        .frame = api_frame,
        .release = api_release,
        .stop = api_stop,
        .crashed = api_crashed,
    };
    return &api;
}
