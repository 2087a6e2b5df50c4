#include "engine/frame.h"

#include "engine/cache.h"
#include "engine/capture.h"
#include "engine/core/keys.h"
#include "engine/dev_hooks.h"
#include "engine/memory.h"
#include "engine/play.h"

#include <stdarg.h>
#include <stdio.h>

void engine_notice(Engine *engine, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", text);
    overlay_notify(&engine->memory->session.overlay, text);
}

// After a failure, it tries again whenever a file has changed.
static bool frame_prepare_cache(Engine *engine, const HostFrame *frame) {
    Cache *cache = engine->memory->cache;
    if (cache && (cache->is_ready || (cache->failed && !frame->changed_count)))
        return cache->is_ready;
    Error error;
    bool has_files = cache_load_files(engine, &error);
    cache = engine->memory->cache;
    cache->is_ready = cache_load_graphics(engine, &error) && has_files;
    cache->failed = !cache->is_ready;
    dev_cache_built(engine, cache->failed ? error.text : NULL);
    return cache->is_ready;
}

static void frame_read_keys(Engine *engine) {
    const HostButton *keys = engine->input->keys;
    engine->memory->session.overlay.shows_fps ^= keys[KEY_F3].presses & 1;
    engine->host->window->fullscreen ^= keys[KEY_F11].presses & 1;
    if (keys[KEY_F9].presses)
        capture_level_replay(engine);
    if (keys[KEY_F12].presses && engine->gfx)
        capture_screenshot(engine);
}

static void frame_advance(Engine *engine, const HostFrame *frame, HostInput *input) {
    Memory *memory = engine->memory;
    bool stopped = dev_update(engine, frame, input) || frame->fault;
    engine->input = input;
    frame_read_keys(engine);

    Controls controls = {.speed_percent = 100};
    memory_enter(memory, RUNNING_PRESENTATION);
    engine->game->update(engine, &controls);
    memory_leave(memory);
    controls.paused |= stopped;
    play_frame(engine, &controls);
}

// Without the game's own drawing, the last good picture stays under the panels.
static void frame_draw(Engine *engine, const HostFrame *frame, bool with_game) {
    Memory *memory = engine->memory;
    gfx_begin(engine->gfx, with_game ? COLOR_BLACK : COLOR_NONE);
    if (with_game) {
        memory_enter(memory, RUNNING_PRESENTATION);
        engine->game->draw(engine);
        dev_draw_tools(engine);
        memory_leave(memory);
        overlay_draw(&memory->session.overlay, engine->gfx);
    }
    dev_draw_problems(engine, frame);
    gfx_end(engine->gfx);
    gfx_present(engine->gfx, frame->width, frame->height);
    memory->session.has_drawn = true;
}

void frame_run(Engine *engine, const HostFrame *frame) {
    Session *session = &engine->memory->session;
    memory_recover(engine->memory);
    session->is_faulted = frame->fault != NULL;
    if (!frame->fault)
        session->interrupted = RUNNING_ENGINE;
    overlay_update(&session->overlay, frame->seconds);

    HostInput input = frame->input;
    bool runs = frame_prepare_cache(engine, frame) && session->interrupted != RUNNING_PRESENTATION;
    dev_begin_frame(engine, frame);
    if (runs && session->needs_fit && session->interrupted != RUNNING_RULES)
        play_fit(engine);
    runs &= !session->needs_fit;
    if (runs)
        frame_advance(engine, frame, &input);
    if (engine->gfx && frame->width > 0 && frame->height > 0)
        frame_draw(engine, frame, runs);
}
