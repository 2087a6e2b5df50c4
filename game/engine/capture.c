#include "engine/capture.h"

#include "engine/core/value_json.h"
#include "engine/memory.h"

#include <stdio.h>

// The first of STEM-1.EXTENSION, STEM-2.EXTENSION... that is free, so that nothing is overwritten.
static Path capture_new_path(const char *folder, const char *stem, const char *extension) {
    for (int number = 1;; number++) {
        char name[256];
        snprintf(name, sizeof name, "%.200s-%d.%s", stem, number, extension);
        Path path = path_join(folder, name);
        if (!file_exists(path.text))
            return path;
    }
}

static Recording capture_recording(const Engine *engine, const RecordStart *start) {
    const Session *session = &engine->memory->session;
    Path own_world = game_world_path(engine->game, engine->host->data_folder);
    return (Recording){
        .game = engine->game,
        .world = engine->world,
        .world_path = strcmp(own_world.text, session->world_path.text) == 0 ? NULL : session->world_path.text,
        .start = &start->state,
        .inputs = session->recorder.inputs + start->tick,
        .count = session->recorder.count - start->tick,
        .end = engine->state,
    };
}

static bool capture_replay(Engine *engine, const RecordStart *start, const char *path) {
    Recording recording = capture_recording(engine, start);
    bool exact;
    Error error;
    if (!recording_save(&recording, path, &exact, &error)) {
        engine_notice(engine, "The replay was not saved: %s", error.text);
        return false;
    }
    engine_notice(engine, "Saved %s%s", path,
                  exact ? "" : ", but it cannot reproduce this play: a reload or an edit changed the game on the way");
    return true;
}

void capture_level_replay(Engine *engine) {
    const char *level = game_level(engine->game, engine->state, engine->world)->name;
    Path path = capture_new_path(engine->host->save_folder, path_name(level), "replay");
    capture_replay(engine, &engine->memory->session.recorder.level, path.text);
}

void capture_screenshot(Engine *engine) {
    Path path = capture_new_path(engine->host->save_folder, "screenshot", "png");
    Error error;
    if (gfx_screenshot(engine->gfx, path.text, &error))
        engine_notice(engine, "Saved %s", path.text);
    else
        engine_notice(engine, "The screenshot was not saved: %s", error.text);
}

void capture_finish_part(Engine *engine) {
    const char *record = engine->host->options.record;
    const Recorder *recorder = &engine->memory->session.recorder;
    if (record && recorder->count)
        capture_replay(engine, &recorder->whole,
                       capture_new_path(path_folder(record).text, path_name(record), "replay").text);
}

bool capture_on_exit(Engine *engine) {
    const HostOptions *options = &engine->host->options;
    Error error;
    bool state_saved = !options->state_out || value_save_json(options->state_out, state_slot(engine->state), &error);
    if (!state_saved)
        fprintf(stderr, "%s\n", error.text);
    bool recorded = !options->record ||
                    (engine->world && capture_replay(engine, &engine->memory->session.recorder.whole, options->record));
    return state_saved && recorded;
}

const char *capture_crash(Engine *engine) {
    Memory *memory = engine->memory;
    Session *session = &memory->session;
    Recording recording = capture_recording(engine, &session->recorder.level);
    recording.end = NULL;
    recording.count += session->running == RUNNING_TICK; // the tick that crashed
    Text text = text_in(memory->crash_text, sizeof memory->crash_text);
    recording_write(&recording, &text, &memory->scratch);
    session->crash_path = capture_new_path(engine->host->save_folder, "crash", "replay");
    Error error;
    return file_write(session->crash_path.text, text.data, text.length, &error) ? session->crash_path.text : NULL;
}
