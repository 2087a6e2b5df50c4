// sim_fit: after edits to the world, on valid states, and on garbage.
#include "tests/support/scene.h"

#include <string.h>

#define player (scene.state.player)

static GameState copy;

static void a_new_wall_moves_him_to_the_nearest_free_spot(void **unused) {
    (void)unused;
    scene_start("P    \n#####\n", NULL);
    scene_walk_to(3);
    int x = player.x;
    scene_edit("P #  \n#####\n", NULL);
    assert_int_equal(player.x, x);
    player.x = 3 * 16 + 9;
    scene_edit("P  # \n#####\n", NULL);
    assert_int_equal(player.x, 4 * 16);
    scene_edit("P  ##\n#####\n", NULL);
    assert_stands(4, 2);
}

static void buried_deep_in_rock_he_goes_to_the_first_footing(void **unused) {
    (void)unused;
    SCENE_LOAD({.rows = "P\n#\n", .size = {30, 30}});
    scene_new_game();
    char *rows = "\n\n";
    for (int row = 0; row < 28; row++)
        rows = format_text("%s##############################\n", rows);
    SCENE_LOAD({.rows = rows});
    sim_fit(&scene.state, scene.world);
    assert_stands(0, 28);
}

static void a_level_that_shrinks_keeps_him_inside(void **unused) {
    (void)unused;
    scene_start("P        \n#########\n", NULL);
    scene_walk_to(8);
    scene_edit("P  \n###\n", NULL);
    assert_stands(2, 1);
}

static void unchanged_entities_keep_their_state_and_the_rest_respawn(void **unused) {
    (void)unused;
    const char *legend = "f Brazier lit=1; k Block; m Block; n Block; a Plate";
    scene_start("f P k   m  n\n############\n", legend);
    scene_push(BUTTON_RIGHT);
    scene_tap(BUTTON_LEFT | BUTTON_NOSE);
    scene_entity('m')->box.x += 16;
    scene_edit("faP k  m    \n############\n", legend);
    assert_true(scene_block_at(5, 1) && scene_block_at(7, 1) && !scene_block_at(9, 1) && !scene_block_at(11, 1));
    assert_int_equal(scene.state.entity_count, 4);
    assert_true(player.nose == NOSE_FLAME && &scene.state.entities[player.flame_home] == scene_entity('f'));
    assert_int_equal(scene.state.undo_count, 0);

    scene_edit(" fP k  m    \n############\n", legend);
    assert_true(player.nose == NOSE_EMPTY && scene_entity('f')->on);
}

static void undo_survives_an_edit_to_the_walls(void **unused) {
    (void)unused;
    scene_start("P B   \n######\n", NULL);
    for (int i = 0; i < 3; i++)
        scene_push(BUTTON_RIGHT);
    scene_edit("P B # \n######\n", NULL);
    assert_true(scene_block_at(5, 1));
    scene_tap(BUTTON_UNDO);
    assert_true(scene_block_at(2, 1));
    scene_tap(BUTTON_UNDO);
    assert_true(scene_block_at(3, 1));
}

static void spikes_painted_under_him_send_him_to_the_start(void **unused) {
    (void)unused;
    scene_start("P    \n#####\n", NULL);
    scene_walk_to(3);
    scene_edit("P  ^ \n#####\n", NULL);
    scene_settle();
    assert_stands(0, 1);
}

static void a_vanished_level_falls_back_to_the_first(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "Old", .rows = "P\n#\n", .size = {5, 5}});
    scene_new_game();
    scene_hold(9, BUTTON_RIGHT);
    SCENE_LOAD({.name = "New", .rows = "  P\n#\n", .size = {5, 5}});
    sim_fit(&scene.state, scene.world);
    assert_string_equal(scene_level_name(), "New");
    assert_stands(2, 1);
    assert_int_equal(scene.state.tally.ticks, 9);
}

