// Starting, leaving and passing between levels, in any LDtk project, and the story's two scenes.
#include "tests/support/scene.h"

#include <stdlib.h>
#include <string.h>

#define player (scene.state.player)

static void without_a_start_he_takes_the_first_cell_with_room_to_stand(void **unused) {
    (void)unused;
    SCENE_LOAD({.rows = "########\n"
                        "#      #\n"
                        "#      #\n"
                        "# #^   #\n"
                        "#^###= #\n"
                        "########\n"});
    scene_new_game();
    assert_stands(2, 3);
    assert_true(player.grounded);
}

static void without_collision_the_bottom_edge_is_a_floor(void **unused) {
    (void)unused;
    SCENE_LOAD({.rows = "\n", .size = {20, 10}, .no_collision = true},
               {.name = "Below", .rows = "\n", .size = {20, 10}, .at = {0, 160}});
    scene_new_game();
    scene_hold(200, BUTTON_LEFT);
    assert_stands(0, 0);
    assert_int_equal(player.x, 0);
    scene_hold(200, BUTTON_RIGHT);
    assert_int_equal(player.x, 320 - PLAYER_WIDTH);
    assert_true(player.grounded);
}

static void any_grid_size_and_offset_collides(void **unused) {
    (void)unused;
    const int sizes[] = {5, 8, 24, 32};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int size = sizes[i];
        SCENE_LOAD({.rows = "    P     #\n###########\n\n", .size = {0, 12}, .grid = size, .offset = {-3, 2}});
        scene_new_game();
        scene_hold(200, BUTTON_RIGHT);
        assert_int_equal(player.x + PLAYER_WIDTH, 10 * size - 3);
        assert_int_equal(player.y + PLAYER_HEIGHT, 10 * size + 2);
    }
}

static void a_start_inside_a_wall_moves_to_the_nearest_free_spot(void **unused) {
    (void)unused;
    scene_start("###\n#P#\n###\n", NULL);
    assert_stands(1, 3);
}

static void a_fall_out_of_the_world_restarts_the_level(void **unused) {
    (void)unused;
    scene_start("P B\n#####   \n", NULL);
    while (!scene.events[EVENT_RESPAWN]) {
        scene_hold(1, BUTTON_RIGHT | (scene.events[EVENT_PUSH] && scene.state.tick % 40 < 20 ? BUTTON_JUMP : 0));
        assert_true(scene_altitude() > -PLAYER_HEIGHT && scene.state.tick < 1000);
    }
    assert_stands(0, 1);
    assert_true(scene_block_at(2, 1));
}

static void he_walks_into_a_neighbour_without_a_hitch(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "West", .rows = "P\n#\n", .size = {5, 6}, .at = {-80, 0}},
               {.name = "East", .rows = "#\n", .size = {9, 9}, .at = {0, -48}});
    scene_new_game();
    scene_hold(4, BUTTON_RIGHT);
    for (int tick = 0; tick < 80; tick++) {
        scene_hold(1, BUTTON_RIGHT);
        assert_true(player.moved.x == 2 && player.moved.y == 0 && player.grounded);
    }
    assert_string_equal(scene_level_name(), "East");
    scene_tap(BUTTON_RESTART);
    assert_stands(0, 1);
    scene_hold(20, BUTTON_LEFT);
    assert_string_equal(scene_level_name(), "West");
}

static void a_neighbour_walled_off_or_at_another_depth_stays_shut(void **unused) {
    (void)unused;
    for (int depth = 0; depth < 2; depth++) {
        SCENE_LOAD({.name = "West", .rows = "P\n#\n", .size = {5, 6}},
                   {.name = "East", .rows = depth ? "#\n" : "#\n#\n", .size = {5, 6}, .at = {80, 0}, .depth = depth});
        scene_new_game();
        scene_hold(80, BUTTON_RIGHT);
        assert_string_equal(scene_level_name(), "West");
        assert_int_equal(player.x, 80 - PLAYER_WIDTH);
    }
}

static void a_ladder_leads_from_level_to_level(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "Cellar", .rows = "#H#\n H\n H\nPH\n###\n"},
               {.name = "Attic", .rows = "##H##\n##H##\n", .size = {0, 6}, .at = {-16, -96}});
    scene_new_game();
    scene_walk_to(1);
    scene_hold(120, BUTTON_UP);
    assert_string_equal(scene_level_name(), "Attic");
    assert_stands(2, 2);
    scene_hold(120, BUTTON_DOWN);
    assert_string_equal(scene_level_name(), "Cellar");
    assert_stands(1, 1);
}

