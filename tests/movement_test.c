// Running, jumping, platforms, ladders and hazards.
#include "tests/support/scene.h"

#define player (scene.state.player)

static void start_flat(void) {
    scene_start("  P\n"
                "########################################\n",
                NULL);
}

// Returns after the first tick that ends in the air.
static void run_off_a_cliff(void) {
    scene_start("P\n"
                "###\n"
                "\n\n\n\n\n\n\n\n\n\n"
                "####################\n",
                NULL);
    while (player.grounded)
        scene_hold(1, BUTTON_RIGHT);
}

static int ticks_to_land(void) {
    int ticks = 0;
    for (; !player.grounded; ticks++)
        scene_hold(1, 0);
    return ticks;
}

// Holds jump for some ticks, and returns how high he gets before he lands.
static int height_reached(int held_ticks) {
    int floor = player.y, top = floor;
    for (int tick = 0; tick == 0 || !player.grounded; tick++) {
        scene_hold(1, tick < held_ticks ? BUTTON_JUMP : 0);
        top = int_min(top, player.y);
    }
    return floor - top;
}

static void starts_standing_at_the_bottom_centre_of_the_start(void **unused) {
    (void)unused;
    start_flat();
    assert_int_equal(player.x, 2 * 16 + 2);
    assert_stands(2, 1);
    assert_true(player.grounded && sim_at_rest(&scene.state));
}

static void runs_two_pixels_a_tick_from_the_fourth(void **unused) {
    (void)unused;
    start_flat();
    scene_hold(3, BUTTON_RIGHT);
    assert_true(player.speed.x < RUN_SPEED);
    for (int tick = 0; tick < 100; tick++) {
        scene_hold(1, BUTTON_RIGHT);
        assert_int_equal(player.moved.x, 2);
    }
    assert_int_equal(player.action, ACTION_RUN);
    assert_true(scene.events[EVENT_STEP] > 5);
    scene_hold(4, BUTTON_LEFT | BUTTON_RIGHT);
    assert_true(sim_at_rest(&scene.state));
}

static void left_mirrors_right(void **unused) {
    (void)unused;
    start_flat();
    int start = player.x;
    scene_hold(33, BUTTON_RIGHT);
    scene_settle();
    scene_hold(33, BUTTON_LEFT);
    scene_settle();
    assert_int_equal(player.x, start);
    assert_int_equal(player.facing, -1);
}

static void coyote_time_lasts_nine_ticks(void **unused) {
    (void)unused;
    for (int tick = 1; tick <= 10; tick++) {
        run_off_a_cliff();
        scene_hold(tick - 1, 0);
        scene_hold(1, BUTTON_JUMP);
        assert_int_equal(player.moved.y < 0, tick <= 9);
    }
}

static void jumping_uses_up_coyote_time(void **unused) {
    (void)unused;
    for (int from_air = 0; from_air < 2; from_air++) {
        from_air ? run_off_a_cliff() : start_flat();
        for (int tick = 0; tick < 10; tick++)
            scene_hold(1, tick % 2 ? 0 : BUTTON_JUMP);
        assert_int_equal(scene.events[EVENT_JUMP], 1);
    }
}

static void fall_and_press_before_landing(int early, Buttons then) {
    run_off_a_cliff();
    int fall = ticks_to_land();
    run_off_a_cliff();
    scene_hold(fall - early - 1, 0);
    scene_hold(1, BUTTON_JUMP);
    scene_hold(early, then);
    assert_true(player.grounded);
}

static void the_jump_buffer_lasts_twelve_ticks(void **unused) {
    (void)unused;
    for (int early = 0; early <= 13; early++) {
        fall_and_press_before_landing(early, BUTTON_JUMP);
        scene_hold(1, BUTTON_JUMP);
        assert_int_equal(player.moved.y < 0, early <= 12);
        scene_hold(200, BUTTON_JUMP);
        assert_int_equal(scene.events[EVENT_JUMP], early <= 12);
    }
}

static void a_buffered_tap_is_a_short_hop(void **unused) {
    (void)unused;
    fall_and_press_before_landing(6, 0);
    assert_in_range(height_reached(0), 6, 14);
}

