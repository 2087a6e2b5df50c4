// Sniffs, sneezes, recoil, flames and ducts.
#include "tests/support/scene.h"

#define player (scene.state.player)

static const char ducts[] = "d Duct partner=e facing=Left; e Duct partner=d facing=Left";

static void breathe(Buttons direction) {
    scene_tap(direction | BUTTON_NOSE);
}

static void start_peppered(const char *rows, const char *legend) {
    scene_start(rows, legend);
    player.nose = NOSE_PEPPER;
}

static void a_sniff_pulls_a_block_one_tile_from_up_to_eight(void **unused) {
    (void)unused;
    scene_start(" P        B\n###########\n", NULL);
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(10, 1));
    assert_int_equal(scene.state.tally.moves, 0);
    scene_walk_to(2);
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(9, 1));
    assert_int_equal(scene.state.tally.moves, 1);
}

static void a_sniff_never_pulls_a_block_into_him(void **unused) {
    (void)unused;
    for (int x = 16 - 6; x < 32 - 6; x++) {
        scene_start(" P B\n####\n", NULL);
        player.x = x;
        breathe(BUTTON_RIGHT);
        breathe(BUTTON_RIGHT);
        assert_true(scene_block_at(2, 1));
        assert_int_equal(player.x, 18);
    }
}

static void the_brink_gives_no_extra_reach(void **unused) {
    (void)unused;
    scene_start("P        B\n#       ##\n", NULL);
    player.x = 15;
    assert_int_equal(sim_air_path(&scene.state, scene.world).target, NO_ENTITY);
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(9, 1) && player.x == 2);
}

static void air_crosses_grates_but_not_walls_or_shut_gates(void **unused) {
    (void)unused;
    const char *between = "%=H^#g";
    for (int i = 0; between[i]; i++) {
        scene_start(format_text("P %c B a\n#######\n", between[i]), "a Plate; g Gate sources=a");
        breathe(BUTTON_RIGHT);
        assert_true(scene_block_at(i < 4 ? 3 : 4, 1));
    }
}

static void the_nose_needs_ground_and_works_along_his_feet(void **unused) {
    (void)unused;
    scene_start(" P  B\n B  ## B\n########\n", NULL);
    scene_hold(3, BUTTON_JUMP);
    assert_int_equal(sim_air_path(&scene.state, scene.world).leg_count, 0);
    breathe(0);
    assert_int_equal(scene.events[EVENT_SNIFF], 0);
    breathe(0);
    assert_true(scene_block_at(3, 1) && scene_block_at(7, 1));
}

static void the_dotted_line_ends_at_what_the_air_meets(void **unused) {
    (void)unused;
    SCENE_LOAD({.rows = "# P  B\n######\n", .size = {0, 4}, .at = {-100, 50}});
    scene_new_game();
    AirPath path = sim_air_path(&scene.state, scene.world);
    assert_true(path.leg_count == 1 && &scene.state.entities[path.target] == scene_entity('B'));
    assert_true(path.legs[0].from.x == -100 + 40 && path.legs[0].from.y == 50 + 40);
    assert_int_equal(path.legs[0].to.x, sim_entity_box(&scene.state, scene.world, scene_entity('B')).x);
    scene_tap(BUTTON_LEFT);
    assert_int_equal(sim_air_path(&scene.state, scene.world).legs[0].to.x, -100 + 16);
}

static void pepper_fills_the_nose_and_regrows(void **unused) {
    (void)unused;
    scene_start("#P p B    \n##########\n", NULL);
    for (int round = 0; round < 2; round++) {
        breathe(BUTTON_RIGHT);
        assert_int_equal(player.nose, NOSE_PEPPER);
        breathe(BUTTON_RIGHT);
        assert_true(player.nose == NOSE_EMPTY && scene_block_at(9, 1));
    }
}

static void a_block_hides_the_plant_it_covers(void **unused) {
    (void)unused;
    scene_start("PBp \n####\n", NULL);
    scene_push(BUTTON_RIGHT);
    scene_walk_to(0);
    breathe(BUTTON_RIGHT);
    assert_true(player.nose == NOSE_EMPTY && scene_block_at(1, 1));
}

