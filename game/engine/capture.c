#include "engine/capture.h"

#include "engine/cache.h"
#include "engine/core/value_json.h"
#include "engine/dev_hooks.h"
#include "engine/memory.h"

#include <stdio.h>

#define CAPTURE_REPLAY ".replay"

// The first of STEM-1.EXTENSION, STEM-2.EXTENSION... that is free, so that nothing is overwritten. `stem` may already
// have the extension.
static Path capture_new_path(const char *folder, const char *stem, const char *extension) {
    const char *dot = strrchr(stem, '.');
    int length = int_min(dot && strcmp(dot, extension) == 0 ? (int)(dot - stem) : (int)strlen(stem), 200);
    for (int number = 1;; number++) {
        char name[256];
        snprintf(name, sizeof name, "%.*s-%d%s", length, stem, number, extension);
        Path path = path_join(folder, name);
        if (!file_exists(path.text))
            return path;
    }
}

// The play from `start` to the state shown, which on the timeline may not be the newest.
static Recording capture_recording(const Engine *engine, const RecordStart *start) {
    const Session *session = &engine->memory->session;
    const Recorder *recorder = &session->recorder;
    uint32_t undone = dev_ticks_undone(engine), end = undone < recorder->count ? recorder->count - undone : 0;
    if (start->tick > end)
        start = &recorder->whole;
    // After a fault, making the hashes would run the code that is broken. The tick that failed belongs in the replay.
    bool tick_failed = !undone && (session->running == RUNNING_TICK || session->interrupted == RUNNING_TICK);
    Path own_world = game_world_path(engine->game, engine->host->data_folder);
    return (Recording){
        .game = engine->game,
        .world = engine->world,
        .world_path = strcmp(own_world.text, session->world_path.text) == 0 ? NULL : session->world_path.text,
        .start = undone && !end ? engine->state : &start->state,
        .inputs = recorder->inputs + start->tick,
        .footprints = recorder->footprints + start->tick,
        .count = end - start->tick + tick_failed,
        .end = session->is_faulted ? NULL : engine->state,
    };
}

static bool capture_save(Engine *engine, const Recording *recording, const char *path) {
    bool exact;
    Error error;
    cache_set_loading(engine, true);
    bool saved = recording_save(recording, path, &exact, &error);
    cache_set_loading(engine, false);
    const char *caveat = !recording->end ? " without hashes, as the game has stopped"
                         : !exact        ? ", but it cannot reproduce this play: a reload or an edit changed the game"
                                         : "";
    if (saved)
        engine_notice(engine, "Saved %s%s", path, caveat);
    else
        engine_notice(engine, "The replay was not saved: %s", error.text);
    return saved;
}

static void capture_beside_saves(Engine *engine, const RecordStart *start, const char *name) {
    Recording recording = capture_recording(engine, start);
    capture_save(engine, &recording, capture_new_path(engine->host->save_folder, path_name(name), CAPTURE_REPLAY).text);
}

// It names its world from its own folder, so that the two can be moved together. If it can't be written where the user
// wants it, it is not lost.
static bool capture_whole(Engine *engine, const char *path) {
    const RecordStart *start = &engine->memory->session.recorder.whole;
    Recording recording = capture_recording(engine, start);
    Path world;
    if (recording.world_path) {
        world = path_relative(path_folder(path).text, recording.world_path);
        recording.world_path = world.text;
    }
    if (capture_save(engine, &recording, path))
        return true;
    capture_beside_saves(engine, start, engine->host->options.record);
    return false;
}

void capture_level_replay(Engine *engine) {
    const Level *level = game_level(engine->game, engine->state, engine->world);
    capture_beside_saves(engine, &engine->memory->session.recorder.level, level->name);
}

void capture_screenshot(Engine *engine) {
    Path path = capture_new_path(engine->host->save_folder, "screenshot", ".png");
    Error error;
    if (gfx_screenshot(engine->gfx, path.text, &error))
        engine_notice(engine, "Saved %s", path.text);
    else
        engine_notice(engine, "The screenshot was not saved: %s", error.text);
}

void capture_finish_part(Engine *engine) {
    const char *record = engine->host->options.record;
    if (record && engine->memory->session.recorder.count > dev_ticks_undone(engine))
        capture_whole(engine, capture_new_path(path_folder(record).text, path_name(record), CAPTURE_REPLAY).text);
}

bool capture_on_exit(Engine *engine) {
    const HostOptions *options = &engine->host->options;
    Error error;
    bool state_saved = !options->state_out || value_save_json(options->state_out, state_slot(engine->state), &error);
    if (!state_saved)
        fprintf(stderr, "%s\n", error.text);
    bool recorded = !options->record || (engine->world && capture_whole(engine, options->record));
    return state_saved && recorded;
}

const char *capture_crash(Engine *engine) {
    Memory *memory = engine->memory;
    Session *session = &memory->session;
    Recording recording = capture_recording(engine, &session->recorder.level);
    recording.end = NULL;
    Text text = text_in(memory->crash_text, sizeof memory->crash_text);
    recording_write(&recording, &text, &memory->scratch);
    session->crash_path = capture_new_path(engine->host->save_folder, "crash", CAPTURE_REPLAY);
    Error error;
    return file_write(session->crash_path.text, text.data, text.length, &error) ? session->crash_path.text : NULL;
}
