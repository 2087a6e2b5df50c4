// nosedive-headless replay
#include "engine/core/replay.h"
#include "engine/core/snapshot.h"
#include "engine/core/value_json.h"
#include "tools/headless/commands.h"

#include <stdio.h>

typedef struct ReplayJob {
    const char *world_path, *state_out, *shot;
    bool trace;
    World *world; // kept for the next replay that names the same one
    const char *loaded_path;
    Arena arena;
} ReplayJob;

static void print_csv_text(const char *text) {
    bool quoted = strpbrk(text, ",\"\r\n") != NULL;
    fputs(quoted ? "\"" : "", stdout);
    for (; *text; text++)
        printf(*text == '"' ? "\"%c" : "%c", *text);
    fputs(quoted ? "\"" : "", stdout);
}

static void print_trace_row(const Engine *engine, uint32_t tick) {
    Probe probe = engine->game->probe(engine->state, engine->world);
    printf("%u,", tick);
    print_csv_text(game_level(engine->game, engine->state, engine->world)->name);
    printf(",%d,%d,%d,%d,%d,%d,%016llx\n", probe.body.x, probe.body.y, probe.grounded, probe.camera.x, probe.camera.y,
           probe.ended, (unsigned long long)game_state_hash(engine->state));
}

static bool save_shot(Engine *engine, const char *path, Error *error) {
    engine->gfx = headless_gfx(engine->world, error);
    if (!engine->gfx)
        return false;
    gfx_begin(engine->gfx, COLOR_BLACK);
    engine->game->draw(engine);
    gfx_end(engine->gfx);
    bool saved = !gfx_take_problem(engine->gfx, error) && gfx_screenshot(engine->gfx, path, error);
    gfx_destroy(engine->gfx);
    return saved;
}

static bool use_world(ReplayJob *job, const char *path, Error *error) {
    if (job->world && strcmp(job->loaded_path, path ? path : "") == 0)
        return true;
    if (job->world)
        world_free(job->world);
    job->loaded_path = arena_string(&job->arena, path ? path : "");
    job->world = headless_world(path, error);
    return job->world != NULL;
}

// Returns whether every expectation held.
static bool play_to_end(const ReplayJob *job, const Replay *replay, Engine *engine) {
    if (job->trace)
        puts("tick,level,x,y,grounded,camera_x,camera_y,ended,hash");
    bool passed = true;
    ReplayCursor cursor = {0};
    Buttons held;
    Error error;
    for (ReplayStatus status;
         (status = replay_next(replay, &cursor, job->world, engine->state, &held, &error)) != REPLAY_END;) {
        if (status != REPLAY_TICK) {
            fprintf(stderr, "%s\n", error.text);
            passed &= status == REPLAY_NOTE;
            continue;
        }
        if (job->shot)
            state_copy((void *)engine->previous, engine->state);
        engine->game->tick((void *)engine->state, job->world, held);
        if (job->shot && engine->game->ticked)
            engine->game->ticked(engine);
        if (job->trace)
            print_trace_row(engine, cursor.ticks);
    }
    printf("ticks %u hash %016llx\n", cursor.ticks, (unsigned long long)game_state_hash(engine->state));
    return passed;
}

static int play_replay(ReplayJob *job, const Replay *replay) {
    Error error;
    if (!use_world(job, job->world_path ? job->world_path : replay->world_path, &error))
        return bad_input(&error);
    Engine *engine = headless_engine(job->world, NULL, NULL, &job->arena);
    if (!replay_start(replay, job->world, (void *)engine->state, &error))
        return bad_input(&error);
    state_copy((void *)engine->previous, engine->state);
    if (!replay->step_count && !replay->level && !replay->state)
        fprintf(stderr, "note: %s holds no input and no expectation\n", replay->path);
    const char *differences = replay_differences(replay, job->world);
    if (differences)
        fprintf(stderr, "%s: recorded with other %s, so the play may differ\n", replay->path, differences);

    bool passed = play_to_end(job, replay, engine);
    if ((job->state_out && !value_save_json(job->state_out, state_slot(engine->state), &error)) ||
        (job->shot && !save_shot(engine, job->shot, &error)))
        return bad_input(&error);
    return passed ? 0 : EXIT_BAD_INPUT;
}

int command_replay(int count, char **words) {
    ReplayJob job = {0};
    const Option options[] = {
        {"--world", &job.world_path, NULL},
        {"--state-out", &job.state_out, NULL},
        {"--shot", &job.shot, NULL},
        {"--trace", NULL, &job.trace},
        {0},
    };
    count = command_line_parse(count, words, options);
    if (count == 0)
        return wrong_call("replay needs a file");
    if (count > 1 && (job.state_out || job.shot))
        return wrong_call("--state-out and --shot take one replay");

    int status = 0;
    for (int i = 0; i < count; i++) {
        Error error;
        Replay *replay = replay_load(game_description(), words[i], &error);
        status |= replay ? play_replay(&job, replay) : bad_input(&error);
        replay_free(replay);
    }
    if (job.world)
        world_free(job.world);
    arena_release(&job.arena);
    return status;
}