static void a_sneeze_throws_both_eight_tiles_level_and_then_they_fall(void **unused) {
    (void)unused;
    start_peppered("         P B\n"
                   "         ###\n"
                   "\n"
                   "######################\n",
                   NULL);
    player.x += 5;
    scene_hold(1, BUTTON_NOSE);
    for (int tick = 0; scene_altitude() > 16; tick++)
        scene_hold(1, BUTTON_RIGHT | (tick % 2 ? BUTTON_JUMP : 0));
    assert_int_equal(player.x, 16 + 2);
    assert_true(scene_block_at(19, 1));
    assert_int_equal(scene.state.tally.moves, 1);
}

static void recoil_stops_in_the_middle_of_a_cell_however_far_the_block_flies(void **unused) {
    (void)unused;
    start_peppered(" %\n     P B #\n##########\n", NULL);
    breathe(BUTTON_RIGHT);
    assert_int_equal(player.x, 2 * 16 + 2);
    assert_true(scene_block_at(8, 1) && scene.events[EVENT_BLOCK_HIT]);
}

static void recoil_clears_coyote_time_and_the_jump_buffer(void **unused) {
    (void)unused;
    start_peppered("P  #\n#  #\n\n\n\n\n\n####\n", NULL);
    scene_hold(1, BUTTON_LEFT | BUTTON_NOSE);
    for (int tick = 0; player.action != ACTION_TUMBLE; tick++)
        scene_hold(1, tick % 2 ? BUTTON_JUMP : 0);
    assert_true(player.coyote_ticks == 0 && player.buffer_ticks == 0);
    scene_hold(1, 0);
    scene_tap(BUTTON_JUMP);
    assert_int_equal(scene.events[EVENT_JUMP], 0);
    assert_stands(2, 1);
}

static void nothing_in_flight_presses_a_plate(void **unused) {
    (void)unused;
    start_peppered("g  a  PB b  \n############\n", "a Plate; b Plate; g Gate sources=ab");
    breathe(BUTTON_RIGHT);
    assert_int_equal(scene.events[EVENT_PLATE_ON], 0);
    assert_stands(1, 1);
}

static void recoil_from_a_plate_cannot_pass_its_gate(void **unused) {
    (void)unused;
    start_peppered("     g\n P a g    \n##########\n", "a Plate; g Gate sources=a");
    scene_walk_to(3);
    breathe(BUTTON_LEFT);
    assert_stands(4, 1);
}

static void a_flame_moves_from_brazier_to_brazier_and_its_gates_follow(void **unused) {
    (void)unused;
    scene_start("g f P  u i\n##########\n", "f Brazier lit=1; u Brazier; g Gate sources=f; i Gate sources=u");
    assert_true(scene_entity('g')->on && !scene_entity('i')->on);
    breathe(BUTTON_RIGHT);
    assert_int_equal(player.nose, NOSE_EMPTY);
    breathe(BUTTON_LEFT);
    assert_true(player.nose == NOSE_FLAME && !scene_entity('f')->on && !scene_entity('g')->on);
    breathe(BUTTON_RIGHT);
    assert_true(player.nose == NOSE_EMPTY && !scene_entity('f')->on && scene_entity('i')->on);
    assert_stands(4, 1);
}

static void a_flame_that_misses_goes_home(void **unused) {
    (void)unused;
    const char *const rows[] = {"f P     \n########\n", "f P B u\n########\n", "f P k u\n########\n"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scene_start(rows[i], "f Brazier lit=1; k Brazier lit=1; u Brazier");
        breathe(BUTTON_LEFT);
        breathe(BUTTON_RIGHT);
        assert_true(player.nose == NOSE_EMPTY && scene_entity('f')->on && scene.events[EVENT_FLAME_HOME]);
        assert_int_equal(scene.events[EVENT_BRAZIER_LIT] + scene.events[EVENT_BLOCK_SLIDE], 0);
    }
}

static void pepper_blows_past_a_flame(void **unused) {
    (void)unused;
    start_peppered("P f B \n######\n", "f Brazier lit=1");
    breathe(BUTTON_RIGHT);
    assert_true(scene_entity('f')->on && scene_block_at(5, 1));
}