static void falling_into_spikes_in_a_new_level_starts_that_level(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "Top", .rows = "P\n#   \n", .size = {0, 6}},
               {.name = "Pit", .rows = "^^^^  P\n#######\n", .size = {0, 6}, .at = {0, 96}});
    scene_new_game();
    scene_walk_to(2);
    assert_string_equal(scene_level_name(), "Pit");
    assert_stands(6, 1);
}

static void start_in_two_chambers(void) {
    SCENE_LOAD({.name = "One", .rows = "      ee\nP p R ee\n########\n", .legend = "e Exit", .size = {0, 6}},
               {.name = "Two", .rows = "    ee\n P  ee\n######\n", .legend = "e Exit", .size = {0, 6}, .at = {0, 999}});
    scene_new_game();
}

static void the_exit_leads_on_with_the_relic_and_an_empty_nose(void **unused) {
    (void)unused;
    start_in_two_chambers();
    const Level *first = &scene.world->levels[0];
    assert_true(sim_level_has_relic(first) && !sim_level_has_relic(first + 1));
    scene_tap(BUTTON_NOSE);
    scene_walk_to(5);
    assert_true(scene_entity('R')->on && !sim_has_relic(&scene.state.tally, first->key));
    scene_walk_to(7);
    assert_int_equal(scene.state.phase, PHASE_LEAVE);
    scene_hold(LEAVE_TICKS, BUTTON_LEFT | BUTTON_RESTART);
    assert_string_equal(scene_level_name(), "Two");
    assert_true(sim_has_relic(&scene.state.tally, first->key) && player.nose == NOSE_EMPTY);
    assert_int_equal(scene.state.arrival, ARRIVAL_DOOR);
    scene_tap(BUTTON_UNDO);
    assert_string_equal(scene_level_name(), "Two");
}

static void a_relic_is_kept_when_he_walks_out_with_it(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "West", .rows = "P R\n#\n", .size = {5, 6}},
               {.name = "East", .rows = "#\n", .size = {9, 6}, .at = {80, 0}});
    scene_new_game();
    scene_hold(60, BUTTON_RIGHT);
    assert_string_equal(scene_level_name(), "East");
    assert_true(sim_has_relic(&scene.state.tally, scene.world->levels[0].key));
}

static void skip_is_an_exit_and_the_last_one_ends_the_game(void **unused) {
    (void)unused;
    start_in_two_chambers();
    scene_hold(100, BUTTON_SKIP);
    assert_string_equal(scene_level_name(), "Two");
    assert_int_equal(scene.state.tally.relic_count, 0);
    scene_hold(1, 0);
    scene_hold(LEAVE_TICKS + 1, BUTTON_SKIP);
    assert_true(scene.state.ended);
    uint32_t ticks = scene.state.tally.ticks;
    scene_hold(10, BUTTON_RESTART);
    assert_true(scene.state.ended && scene.state.tally.ticks == ticks);
}

static void he_sneezes_himself_down_the_hole_however_he_comes(void **unused) {
    (void)unused;
    for (int jump_at = 0; jump_at < 130; jump_at += 5) {
        SCENE_LOAD({.name = "Forest",
                    .rows = "P           p   \n###hhh##########\n###   #\n###   #\n###   #\n###   #\n",
                    .legend = "h Hole pepper=p",
                    .size = {0, 10}},
                   {.name = "Temple", .rows = "P\n\n\n\n\n#\n", .size = {5, 9}, .at = {0, 999}});
        scene_new_game();
        for (int tick = 0; scene.state.phase != PHASE_FALL; tick++) {
            assert_true(tick < 400);
            scene_hold(1, BUTTON_RIGHT | (tick >= jump_at ? BUTTON_JUMP : 0));
        }
        assert_true(scene.events[EVENT_SNIFF] && scene.events[EVENT_SNEEZE] && scene.events[EVENT_HOLE_OPEN]);
        assert_int_equal(scene_column(), 4);
        assert_true(scene_altitude() < 3 * 16);
        scene_hold(FALL_TICKS + 60, 0);
        assert_string_equal(scene_level_name(), "Temple");
        assert_int_equal(scene.state.arrival, ARRIVAL_FALL);
        assert_int_equal(scene.state.tally.moves, 0);
    }
}

