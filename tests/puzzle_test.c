// Blocks, plates, gates and lifts, and how they meet.
#include "tests/support/scene.h"

#define player (scene.state.player)

static void jump_right(void) {
    scene_hold(20, BUTTON_RIGHT | BUTTON_JUMP);
    scene_settle();
}

static void a_push_moves_a_block_one_whole_tile(void **unused) {
    (void)unused;
    scene_start("P B  #\n######\n", NULL);
    scene_push(BUTTON_RIGHT);
    assert_true(scene_block_at(3, 1));
    assert_stands(2, 1);
    scene_hold(200, BUTTON_RIGHT);
    assert_true(scene_block_at(4, 1));
    assert_int_equal(scene.state.tally.moves, 2);
}

static void brushing_a_block_is_no_push(void **unused) {
    (void)unused;
    scene_start("PB  \n####\n", NULL);
    scene_hold(LEAN_TICKS, BUTTON_RIGHT);
    assert_int_equal(player.action, ACTION_LEAN);
    scene_settle();
    assert_true(scene_block_at(1, 1));
}

static void blocks_grates_gates_and_the_levels_edge_stop_a_push(void **unused) {
    (void)unused;
    const char *const rows[] = {"PBB \n####\n", "PB% \n####\n", "PBg a\n#####\n", "PB\n##\n"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scene_start(rows[i], "a Plate; g Gate sources=a");
        scene_push(BUTTON_RIGHT);
        assert_true(scene_block_at(1, 1));
        assert_int_equal(scene.state.tally.moves, 0);
    }
}

static void blocks_fall_and_stack_and_rest_on_platforms(void **unused) {
    (void)unused;
    scene_start("PB  B\n##\n##  =\n##B\n#####\n", NULL);
    scene_settle();
    assert_true(scene_block_at(4, 3));
    scene_push(BUTTON_RIGHT);
    assert_true(scene_block_at(2, 2) && scene_block_at(2, 1));
    assert_int_equal(scene.events[EVENT_BLOCK_LAND], 2);
}

static void a_block_turns_three_tiles_into_two(void **unused) {
    (void)unused;
    scene_start("    ##\n    ##\nP B ##\n######\n", NULL);
    scene_push(BUTTON_RIGHT);
    jump_right();
    assert_stands(3, 2);
    jump_right();
    assert_int_equal(scene_altitude(), 4 * 16);
}

static void pushing_out_the_bottom_of_a_stack_drops_the_top(void **unused) {
    (void)unused;
    scene_start(" B\nPB  \n####\n", NULL);
    scene_push(BUTTON_RIGHT);
    assert_true(scene_block_at(1, 1) && scene_block_at(2, 1));
    assert_stands(0, 1);
}

static void a_block_rests_on_his_hat_until_he_steps_aside(void **unused) {
    (void)unused;
    scene_start("B\n\n\nP   \n####\n", NULL);
    scene_settle();
    assert_int_equal(scene_entity('B')->box.y + 16, player.y);
    scene_walk_to(2);
    assert_true(scene_block_at(0, 1));
}

static void a_block_covers_spikes(void **unused) {
    (void)unused;
    scene_start("PB\n##^##\n#####\n", NULL);
    scene_push(BUTTON_RIGHT);
    scene_walk_to(4);
    assert_int_equal(scene.events[EVENT_HURT], 0);
}

static void he_waits_while_a_block_falls(void **unused) {
    (void)unused;
    scene_start(" PB\n### \n\n\n\n\n\n####\n", NULL);
    while (player.action != ACTION_PUSH)
        scene_hold(1, BUTTON_RIGHT);
    scene_hold(20, 0);
    for (int tick = 0; scene.state.busy; tick++) {
        scene_hold(1, tick % 2 ? BUTTON_LEFT : BUTTON_LEFT | BUTTON_JUMP | BUTTON_NOSE);
        assert_true(player.moved.x == 0 && player.moved.y == 0);
    }
    assert_true(scene_block_at(3, 1));
}

static const char gate_rows[] = "######\n"
                                "    g\n"
                                "    g\n"
                                "P a g  \n"
                                "#######\n";