static void ducts_carry_sniffs_sneezes_and_fire_round_a_corner(void **unused) {
    (void)unused;
    const char *rows = "  %c     e\n#########\n\n\nf P     d\n#########\n";
    const char *legend = format_text("%s; f Brazier lit=1; u Brazier", ducts);
    scene_start(format_text(rows, 'B'), legend);
    assert_int_equal(sim_air_path(&scene.state, scene.world).leg_count, 2);
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(3, 5));
    player.nose = NOSE_PEPPER;
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(0, 5));

    scene_start(format_text(rows, 'u'), legend);
    breathe(BUTTON_LEFT);
    breathe(BUTTON_RIGHT);
    assert_true(scene_entity('u')->on);
}

static void air_passes_the_back_of_a_duct(void **unused) {
    (void)unused;
    scene_start("B d P  B  e\n###########\n", ducts);
    breathe(BUTTON_LEFT);
    assert_true(scene_block_at(1, 1) && scene_block_at(7, 1));
}

static void air_in_a_ring_of_ducts_runs_out(void **unused) {
    (void)unused;
    scene_start("e P d\n#####\n", "d Duct partner=e facing=Left; e Duct partner=d facing=Right");
    assert_int_equal(sim_air_path(&scene.state, scene.world).leg_count, AIR_LEG_LIMIT);
    breathe(BUTTON_RIGHT);
    assert_int_equal(scene.state.tally.moves, 0);
}

static void his_own_ducted_gust_carries_him_a_second_time(void **unused) {
    (void)unused;
    start_peppered("d P     e\n"
                   "###              ###\n",
                   "d Duct partner=e facing=Right; e Duct partner=d facing=Right");
    breathe(BUTTON_LEFT);
    assert_stands(18, 1);
}

static void pulling_the_ballast_off_sends_the_rider_down(void **unused) {
    (void)unused;
    scene_start("P  e\n"
                "ll\n"
                "\n"
                "  d   BB\n"
                "   ###rr\n"
                "########\n",
                "l Lift partner=r drop=3; r Lift partner=l drop=0; e Duct partner=d facing=Left; "
                "d Duct partner=e facing=Right");
    scene_settle();
    assert_stands(0, 5);
    breathe(BUTTON_RIGHT);
    assert_true(scene_block_at(5, 2) && scene_block_at(7, 5));
    assert_stands(0, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sniff_pulls_a_block_one_tile_from_up_to_eight),
        cmocka_unit_test(a_sniff_never_pulls_a_block_into_him),
        cmocka_unit_test(the_brink_gives_no_extra_reach),
        cmocka_unit_test(air_crosses_grates_but_not_walls_or_shut_gates),
        cmocka_unit_test(the_nose_needs_ground_and_works_along_his_feet),
        cmocka_unit_test(the_dotted_line_ends_at_what_the_air_meets),
        cmocka_unit_test(pepper_fills_the_nose_and_regrows),
        cmocka_unit_test(a_block_hides_the_plant_it_covers),
        cmocka_unit_test(a_sneeze_throws_both_eight_tiles_level_and_then_they_fall),
        cmocka_unit_test(recoil_stops_in_the_middle_of_a_cell_however_far_the_block_flies),
        cmocka_unit_test(recoil_clears_coyote_time_and_the_jump_buffer),
        cmocka_unit_test(nothing_in_flight_presses_a_plate),
        cmocka_unit_test(recoil_from_a_plate_cannot_pass_its_gate),
        cmocka_unit_test(a_flame_moves_from_brazier_to_brazier_and_its_gates_follow),
        cmocka_unit_test(a_flame_that_misses_goes_home),
        cmocka_unit_test(pepper_blows_past_a_flame),
        cmocka_unit_test(ducts_carry_sniffs_sneezes_and_fire_round_a_corner),
        cmocka_unit_test(air_passes_the_back_of_a_duct),
        cmocka_unit_test(air_in_a_ring_of_ducts_runs_out),
        cmocka_unit_test(his_own_ducted_gust_carries_him_a_second_time),
        cmocka_unit_test(pulling_the_ballast_off_sends_the_rider_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
