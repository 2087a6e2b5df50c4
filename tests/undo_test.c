// Undo, restart, and the settled puzzle that undo and the solver share.
#include "tests/support/scene.h"

#include <string.h>

#define player (scene.state.player)

static Puzzle puzzle(void) {
    return sim_puzzle(&scene.state, scene.world);
}

static void assert_puzzle_is(Puzzle expected) {
    Puzzle now = puzzle();
    assert_memory_equal(&now, &expected, sizeof now);
}

static void a_puzzle_has_no_padding_and_the_rules_part_is_small(void **unused) {
    (void)unused;
    assert_int_equal(sizeof(Puzzle), 3 * 4 + 4 + 2 * 2 * ENTITY_LIMIT);
    assert_true(offsetof(GameState, undo) <= 4096);
}

static void undo_takes_back_each_kind_of_move_in_turn(void **unused) {
    (void)unused;
    scene_start("f P B  p\n"
                "##########\n"
                "#\n"
                "#\n"
                "#            \n"
                "#############\n",
                "f Brazier lit=1");
    Puzzle before[7];
    const Buttons breaths[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT};
    int count = 0;
    for (; count < 3; count++) {
        before[count] = puzzle();
        scene_tap(breaths[count] | BUTTON_NOSE);
    }
    before[count++] = puzzle();
    scene_push(BUTTON_RIGHT);
    scene_hold(25, BUTTON_RIGHT | BUTTON_JUMP);
    scene_walk_to(6);
    for (; count < 6; count++) {
        before[count] = puzzle();
        scene_tap(BUTTON_RIGHT | BUTTON_NOSE);
    }
    scene_walk_to(9);
    before[count++] = puzzle();
    scene_walk_to(11);
    assert_stands(11, 1);

    assert_int_equal(scene.state.tally.moves, count);
    while (count-- > 0) {
        scene_hold(1, BUTTON_UNDO);
        assert_true(scene.state.cut && sim_at_rest(&scene.state));
        assert_puzzle_is(before[count]);
        scene_hold(30, BUTTON_UNDO);
        scene_hold(1, 0);
        assert_puzzle_is(before[count]);
    }
}

static void a_drop_that_can_be_jumped_back_is_no_move(void **unused) {
    (void)unused;
    scene_start("P\n##\n##\n#####\n", NULL);
    scene_walk_to(4);
    assert_int_equal(scene.state.tally.moves, 0);
    scene_start("P\n##\n##\n##\n#####\n", NULL);
    scene_walk_to(4);
    assert_int_equal(scene.state.tally.moves, 1);
}

static void undo_works_on_every_tick_of_a_move(void **unused) {
    (void)unused;
    scene_start("     p   P B\n     #######\n\n\n\n######################\n", NULL);
    for (int tick = 0; tick < 80; tick++) {
        scene_new_game();
        scene_tap(BUTTON_LEFT | BUTTON_NOSE);
        Puzzle before = puzzle();
        scene_hold(1 + SNEEZE_WINDUP + tick, BUTTON_RIGHT | BUTTON_NOSE);
        scene_tap(BUTTON_UNDO);
        assert_puzzle_is(before);
    }
}

static void a_lift_ride_is_a_move_and_undo_leaves_him_beside_it(void **unused) {
    (void)unused;
    scene_start("P\n##ll\n##\n##\n##    rr\n########\n", "l Lift partner=r drop=3; r Lift partner=l drop=0");
    scene_walk_to(3);
    assert_stands(3, 2);
    scene_tap(BUTTON_UNDO);
    scene_hold(60, 0);
    assert_stands(1, 5);
    assert_int_equal(scene_entity('l')->box.y, scene_entity('l')->plan.home.y);
}

static void undo_returns_him_to_the_ladder_he_dropped_from(void **unused) {
    (void)unused;
    scene_start("H\nH\nH\nH\nH\nH\nHP \n###\n", NULL);
    scene_walk_to(0);
    scene_hold(60, BUTTON_UP);
    int y = player.y;
    scene_walk_to(2);
    scene_tap(BUTTON_UNDO);
    assert_true(player.y == y && player.action == ACTION_CLIMB);
}

static void spikes_take_back_the_sneeze_that_led_to_them(void **unused) {
    (void)unused;
    scene_start("         P p\n ^       ###\n############\n", NULL);
    for (int undo = 0; undo < 2; undo++) {
        scene_new_game();
        scene_tap(BUTTON_NOSE);
        Puzzle before = puzzle();
        while (player.action != ACTION_HURT)
            scene_hold(1, scene.state.tick % 2 ? BUTTON_NOSE : 0);
        scene_tap(undo ? BUTTON_UNDO : 0);
        assert_puzzle_is(before);
        assert_int_equal(scene.state.undo_count, 1);
    }
}

static void undo_goes_back_256_moves_and_then_to_the_start(void **unused) {
    (void)unused;
    scene_start("f   P B \n########\n", "f Brazier lit=1");
    Puzzle start = puzzle();
    scene_push(BUTTON_RIGHT);
    for (int move = 0; move < 300; move++)
        scene_tap(BUTTON_LEFT | BUTTON_NOSE);
    for (int move = 0; move < 256; move++) {
        scene_tap(BUTTON_UNDO);
        assert_true(scene_block_at(7, 1));
        assert_int_equal(player.nose, move % 2 ? NOSE_EMPTY : NOSE_FLAME);
    }
    scene_tap(BUTTON_UNDO);
    assert_puzzle_is(start);
}

static void restart_is_instant_and_keeps_the_tally(void **unused) {
    (void)unused;
    scene_start("P R B p\n#######\n", NULL);
    Puzzle start = puzzle();
    scene_push(BUTTON_RIGHT);
    scene_hold(1, BUTTON_RESTART);
    assert_puzzle_is(start);
    assert_true(sim_at_rest(&scene.state) && scene.state.undo_count == 0 && scene.state.tally.moves == 1);
}

static void equal_puzzles_have_equal_bytes(void **unused) {
    (void)unused;
    scene_start("P B B\n#####\n", NULL);
    Puzzle start = puzzle();
    player.x += 3;
    player.facing = -1;
    scene.state.entities[0].box = scene.state.entities[1].plan.home;
    scene.state.entities[1].box = scene.state.entities[0].plan.home;
    assert_puzzle_is(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_has_no_padding_and_the_rules_part_is_small),
        cmocka_unit_test(undo_takes_back_each_kind_of_move_in_turn),
        cmocka_unit_test(a_drop_that_can_be_jumped_back_is_no_move),
        cmocka_unit_test(undo_works_on_every_tick_of_a_move),
        cmocka_unit_test(a_lift_ride_is_a_move_and_undo_leaves_him_beside_it),
        cmocka_unit_test(undo_returns_him_to_the_ladder_he_dropped_from),
        cmocka_unit_test(spikes_take_back_the_sneeze_that_led_to_them),
        cmocka_unit_test(undo_goes_back_256_moves_and_then_to_the_start),
        cmocka_unit_test(restart_is_instant_and_keeps_the_tally),
        cmocka_unit_test(equal_puzzles_have_equal_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
