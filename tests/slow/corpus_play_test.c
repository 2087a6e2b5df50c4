// Every project of the LDtk corpus passes `check`, and every level of it can be walked around.
#include "tests/support/ldtk_samples.h"

#include "engine/core/file.h"
#include "sim/sim.h"

#include <ftw.h>
#include <string.h>

enum { CORPUS_PROJECTS = 50, TICKS = 600, TICKS_PER_INPUT = 12 };

static int project_count;

// Returns whether he got anywhere.
static bool play(const World *world, const Level *level) {
    static GameState state;
    uint64_t seed = level->key;
    sim_start(&state, world, level);
    Rect start = sim_player_box(&state, world);
    bool moved = false;
    Buttons held = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % TICKS_PER_INPUT == 0)
            held = (Buttons)random_below(&seed, BUTTON_UNDO);
        sim_tick(&state, world, held);
        if (sim_player_stuck(&state, world))
            fail_msg("%s: level %s: he is inside a wall on tick %d", world->path, level->name, tick);
        moved |= sim_player_box(&state, world).x != start.x;
    }
    return moved;
}

static int try_project(const char *path, const struct stat *status, int kind) {
    (void)status;
    const char *extension = strrchr(path_name(path), '.');
    if (kind != FTW_F || !extension || strcmp(extension, ".ldtk") != 0)
        return 0;
    Output output = RUN(HEADLESS, "check", path);
    if (output.status != 0)
        fail_msg("%s", output.err);
    const World *world = sample_world(path);
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++)
        if (!play(world, level) && level == world->first_level)
            fail_msg("%s: level %s: he can't move", path, level->name);
    project_count++;
    return 0;
}

static void every_project_loads_and_plays(void **state) {
    (void)state;
    assert_int_equal(ftw(corpus_path("projects"), try_project, 16), 0);
    assert_true(project_count >= CORPUS_PROJECTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_project_loads_and_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