static void start_with_everything(void) {
    SCENE_LOAD({.name = "Hall",
                .rows = "                       ii\n"
                        "  B      R    B   d    ii\n"
                        "H==ll====   #######\n"
                        "H                 g\n"
                        "H    B            g\n"
                        "He fp P B  a B  u g t  q   \n"
                        "###########kk#rr###hh###  ^\n"
                        "###########  #  ###  #### #\n",
                .legend = "l Lift partner=r drop=2; r Lift partner=l drop=0; d Duct partner=e facing=Left; "
                          "e Duct partner=d facing=Right; f Brazier lit=1; u Brazier; a Plate; g Gate sources=u; "
                          "k Gate sources=a; i Idol sources=f; h Hole pepper=q; q Pepper; t Prompt button=Nose",
                .size = {0, 12}},
               {.name = "Yard", .rows = "P  xx\n#\n", .legend = "x Exit", .size = {50, 30}, .at = {-800, -304}});
    scene_new_game();
}

static Buttons random_buttons(uint64_t *seed) {
    Buttons rare = random_below(seed, 30) ? 0 : BUTTON_UNDO << random_below(seed, 3);
    return (Buttons)(random_below(seed, BUTTON_UNDO) & ~(random_below(seed, 3) ? BUTTON_NOSE : 0)) | rare;
}

static void assert_fit_changes_nothing(void) {
    memcpy(&copy, &scene.state, sizeof copy);
    sim_fit(&scene.state, scene.world);
    assert_memory_equal(&copy, &scene.state, sizeof copy);
}

static int flame_count(void) {
    int count = player.nose == NOSE_FLAME;
    for (int i = 0; i < scene.state.entity_count; i++)
        count += scene.state.entities[i].kind == ENTITY_BRAZIER && scene.state.entities[i].on;
    return count;
}

static void random_play_stays_valid_and_conserves_flames(void **unused) {
    (void)unused;
    start_with_everything();
    uint64_t seed = 3;
    for (int burst = 0, busy_ticks = 0; burst < 6000; burst++) {
        if (burst % 100 == 0)
            sim_start(&scene.state, scene.world, NULL);
        Buttons held = random_buttons(&seed);
        for (int tick = random_below(&seed, 25); tick >= 0; tick--) {
            scene_hold(1, held);
            busy_ticks = scene.state.busy && scene.state.phase == PHASE_PLAY ? busy_ticks + 1 : 0;
            assert_true(busy_ticks < 300);
        }
        assert_fit_changes_nothing();
        assert_int_equal(flame_count(), scene.state.level == scene.world->levels[0].key);
    }
    const EventKind tried[] = {EVENT_PUSH, EVENT_SNEEZE, EVENT_FLAME_HOME, EVENT_GATE_OPEN, EVENT_LIFT_STOP};
    for (int i = 0; i < COUNT_OF(tried); i++)
        assert_true(scene.events[tried[i]] > 0);
}

// Every part, thrown in anywhere among random cells. The start has room, and lifts are one cell wide.
static char *random_room(uint64_t *seed) {
    enum { COLUMNS = 13, ROWS = 9, STRIDE = COLUMNS + 1 };
    static const char cells[] = "                        ####==HH%BBp", parts[] = "abgklrdefu^p";
    char *rows = format_text("%*s", ROWS * STRIDE, "");
    for (int i = 0; i < ROWS * STRIDE; i++)
        rows[i] = i % STRIDE == COLUMNS    ? '\n'
                  : i / STRIDE == ROWS - 1 ? '#'
                                           : cells[random_below(seed, COUNT_OF(cells) - 1)];
    // The width is prime, so each part gets a column of its own.
    for (int part = 1, step = 1 + random_below(seed, COLUMNS - 1); part < COLUMNS; part++)
        rows[(4 + random_below(seed, 4)) * STRIDE + part * step % COLUMNS] = parts[part - 1];
    rows[(ROWS - 3) * STRIDE] = ' ';
    rows[(ROWS - 2) * STRIDE] = 'P';
    return rows;
}