static void a_gate_follows_its_plate_and_shares_its_glyph(void **unused) {
    (void)unused;
    for (int inverted = 0; inverted < 2; inverted++) {
        scene_start(gate_rows, format_text("a Plate; g Gate sources=a inverted=%d", inverted));
        const Entity *gate = scene_entity('g'), *plate = scene_entity('a');
        assert_true(gate->on == inverted && gate->age == AGE_LIMIT && scene.state.event_count == 0);
        assert_true(gate->plan.glyph == 0 && plate->plan.glyph == 0);
        scene_walk_to(2);
        assert_true(plate->on && gate->on != inverted && gate->solid == inverted);
        scene_hold(1, BUTTON_JUMP);
        assert_true(!plate->on && gate->on == inverted);
        assert_int_equal(scene.events[EVENT_GATE_OPEN] + scene.events[EVENT_GATE_SHUT], 2);
    }
}

static void nobody_can_race_a_gate(void **unused) {
    (void)unused;
    scene_start(gate_rows, "a Plate; g Gate sources=a");
    uint64_t seed = 2;
    for (int burst = 0; burst < 5000; burst++) {
        Buttons side = random_below(&seed, 3) ? BUTTON_RIGHT : BUTTON_LEFT;
        scene_hold(1 + random_below(&seed, 14), side | (random_below(&seed, 3) ? 0 : BUTTON_JUMP));
        assert_true(scene_column() < 4);
    }
    assert_true(scene.events[EVENT_GATE_OPEN] > 100);
}

static void a_gate_needs_all_its_sources(void **unused) {
    (void)unused;
    scene_start("P b B a g\n#########\n", "a Plate; b Plate; g Gate sources=ab");
    scene_push(BUTTON_RIGHT);
    scene_push(BUTTON_RIGHT);
    assert_true(scene_entity('a')->on && !scene_entity('g')->on);
    scene_walk_to(2);
    assert_true(scene_entity('g')->on);
    assert_int_not_equal(scene_entity('a')->plan.glyph, scene_entity('b')->plan.glyph);
}

static void a_gate_never_shuts_on_a_body(void **unused) {
    (void)unused;
    scene_start("   g\nPBag   \n#######\n", "a Plate; g Gate sources=a");
    const Entity *gate = scene_entity('g');
    for (int i = 0; i < 2; i++)
        scene_push(BUTTON_RIGHT);
    scene_walk_to(0);
    assert_true(scene_block_at(3, 1) && gate->on && !scene_entity('a')->on);
    scene_push(BUTTON_RIGHT);
    assert_stands(3, 1);
    assert_true(gate->on);
    scene_push(BUTTON_RIGHT);
    scene_push(BUTTON_RIGHT);
    assert_false(gate->on);
}

static void a_trapdoor_leaves_no_time_to_jump(void **unused) {
    (void)unused;
    scene_start("P  a\n##ggg##\n\n\n\n#######\n", "a Plate; g Gate sources=a");
    while (player.grounded)
        scene_hold(1, BUTTON_RIGHT);
    scene_hold(20, BUTTON_RIGHT | BUTTON_JUMP);
    scene_settle();
    assert_stands(3, 1);
    assert_int_equal(scene.events[EVENT_JUMP], 0);
}

// The left lift starts level with the top floor, and the right one level with the bottom.
static void start_by_lifts(const char *above_left, const char *above_right) {
    scene_start(format_text("P %.2s\n"
                            "##ll\n"
                            "##\n"
                            "##\n"
                            "##     %.2s\n"
                            "##     rr\n"
                            "####### #\n",
                            above_left, above_right),
                "l Lift partner=r drop=4; r Lift partner=l drop=0");
    scene_settle();
}

static int sunk(char letter) {
    return (scene_entity(letter)->box.y - scene_entity(letter)->plan.home.y) / 16;
}

static void he_outweighs_one_block_but_not_two(void **unused) {
    (void)unused;
    start_by_lifts("  ", "B ");
    scene_walk_to(2);
    assert_stands(2, 2);
    assert_true(sunk('l') == 4 && sunk('r') == -4 && scene_block_at(7, 6));
    assert_true(scene.events[EVENT_LIFT_START] == 2 && scene.events[EVENT_LIFT_STOP] == 2);

    start_by_lifts("  ", "BB");
    scene_walk_to(2);
    assert_stands(2, 6);
}

