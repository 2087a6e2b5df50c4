// Seeded random play in every level. A failure is written out as a replay.
#include "engine/core/recorder.h"
#include "engine/core/value_json.h"
#include "sim/sim.h"
#include "tests/support/random_play.h"
#include "tests/support/support.h"
#include "tools/headless/commands.h"

enum { SEEDS = 3, TICKS = 4000, SLOW_CHECK_INTERVAL = 997 };

static bool axis_within(int camera, int view, int start, int size) {
    return size < view ? int_abs(2 * (camera - start) - (size - view)) <= 1
                       : camera >= start && camera + view <= start + size;
}

static bool survives_json(const GameState *state) {
    static char buffer[1 << 20];
    Text text = text_in(buffer, sizeof buffer);
    value_to_json(&text, state_slot(state), NULL);
    Arena arena = {0};
    Error error;
    GameState copy = {0};
    const cJSON *json = json_parse(text.data, text.length, &arena, &error);
    bool read = json && value_from_json(state_slot(&copy), json, &error);
    arena_release(&arena);
    return read && game_state_hash(&copy) == game_state_hash(state);
}

static bool survives_fit(const GameState *state, const World *world) {
    GameState copy = *state;
    sim_fit(&copy, world);
    return memcmp((char *)&copy, (const char *)state, sizeof copy) == 0;
}

static const char *broken_invariant(const GameState *state, const World *world) {
    Rect bounds = world_level(world, state->level)->bounds, body = sim_player_box(state, world);
    Point camera = sim_camera(state, world);
    if (sim_player_stuck(state, world))
        return "he is inside a wall";
    // He may jump above a level's top, and falls a body's height out of its bottom before he is put back.
    if (body.x + body.w <= bounds.x || body.x >= bounds.x + bounds.w || body.y > bounds.y + bounds.h + body.h ||
        body.y < bounds.y - 4 * body.h)
        return "he is outside the world";
    if (!state->camera.slide_ticks && !(axis_within(camera.x, VIEW_WIDTH, bounds.x, bounds.w) &&
                                        axis_within(camera.y, VIEW_HEIGHT, bounds.y, bounds.h)))
        return "the camera is out of bounds";
    if (state->tick % 13 == 0 && !survives_fit(state, world))
        return "sim_fit changes a valid state";
    if (state->tick % SLOW_CHECK_INTERVAL == 0 && !survives_json(state))
        return "the state changes through JSON";
    return NULL;
}

static void play_level(const World *world, const Level *level, uint64_t seed) {
    static Buttons inputs[TICKS];
    static GameState start, state;
    random_play(seed, inputs, TICKS);
    sim_start(&start, world, level);
    state = start;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        sim_tick(&state, world, inputs[tick]);
        const char *broken = broken_invariant(&state, world);
        if (!broken)
            continue;
        const char *path = format_text(BUILD_FOLDER "/failures/%s.replay", level->name);
        Recording recording = {game_description(), world, NULL, &start, inputs, tick + 1, &state, NULL};
        Error error;
        assert_true(recording_save(&recording, path, &(bool){0}, &error));
        fail_msg("%s at the end of %s", broken, path);
    }
}

static void random_play_breaks_no_invariant(void **state) {
    (void)state;
    Error error;
    World *world = headless_world(NULL, &error);
    assert_non_null(world);
    for (int i = 0; i < world->level_count * SEEDS; i++)
        play_level(world, &world->levels[i / SEEDS], (uint64_t)i);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_play_breaks_no_invariant)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
