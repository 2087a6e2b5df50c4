#include "engine/play.h"

#include "engine/capture.h"
#include "engine/dev_hooks.h"
#include "engine/memory.h"

#include <stdio.h>

void play_anew(Engine *engine) {
    Memory *memory = engine->memory;
    state_copy(&memory->previous, &memory->state);
    recorder_begin(&memory->session.recorder, &memory->state);
    memory->session.playback = PLAYBACK_OFF;
}

void engine_begin(Engine *engine, const void *state) {
    Memory *memory = engine->memory;
    capture_finish_part(engine);
    memmove(&memory->state, state, type_of_GameState->size);
    memory->session.needs_fit = false;
    memory->session.interrupted = RUNNING_ENGINE;
    play_anew(engine);
    dev_begun(engine);
}

void play_start(Engine *engine, const Level *level) {
    engine->game->start(&engine->memory->scratch, engine->world, level);
    engine_begin(engine, &engine->memory->scratch);
    engine->level_was_started = true;
}

void play_fit(Engine *engine) {
    Memory *memory = engine->memory;
    memory->session.needs_fit = true; // and stays so after a fault in here
    memory_enter(memory, RUNNING_RULES);
    game_fit_state(engine->game, &memory->state, engine->world);
    memory_leave(memory);
    memory->session.needs_fit = false;
    state_copy(&memory->previous, &memory->state);
}

void play_tick(Engine *engine, Buttons held) {
    const Game *game = engine->game;
    Memory *memory = engine->memory;
    Recorder *recorder = &memory->session.recorder;
    if (recorder->count == RECORDER_TICK_LIMIT) {
        capture_finish_part(engine);
        recorder_begin(recorder, &memory->state);
    }

    recorder->inputs[recorder->count] = held;
    memory_enter(memory, RUNNING_TICK);
    game->tick(&memory->state, engine->world, held);
    Probe probe = game->probe(engine->state, engine->world);
    bool entered = probe.level_key != game->probe(engine->previous, engine->world).level_key;
    memory_leave(memory);

    recorder_end_tick(recorder, probe);
    if (entered)
        recorder_enter_level(recorder, &memory->state);
    dev_ticked(engine, held);
}

static bool play_replay_tick(Engine *engine) {
    Session *session = &engine->memory->session;
    for (;;) {
        ReplayCursor cursor = session->cursor;
        Buttons held;
        Error error;
        ReplayStatus status =
            replay_next(engine->memory->cache->replay, &cursor, engine->world, engine->state, &held, &error);
        if (status == REPLAY_TICK)
            play_tick(engine, held);
        session->cursor = cursor; // only now, so that a tick that faults is played again
        if (status == REPLAY_TICK)
            return true;
        if (status == REPLAY_END)
            break;
        session->failed_expectation |= status == REPLAY_FAILED;
        engine_notice(engine, "%s", error.text);
    }
    printf("ticks %u hash %016llx\n", session->cursor.ticks, (unsigned long long)game_state_hash(engine->state));
    fflush(stdout);
    if (!session->failed_expectation)
        engine_notice(engine, "The replay has ended. Move to play on.");
    session->playback = PLAYBACK_ENDED;
    state_copy(&engine->memory->previous, engine->state);
    return false;
}

// False when a replay has ended and waits for the player.
static bool play_next_input(Engine *engine) {
    Session *session = &engine->memory->session;
    Buttons held = pacer_tick(&session->pacer);
    if (dev_play_tick(engine))
        return true;
    if (session->playback == PLAYBACK_ON && engine->memory->cache->replay)
        return play_replay_tick(engine);
    if (session->playback == PLAYBACK_ENDED && !held)
        return false;
    session->playback = PLAYBACK_OFF;
    play_tick(engine, held);
    return true;
}

void play_next_tick(Engine *engine) {
    if (!play_next_input(engine) || !engine->game->ticked)
        return;
    memory_enter(engine->memory, RUNNING_PRESENTATION);
    engine->game->ticked(engine);
    memory_leave(engine->memory);
}

void play_frame(Engine *engine, const Controls *controls) {
    Pacer *pacer = &engine->memory->session.pacer;
    for (int ticks = pacer_frame(pacer, engine->seconds, controls); ticks > 0; ticks--)
        play_next_tick(engine);
    engine->blend = controls->paused ? BLEND_ONE : (int)((1 - pacer->lead) * BLEND_ONE + 0.5);
}