static void equal_sides_stay_and_a_heavier_one_sinks(void **unused) {
    (void)unused;
    start_by_lifts(" B", "B ");
    assert_int_equal(sunk('l'), 0);
    start_by_lifts("BB", "B ");
    assert_true(sunk('l') == 4 && scene_block_at(2, 2));

    start_by_lifts("  ", "  ");
    scene_walk_to(3);
    scene_walk_to(5);
    assert_stands(5, 1);
    assert_int_equal(sunk('l'), 4);
}

static void a_lift_bears_him_until_he_stands_elsewhere(void **unused) {
    (void)unused;
    start_by_lifts("  ", "B ");
    scene_walk_to(3);
    for (int tick = 0; tick < 100; tick++) {
        scene_hold(1, tick % 40 < 30 ? BUTTON_JUMP : 0);
        assert_int_equal(sunk('l'), 4);
    }
    scene_walk_to(5);
    assert_true(sunk('l') == 0 && scene_block_at(7, 2));
}

static void standing_on_a_lifts_load_counts_and_stacks_ride_whole(void **unused) {
    (void)unused;
    scene_start("P\n##B\n##ll\n##\n##    B\n##    B\n##    rr\n########\n",
                "l Lift partner=r drop=3; r Lift partner=l drop=0");
    scene_walk_to(2);
    assert_stands(2, 4);
    assert_true(scene_block_at(6, 5) && scene_block_at(6, 6));
}

static void a_lift_waits_rather_than_crush(void **unused) {
    (void)unused;
    const char *legend = "l Lift partner=r drop=3; r Lift partner=l drop=0";
    scene_start(" B\n ll\n\n\n P    rr\n########\n", legend);
    scene_hold(60, 0);
    assert_int_equal(sunk('l'), 0);
    scene_walk_to(4);
    assert_int_equal(sunk('l'), 3);

    scene_start("BB    ##\nll\n\n      P\n      rr\n########\n", legend);
    scene_hold(60, 0);
    assert_int_equal(sunk('r'), 0);
    scene_walk_to(4);
    assert_int_equal(sunk('r'), -3);
}

static void a_rider_is_drawn_in_from_the_edge(void **unused) {
    (void)unused;
    scene_start("\n\nll\n\n\n\n      rr\n########\n", "l Lift partner=r drop=3; r Lift partner=l drop=0");
    assert_true(player.grounded);
    player.x = 2 * 16 - 1;
    player.y = scene_entity('l')->box.y - PLAYER_HEIGHT;
    scene_settle();
    assert_int_equal(player.x, 2 * 16 - PLAYER_WIDTH);
    assert_int_equal(sunk('l'), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_moves_a_block_one_whole_tile),
        cmocka_unit_test(brushing_a_block_is_no_push),
        cmocka_unit_test(blocks_grates_gates_and_the_levels_edge_stop_a_push),
        cmocka_unit_test(blocks_fall_and_stack_and_rest_on_platforms),
        cmocka_unit_test(a_block_turns_three_tiles_into_two),
        cmocka_unit_test(pushing_out_the_bottom_of_a_stack_drops_the_top),
        cmocka_unit_test(a_block_rests_on_his_hat_until_he_steps_aside),
        cmocka_unit_test(a_block_covers_spikes),
        cmocka_unit_test(he_waits_while_a_block_falls),
        cmocka_unit_test(a_gate_follows_its_plate_and_shares_its_glyph),
        cmocka_unit_test(nobody_can_race_a_gate),
        cmocka_unit_test(a_gate_needs_all_its_sources),
        cmocka_unit_test(a_gate_never_shuts_on_a_body),
        cmocka_unit_test(a_trapdoor_leaves_no_time_to_jump),
        cmocka_unit_test(he_outweighs_one_block_but_not_two),
        cmocka_unit_test(equal_sides_stay_and_a_heavier_one_sinks),
        cmocka_unit_test(a_lift_bears_him_until_he_stands_elsewhere),
        cmocka_unit_test(standing_on_a_lifts_load_counts_and_stacks_ride_whole),
        cmocka_unit_test(a_lift_waits_rather_than_crush),
        cmocka_unit_test(a_rider_is_drawn_in_from_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