static void release_halves_the_rise_once(void **unused) {
    (void)unused;
    start_flat();
    scene_hold(3, BUTTON_JUMP);
    int speed = player.speed.y;
    scene_hold(1, 0);
    assert_int_equal(player.speed.y, (speed + GRAVITY) / 2);
    speed = player.speed.y;
    scene_hold(1, BUTTON_JUMP);
    scene_hold(1, 0);
    assert_int_equal(player.speed.y, speed + 2 * GRAVITY);
}

static void release_never_slows_a_fall(void **unused) {
    (void)unused;
    start_flat();
    scene_hold(25, BUTTON_JUMP);
    int speed = player.speed.y;
    assert_true(speed > 0);
    scene_hold(1, 0);
    assert_int_equal(player.speed.y, speed + GRAVITY);
}

static void a_longer_press_jumps_higher_up_to_forty_pixels(void **unused) {
    (void)unused;
    start_flat();
    int last = 0;
    for (int held = 1; held < 30; held++) {
        int height = height_reached(held);
        assert_true(height >= last);
        last = height;
        scene_settle();
    }
    assert_in_range(last, 39, 41);
    assert_true(last + LEDGE_STEP < DROP_HEIGHT);
}

static void the_fall_is_capped_at_five_pixels(void **unused) {
    (void)unused;
    run_off_a_cliff();
    scene_hold(25, 0);
    assert_int_equal(player.moved.y, 5);
    ticks_to_land();
    assert_int_equal(scene.events[EVENT_LAND], 1);
}

// Tries a running jump on every tick, and returns whether any ends beyond the column.
static bool some_jump_passes(const char *rows, int column) {
    scene_start(rows, NULL);
    bool passed = false;
    for (int run_up = 0; run_up < 60; run_up++) {
        scene_new_game();
        scene_hold(run_up, BUTTON_RIGHT);
        scene_hold(70, BUTTON_RIGHT | BUTTON_JUMP);
        passed |= scene_column() > column && player.grounded;
    }
    return passed;
}

static void two_tiles_up_and_three_across_can_be_jumped(void **unused) {
    (void)unused;
    assert_true(some_jump_passes("    ###\nP   ###\n#######\n", 3));
    assert_true(some_jump_passes("P\n###   ###\n", 5));
}

static void three_tiles_up_and_seven_across_cannot(void **unused) {
    (void)unused;
    assert_false(some_jump_passes("    ###\n    ###\nP   ###\n#######\n", 3));
    assert_false(some_jump_passes("P\n###       ###\n", 9));
}

static void he_slides_round_a_corner_clipped_by_six_pixels(void **unused) {
    (void)unused;
    for (int side = -1; side <= 1; side += 2)
        for (int clipped = 6; clipped <= 7; clipped++) {
            scene_start("  ##\n\nP\n######\n", NULL);
            player.x = side < 0 ? 32 - PLAYER_WIDTH + clipped : 64 - clipped;
            int start = player.x;
            assert_int_equal(height_reached(30) > 30, clipped == 6);
            assert_int_equal(player.x - start, clipped == 6 ? 6 * side : 0);
        }
}

static void he_steps_onto_a_ledge_missed_by_two_pixels(void **unused) {
    (void)unused;
    const char *const ledges[] = {"   ###\n\nP\n######\n", "   ===\n\nP\n######\n"};
    for (int i = 0; i < COUNT_OF(ledges); i++)
        for (int missed = 2; missed <= 3; missed++) {
            scene_start(ledges[i], NULL);
            player.y += missed - 3 * 16;
            player.x = 3 * 16 - PLAYER_WIDTH;
            player.grounded = false;
            player.speed.x = RUN_SPEED;
            scene_hold(40, BUTTON_RIGHT);
            assert_int_equal(scene_altitude(), missed == 2 ? 4 * 16 : 16);
        }
}

static void no_speed_takes_him_through_a_wall(void **unused) {
    (void)unused;
    scene_start("#######\n#     #\n#     #\n#  P  #\n#######\n\n\n\n\n\n", NULL);
    uint64_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        player.speed = (Point){random_below(&seed, 200000) - 100000, random_below(&seed, 200000) - 100000};
        player.grounded = false;
        scene_hold(1, 0);
        assert_in_range(scene_column(), 1, 5);
        assert_in_range(scene_altitude(), 6 * 16, 8 * 16);
    }
}