static void in_any_room_nothing_overlaps_and_all_comes_to_rest(void **unused) {
    (void)unused;
    const char *legend =
        "a Plate; b Plate; g Gate sources=a; k Gate sources=bu inverted=1; f Brazier lit=1; u Brazier; "
        "l Lift partner=r drop=2; r Lift partner=l; d Duct partner=e facing=Left; "
        "e Duct partner=d facing=Right";
    uint64_t seed = 5;
    for (int room = 0; room < 100; room++) {
        SCENE_LOAD({.rows = random_room(&seed), .legend = legend, .size = {0, 11}});
        scene_new_game();
        for (int burst = 0; burst < 100; burst++) {
            scene_hold(1 + random_below(&seed, 25), random_buttons(&seed) & ~BUTTON_SKIP);
            if (burst % 4 == 0)
                scene_settle();
            // It would move a block that overlapped anything.
            assert_fit_changes_nothing();
        }
    }
}

// Whole words of small, extreme and random values, and single bytes.
static void damage(uint64_t *seed, size_t size) {
    static const int32_t extremes[] = {INT32_MIN, INT32_MAX, -1, 0};
    unsigned char *word = (unsigned char *)&scene.state + 4 * random_below(seed, (int)size / 4);
    int32_t value;
    memcpy(&value, word, sizeof value);
    int choice = random_below(seed, 8);
    if (choice < 4)
        value = extremes[choice];
    else
        value =
            choice == 4 ? random_below(seed, 16) : (int32_t)((uint32_t)value + (uint32_t)random_below(seed, 99) - 49);
    memcpy(word, &value, sizeof value);
    if (choice == 7)
        word[random_below(seed, 4)] = (unsigned char)random_below(seed, 256);
}

static void garbage_becomes_a_valid_state(void **unused) {
    (void)unused;
    start_with_everything();
    uint64_t seed = 4;
    for (int trial = 0; trial < 1500; trial++) {
        scene_new_game();
        for (int burst = 0; burst < 6; burst++)
            scene_hold(15, random_buttons(&seed));
        uint32_t level = scene.state.level;
        for (int count = 1 << random_below(&seed, 13); count > 0; count--)
            damage(&seed, offsetof(GameState, undo[4]));
        if (trial % 8)
            scene.state.level = level;
        sim_fit(&scene.state, scene.world);
        assert_false(sim_player_stuck(&scene.state, scene.world));
        assert_fit_changes_nothing();
        for (int burst = 0; burst < 6; burst++) {
            scene_hold(10, random_buttons(&seed) | (burst == 3 ? BUTTON_UNDO : 0));
            sim_air_path(&scene.state, scene.world);
            sim_puzzle(&scene.state, scene.world);
        }
    }
}

static void every_repeated_byte_becomes_a_valid_state(void **unused) {
    (void)unused;
    start_with_everything();
    for (int byte = 0; byte < 256; byte++) {
        memset(&scene.state, byte, sizeof scene.state);
        scene.state.level = scene.world->first_level->key;
        sim_fit(&scene.state, scene.world);
        assert_fit_changes_nothing();
        scene_hold(5, BUTTON_RIGHT);
        scene_hold(5, BUTTON_UNDO);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_wall_moves_him_to_the_nearest_free_spot),
        cmocka_unit_test(buried_deep_in_rock_he_goes_to_the_first_footing),
        cmocka_unit_test(a_level_that_shrinks_keeps_him_inside),
        cmocka_unit_test(unchanged_entities_keep_their_state_and_the_rest_respawn),
        cmocka_unit_test(undo_survives_an_edit_to_the_walls),
        cmocka_unit_test(spikes_painted_under_him_send_him_to_the_start),
        cmocka_unit_test(a_vanished_level_falls_back_to_the_first),
        cmocka_unit_test(random_play_stays_valid_and_conserves_flames),
        cmocka_unit_test(in_any_room_nothing_overlaps_and_all_comes_to_rest),
        cmocka_unit_test(garbage_becomes_a_valid_state),
        cmocka_unit_test(every_repeated_byte_becomes_a_valid_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