static void the_waking_idol_takes_pepper_and_sneezes_him_out(void **unused) {
    (void)unused;
    const char *rows = " p   P ii\n"
                       "######\n"
                       "\n"
                       "         f\n"
                       "############\n";
    for (int lit = 0; lit < 2; lit++) {
        scene_start(rows, format_text("f Brazier lit=%d; i Idol sources=f", lit));
        scene_tap(BUTTON_LEFT | BUTTON_NOSE);
        scene_tap(BUTTON_RIGHT | BUTTON_NOSE);
        assert_int_equal(scene_entity('i')->on, lit);
        assert_int_equal(scene.state.phase, PHASE_PLAY);
        scene_walk_to(8);
        assert_int_equal(scene.state.phase, lit ? PHASE_FINALE : PHASE_PLAY);
        scene_hold(FINALE_TICKS, 0);
        assert_int_equal(scene.events[EVENT_IDOL_SNEEZE], lit);
        assert_int_equal(scene.state.ended, lit);
    }
}

// A search for one walk through every level, by plain moves that meet no hazard and don't fall out of the world.
enum { WALK_LIMIT = 8000, WALK_FRONT = offsetof(GameState, undo) };

typedef struct Walk {
    unsigned char (*fronts)[WALK_FRONT];
    struct WalkPlace {
        int x, y, levels_seen;
    } places[WALK_LIMIT];
    int count;
} Walk;

static void walk_note(Walk *walk, int levels_seen) {
    Rect box = sim_player_box(&scene.state, scene.world);
    const Level *level = world_level(scene.world, scene.state.level);
    struct WalkPlace place = {floor_div(box.x, 8), floor_div(box.y, 8), levels_seen};
    for (int i = 0; i < scene.world->level_count; i++)
        place.levels_seen |= (level == &scene.world->levels[i]) << i;
    for (int i = walk->count - 1; i >= 0; i--)
        if (memcmp(&walk->places[i], &place, sizeof place) == 0)
            return;
    assert_true(walk->count < WALK_LIMIT);
    walk->places[walk->count] = place;
    memcpy(walk->fronts[walk->count++], &scene.state, WALK_FRONT);
}

static void walk_on_from(Walk *walk, int index) {
    static const struct {
        int ticks;
        Buttons held;
    } moves[] = {{5, 0},
                 {16, 0},
                 {8, BUTTON_UP},
                 {8, BUTTON_DOWN},
                 {20, BUTTON_JUMP},
                 {34, BUTTON_JUMP},
                 {1, BUTTON_DOWN | BUTTON_JUMP}};
    for (int i = 0; i < COUNT_OF(moves); i++)
        for (int side = 0; side <= BUTTON_RIGHT; side++) {
            memcpy(&scene.state, walk->fronts[index], WALK_FRONT);
            scene.events[EVENT_RESPAWN] = 0;
            scene_hold(moves[i].ticks, moves[i].held | side);
            scene_settle();
            if (!scene.events[EVENT_RESPAWN])
                walk_note(walk, walk->places[index].levels_seen);
        }
}

static void he_can_walk_through_the_four_levels_of_the_editors_platformer(void **unused) {
    (void)unused;
    Error error;
    const char *path = corpus_path("projects/ldtk-1.5.3/Typical_2D_platformer_example.ldtk");
    world_free(scene.world);
    scene.world = world_load(path, &error);
    assert_true(scene.world && sim_check_world(scene.world, &error));
    scene_new_game();
    scene_settle();
    Walk walk = {.fronts = malloc((size_t)WALK_LIMIT * WALK_FRONT)};
    walk_note(&walk, 0);
    for (int i = 0; walk.places[i].levels_seen != 0xf; i++) {
        walk_on_from(&walk, i);
        assert_true(i + 1 < walk.count);
    }
    free(walk.fronts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_start_he_takes_the_first_cell_with_room_to_stand),
        cmocka_unit_test(without_collision_the_bottom_edge_is_a_floor),
        cmocka_unit_test(any_grid_size_and_offset_collides),
        cmocka_unit_test(a_start_inside_a_wall_moves_to_the_nearest_free_spot),
        cmocka_unit_test(a_fall_out_of_the_world_restarts_the_level),
        cmocka_unit_test(he_walks_into_a_neighbour_without_a_hitch),
        cmocka_unit_test(a_neighbour_walled_off_or_at_another_depth_stays_shut),
        cmocka_unit_test(a_ladder_leads_from_level_to_level),
        cmocka_unit_test(falling_into_spikes_in_a_new_level_starts_that_level),
        cmocka_unit_test(the_exit_leads_on_with_the_relic_and_an_empty_nose),
        cmocka_unit_test(a_relic_is_kept_when_he_walks_out_with_it),
        cmocka_unit_test(skip_is_an_exit_and_the_last_one_ends_the_game),
        cmocka_unit_test(he_sneezes_himself_down_the_hole_however_he_comes),
        cmocka_unit_test(the_waking_idol_takes_pepper_and_sneezes_him_out),
        cmocka_unit_test(he_can_walk_through_the_four_levels_of_the_editors_platformer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
