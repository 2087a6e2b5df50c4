// The rules, built by each compiler at each level of optimisation, agree with this build on every tick.
#include "engine/core/replay.h"
#include "engine/core/snapshot.h"
#include "sim/sim.h"
#include "tests/support/random_play.h"
#include "tests/support/support.h"
#include "tools/headless/commands.h"

#include <dlfcn.h>
#include <glob.h>

enum { RANDOM_TICKS = 3000 };

typedef struct Rules {
    World *world;
    void (*start)(GameState *, const World *, const Level *);
    void (*tick)(GameState *, const World *, Buttons);
} Rules;

static const char *write_unit(void) {
    static const char *const patterns[] = {"sim/*.c",
                                           "sim/*/*.c",
                                           "engine/ldtk/*.c",
                                           "engine/core/arena.c",
                                           "engine/core/error.c",
                                           "engine/core/file.c",
                                           "engine/core/path.c",
                                           "engine/core/hash.c",
                                           "engine/core/json.c",
                                           "engine/core/text.c"};
    const char *unit = "#include \"" BUILD_FOLDER "/generated/types.c\"\n"
                       "#include \"" BUILD_FOLDER "/generated/rules_hash.c\"\n";
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        glob_t found;
        assert_int_equal(glob(format_text(SOURCE_FOLDER "/game/%s", patterns[i]), 0, NULL, &found), 0);
        for (size_t n = 0; n < found.gl_pathc; n++)
            unit = format_text("%s#include \"%s\"\n", unit, found.gl_pathv[n]);
        globfree(&found);
    }
    return scratch_file("unit.c", unit);
}

static Rules build_rules(const char *compiler, const char *optimisation) {
    const char *path = scratch_path(format_text("%s%s.so", compiler, optimisation));
    Output output = RUN(compiler, optimisation, "-std=gnu11", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-D_GNU_SOURCE",
                        "-DDEVELOPER_BUILD=1", ("-I" SOURCE_FOLDER), ("-I" SOURCE_FOLDER "/game"), write_unit(), "-o",
                        path, "-lcjson", "-lm");
    assert_string_equal(output.err, "");
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    assert_non_null(library);
    assert_true(type_equal(dlsym(library, "type_of_GameState"), type_of_GameState));
    assert_true(type_equal(dlsym(library, "type_of_Shell"), type_of_Shell));
    assert_true(type_equal(dlsym(library, "type_of_Session"), type_of_Session));
    World *(*load)(const char *, Error *) = dlsym(library, "world_load");
    Error error;
    return (Rules){load(SOURCE_FOLDER "/levels/nosedive.ldtk", &error), dlsym(library, "sim_start"),
                   dlsym(library, "sim_tick")};
}

static void assert_same_tick(const Rules *rules, GameState *theirs, const World *world, GameState *ours, Buttons held) {
    rules->tick(theirs, rules->world, held);
    sim_tick(ours, world, held);
    if (game_state_hash(theirs) != game_state_hash(ours))
        fail_msg("the states differ on tick %u, in %s", ours->tick, world_level(world, ours->level)->name);
}

static void the_compiler_agrees(void **state) {
    const char *const *command = *state;
    Rules rules = build_rules(command[0], command[1]);
    Error error;
    World *world = headless_world(NULL, &error);
    assert_int_equal(rules.world->play_hash, world->play_hash);
    static GameState ours, theirs;
    static Buttons inputs[RANDOM_TICKS];
    for (int i = 0; i < world->level_count; i++) {
        rules.start(&theirs, rules.world, &rules.world->levels[i]);
        sim_start(&ours, world, &world->levels[i]);
        random_play((uint64_t)i, inputs, RANDOM_TICKS);
        for (int tick = 0; tick < RANDOM_TICKS; tick++)
            assert_same_tick(&rules, &theirs, world, &ours, inputs[tick]);
    }

    Replay *replay = replay_load(game_description(), SOURCE_FOLDER "/tests/replays/playthrough.replay", &error);
    assert_non_null(replay);
    rules.start(&theirs, rules.world, NULL);
    sim_start(&ours, world, NULL);
    ReplayCursor cursor = {0};
    for (Buttons held; replay_next(replay, &cursor, world, &ours, &held, &error) == REPLAY_TICK;)
        assert_same_tick(&rules, &theirs, world, &ours, held);
    assert_true(theirs.ended);
    replay_free(replay);
    world_free(world);
}

int main(void) {
#define COMPILER(name, level) \
    { \
        name " " level, the_compiler_agrees, NULL, NULL, (const char *[]) { \
            name, level \
        } \
    }
    const struct CMUnitTest tests[] = {
        COMPILER("tcc", "-O0"),   COMPILER("gcc", "-O0"),   COMPILER("gcc", "-O2"),
        COMPILER("clang", "-O0"), COMPILER("clang", "-O2"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
