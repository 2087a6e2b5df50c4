#include "engine/core/recorder.h"

#include "engine/core/file.h"
#include "engine/core/hash.h"
#include "engine/core/value_json.h"

enum { RECORDING_CHECK_INTERVAL = 2 * TICKS_PER_SECOND };

void recorder_begin(Recorder *recorder, const void *state) {
    recorder->count = 0;
    state_copy(&recorder->whole.state, state);
    recorder_enter_level(recorder, state);
}

static uint8_t recorder_footprint(Probe probe) {
    return (uint8_t)hash_bytes(probe.level_key, &probe.body, sizeof probe.body);
}

void recorder_end_tick(Recorder *recorder, Probe probe) {
    recorder->footprints[recorder->count++] = recorder_footprint(probe);
}

void recorder_enter_level(Recorder *recorder, const void *state) {
    recorder->level.tick = recorder->count;
    state_copy(&recorder->level.state, state);
}

void recorder_rewind(Recorder *recorder, uint32_t ticks, const void *state) {
    if (ticks >= recorder->count) {
        recorder_begin(recorder, state);
        return;
    }
    recorder->count -= ticks;
    if (recorder->level.tick > recorder->count) { // the start of the level before is not kept
        recorder->level.tick = 0;
        state_copy(&recorder->level.state, &recorder->whole.state);
    }
}

// The world may have been reloaded since the start.
static void recording_fit_start(const Recording *recording, void *state) {
    state_copy(state, recording->start);
    game_fit_state(recording->game, state, recording->world);
}

// The state is written as its difference from the level's start, which keeps it short and lets later rules fill in
// fields of their own.
static void recording_write_start(const Recording *recording, Text *text, void *scratch) {
    text_add(text, "recorded rules %016llx levels %016llx\n", rules_hash,
             (unsigned long long)recording->world->play_hash);
    if (recording->world_path) {
        text_add(text, "world ");
        text_add_json_string(text, recording->world_path, SIZE_MAX);
        text_add(text, "\n");
    }
    recording_fit_start(recording, scratch);
    const Level *level = game_level(recording->game, scratch, recording->world);
    text_add(text, "level %s\n", level->name);
    recording->game->start(scratch, recording->world, level);
    if (game_state_hash(scratch) != game_state_hash(recording->start)) {
        text_add(text, "state ");
        value_to_json(text, state_slot(recording->start), scratch);
        text_add(text, "\n");
    }
}

static void recording_write_input(const Game *game, Text *text, uint32_t ticks, Buttons held) {
    text_add(text, "%u", ticks);
    for (int i = 0; i < game->button_count; i++)
        if (held >> i & 1)
            text_add(text, " %s", game->button_names[i]);
    text_add(text, "\n");
}

bool recording_write(const Recording *recording, Text *text, void *scratch) {
    recording_write_start(recording, text, scratch);
    recording_fit_start(recording, scratch);
    bool exact = true;
    for (uint32_t tick = 1, written = 0; tick <= recording->count; tick++) {
        Buttons held = recording->inputs[tick - 1];
        if (recording->end)
            recording->game->tick(scratch, recording->world, held);
        if (recording->end && recording->footprints)
            exact &= recording->footprints[tick - 1] ==
                     recorder_footprint(recording->game->probe(scratch, recording->world));
        bool is_last = tick == recording->count;
        bool checks = recording->end && (is_last || tick % RECORDING_CHECK_INTERVAL == 0);
        if (checks || is_last || recording->inputs[tick] != held) {
            recording_write_input(recording->game, text, tick - written, held);
            written = tick;
        }
        if (checks)
            text_add(text, "check %016llx\n", (unsigned long long)game_state_hash(scratch));
    }
    exact &= !recording->end || game_state_hash(scratch) == game_state_hash(recording->end);
    if (!exact)
        text_add(text, "# This is the input, but not the play: a reload or an edit changed the game on the way.\n");
    return exact;
}

bool recording_save(const Recording *recording, const char *path, bool *exact, Error *error) {
    Arena arena = {0};
    void *scratch = arena_alloc(&arena, type_of_GameState->size);
    Text text = {.cut = true};
    for (size_t size = 8 * (size_t)recording->count + type_of_GameState->size; text.cut; size *= 4) {
        text = text_in(arena_alloc(&arena, size), size);
        *exact = recording_write(recording, &text, scratch);
    }
    bool saved = file_write(path, text.data, text.length, error);
    arena_release(&arena);
    return saved;
}
