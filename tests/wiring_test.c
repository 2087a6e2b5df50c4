// Mistakes of wiring and placing: each is reported by level and position, and the rules still run.
#include "tests/support/scene.h"

static void assert_reported(const char *message) {
    Error error;
    assert_false(sim_check_world(scene.world, &error));
    assert_contains(error.text, message);
    sim_start(&scene.state, scene.world, &scene.world->levels[scene.world->level_count - 1]);
    for (int tick = 0; tick < 200; tick++)
        scene_hold(1, tick % 50 ? BUTTON_RIGHT : BUTTON_NOSE);
}

static void each_mistake_is_named_with_its_place(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"a Gate; b Plate", "Gate at 32, 48: 'sources' is empty"},
        {"a Gate sources=bz; b Plate", "Gate at 32, 48: 'sources' is a dangling reference"},
        {"a Gate sources=b; b Block", "Gate at 32, 48: 'sources' refers to a Block, which drives nothing"},
        {"a Gate sources=X; b Plate", "Gate at 32, 48: 'sources' refers to a Plate in another level, Other"},
        {"a Gate sources=b; b Player", "Gate at 32, 48: 'sources' refers to a Player, which has no behaviour"},
        {"a Duct facing=Left; b Plate", "Duct at 32, 48: it has no pair: 'partner' refers to nothing"},
        {"a Duct facing=Left partner=b; b Plate", "Duct at 32, 48: it has no pair: 'partner' refers to a Plate, not a"},
        {"a Duct facing=Left partner=b; b Duct facing=Left", "Duct at 32, 48: it has no pair"},
        {"a Duct facing=Left partner=a; b Plate", "Duct at 32, 48: it has no pair"},
        {"a Duct facing=left partner=b; b Duct facing=Up partner=a", "Duct at 64, 48: 'facing' must be"},
        {"a Lift drop=2; b Plate", "Lift at 32, 48: it has no pair"},
        {"a Lift partner=b drop=2; b Lift partner=a drop=2", "Lift at 32, 48: one lift of a pair needs a 'drop'"},
        {"a Lift partner=b; b Lift partner=a", "Lift at 32, 48: one lift of a pair needs a 'drop'"},
        {"a Hole pepper=b; b Block", "Hole at 32, 48: 'pepper' refers to a Block, not a Pepper"},
        {"a Plate; b Idol", "Idol at 64, 48: 'sources' is empty"},
        {"a Prompt button=Fly; b Plate", "Prompt at 32, 48: 'button' must be"},
        {"a Dragon; b Plate", "Dragon at 32, 48: it is tagged 'nosedive', but the game has no such kind"},
        {"a Block dx=8; b Plate", "Block at 40, 48: it is off the 16 px grid"},
        {"a Block; b Plate dy=-3", "Plate at 64, 45: it is off the 16 px grid"},
        {"a Block dy=16; b Plate", "Block at 32, 64: it is inside a wall"},
        {"a Block; b Plate dy=16", "Plate at 64, 64: it is inside a wall"},
        {"a Block; b Relic dx=3 dy=16", "Relic at 67, 64: it is inside a wall"},
        {"a Block dx=-48; b Plate", "Block at -16, 48: it is outside the level"},
        {"a Block; b Exit dy=32", "Exit at 64, 80: it is outside the level"},
        {"a Block; b Block dx=-32", "Block at 32, 48: it overlaps a Block"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SCENE_LOAD({.name = "Other", .rows = "X\n#\n", .legend = "X Plate", .at = {0, -999}},
                   {.name = "Crypt", .rows = "P a b\n#\n", .legend = cases[i][0], .size = {9, 5}});
        assert_reported(format_text("level Crypt: %s", cases[i][1]));
    }
}

static void what_works_off_the_grid_or_in_a_wall_is_no_mistake(void **unused) {
    (void)unused;
    scene_start("P a b c d e f g\n###############\n",
                "a Prompt button=Jump dx=3 dy=16; b Relic dx=5 dy=9; c Exit dx=1; d Duct facing=Left partner=e dy=16; "
                "e Duct facing=Left partner=d; f Plate; g Block dx=-32");
    assert_int_equal(scene.state.entity_count, 7);

    Error error;
    SCENE_LOAD({.rows = "\n\n\nP B\n###\n", .offset = {5, -3}, .size = {4, 5}});
    assert_true(sim_check_world(scene.world, &error));
    SCENE_LOAD({.rows = "\n\n\nP B\n###\n", .grid = 8});
    assert_true(sim_check_world(scene.world, &error));
}

static void one_entity_past_the_limit_is_reported(void **unused) {
    (void)unused;
    scene_start("Ppppppppppppppppppppppppppppppppp\n#\n", NULL);
    assert_int_equal(scene.state.entity_count, ENTITY_LIMIT);
    SCENE_LOAD({.rows = "Pppppppppppppppppppppppppppppppppp\n#\n", .size = {40, 5}});
    assert_reported("level Scene: Pepper at 528, 48: more than the limit of 32 entities");
}

static void names_match_in_any_letter_case(void **unused) {
    (void)unused;
    scene_start("P a b t\n#######\n", "a BRAZIER LIT=1; b gate sources=a; t prompt Button=DROP");
    assert_true(scene_entity('b')->on);
    assert_int_equal(scene_entity('t')->plan.setting, BUTTON_DOWN | BUTTON_JUMP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_named_with_its_place),
        cmocka_unit_test(what_works_off_the_grid_or_in_a_wall_is_no_mistake),
        cmocka_unit_test(one_entity_past_the_limit_is_reported),
        cmocka_unit_test(names_match_in_any_letter_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