static void platforms_let_him_up_and_drop_him_on_request(void **unused) {
    (void)unused;
    scene_start("===\n P\n###\n", NULL);
    height_reached(30);
    assert_stands(1, 3);
    scene_hold(20, BUTTON_DOWN);
    assert_stands(1, 3);
    scene_tap(BUTTON_DOWN | BUTTON_JUMP);
    assert_stands(1, 1);
    assert_int_equal(scene.events[EVENT_JUMP], 1);
    scene_hold(1, BUTTON_DOWN | BUTTON_JUMP);
    assert_int_equal(scene.events[EVENT_JUMP], 2);
}

static void a_drop_stops_at_the_next_platform(void **unused) {
    (void)unused;
    scene_start(" P\n===\n===\n\n###\n", NULL);
    scene_hold(60, BUTTON_DOWN | BUTTON_JUMP);
    assert_stands(1, 3);
}

static void start_by_a_ladder(void) {
    scene_start("##H##\n"
                "##H##\n"
                "  H\n"
                "  H\n"
                "P H\n"
                "#####\n",
                NULL);
}

static void ladders_lead_up_and_down_through_a_narrow_hole(void **unused) {
    (void)unused;
    start_by_a_ladder();
    player.x = 2 * 16 - PLAYER_WIDTH / 2;
    scene_hold(20, BUTTON_UP);
    int y = player.y;
    scene_hold(20, 0);
    assert_true(player.y == y && player.action == ACTION_CLIMB && sim_at_rest(&scene.state));
    scene_hold(60, BUTTON_UP);
    assert_stands(2, 6);
    assert_true(player.grounded);
    scene_hold(80, BUTTON_DOWN);
    assert_stands(2, 1);
    assert_true(player.grounded);
    assert_int_equal(scene.state.tally.moves, 0);
}

static void he_can_jump_or_step_off_a_ladder(void **unused) {
    (void)unused;
    start_by_a_ladder();
    scene_walk_to(2);
    scene_hold(10, BUTTON_UP);
    scene_hold(2, BUTTON_JUMP);
    assert_int_equal(player.action, ACTION_JUMP);
    scene_hold(16, BUTTON_UP);
    assert_int_equal(player.action, ACTION_CLIMB);
    scene_hold(14, BUTTON_DOWN);
    scene_walk_to(4);
    assert_stands(4, 1);
}

static void spikes_put_him_back_within_half_a_second(void **unused) {
    (void)unused;
    scene_start("P\n####  ##\n####^^##\n########\n", NULL);
    while (player.action != ACTION_HURT)
        scene_hold(1, BUTTON_RIGHT);
    int ticks = 0;
    for (; !scene.events[EVENT_RESPAWN]; ticks++)
        scene_hold(1, 0);
    assert_true(ticks <= 30 && scene.state.cut && player.grounded);
    assert_stands(3, 3);
    assert_true(player.x + PLAYER_WIDTH <= 4 * 16);
    assert_int_equal(scene.state.undo_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_standing_at_the_bottom_centre_of_the_start),
        cmocka_unit_test(runs_two_pixels_a_tick_from_the_fourth),
        cmocka_unit_test(left_mirrors_right),
        cmocka_unit_test(coyote_time_lasts_nine_ticks),
        cmocka_unit_test(jumping_uses_up_coyote_time),
        cmocka_unit_test(the_jump_buffer_lasts_twelve_ticks),
        cmocka_unit_test(a_buffered_tap_is_a_short_hop),
        cmocka_unit_test(release_halves_the_rise_once),
        cmocka_unit_test(release_never_slows_a_fall),
        cmocka_unit_test(a_longer_press_jumps_higher_up_to_forty_pixels),
        cmocka_unit_test(the_fall_is_capped_at_five_pixels),
        cmocka_unit_test(two_tiles_up_and_three_across_can_be_jumped),
        cmocka_unit_test(three_tiles_up_and_seven_across_cannot),
        cmocka_unit_test(he_slides_round_a_corner_clipped_by_six_pixels),
        cmocka_unit_test(he_steps_onto_a_ledge_missed_by_two_pixels),
        cmocka_unit_test(no_speed_takes_him_through_a_wall),
        cmocka_unit_test(platforms_let_him_up_and_drop_him_on_request),
        cmocka_unit_test(a_drop_stops_at_the_next_platform),
        cmocka_unit_test(ladders_lead_up_and_down_through_a_narrow_hole),
        cmocka_unit_test(he_can_jump_or_step_off_a_ladder),
        cmocka_unit_test(spikes_put_him_back_within_half_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
