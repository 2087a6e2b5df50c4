// The camera: its bounds, its steadiness and its slide between levels.
#include "tests/support/scene.h"

static Point camera(void) {
    return sim_camera(&scene.state, scene.world);
}

static Point on_screen(void) {
    Rect box = sim_player_box(&scene.state, scene.world);
    return (Point){box.x - camera().x, box.y - camera().y};
}

static void start_in_a_field(Point at) {
    SCENE_LOAD({.rows = "P\n#\n", .size = {100, 60}, .at = at});
    scene_new_game();
}

static void it_stops_at_all_four_bounds_wherever_the_level_lies(void **unused) {
    (void)unused;
    const Point places[] = {{0, 0}, {-5000, -3001}, {-700, -400}, {123457, 99}};
    for (int i = 0; i < COUNT_OF(places); i++)
        for (int corner = 0; corner < 4; corner++) {
            Point at = places[i], far = {at.x + 1600 - VIEW_WIDTH, at.y + 960 - VIEW_HEIGHT};
            start_in_a_field(at);
            for (int tick = 0; tick < 100; tick++) {
                scene.state.player.x = corner % 2 * 1580;
                scene.state.player.y = corner / 2 * 900;
                scene_hold(1, 0);
                assert_true(camera().x >= at.x && camera().x <= far.x && camera().y >= at.y && camera().y <= far.y);
            }
            assert_int_equal(camera().x, corner % 2 ? far.x : at.x);
            assert_int_equal(camera().y, corner / 2 ? far.y : at.y);
        }
}

static void it_centres_a_level_smaller_than_the_view(void **unused) {
    (void)unused;
    SCENE_LOAD({.rows = "P\n#\n", .size = {10, 60}, .at = {-300, -300}});
    scene_new_game();
    scene_hold(50, BUTTON_RIGHT);
    assert_int_equal(camera().x, -300 + (160 - VIEW_WIDTH) / 2);
    assert_int_equal(camera().y, -300 + 960 - VIEW_HEIGHT);

    SCENE_LOAD({.rows = "P\n#\n", .size = {100, 10}, .at = {-300, -300}});
    scene_new_game();
    scene_hold(9, BUTTON_JUMP);
    assert_int_equal(camera().x, -300);
    assert_int_equal(camera().y, -300 + (160 - VIEW_HEIGHT) / 2);
}

static void it_comes_to_rest_centred_on_him(void **unused) {
    (void)unused;
    start_in_a_field((Point){-999, 7});
    scene_hold(400, BUTTON_RIGHT);
    assert_true(on_screen().x > (VIEW_WIDTH - PLAYER_WIDTH) / 2);
    scene_hold(90, 0);
    assert_int_equal(on_screen().x, (VIEW_WIDTH - PLAYER_WIDTH) / 2);
}

static void he_never_trembles_on_screen_at_full_run(void **unused) {
    (void)unused;
    for (int direction = -1; direction <= 1; direction += 2)
        for (int phase = 0; phase < 8; phase++) {
            Buttons held = direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
            start_in_a_field((Point){-801, -77});
            scene_hold((direction < 0 ? 600 : 200) + phase, BUTTON_RIGHT);
            scene_hold(3 * phase, 0);
            scene_hold(30, held);
            for (int tick = 0; tick < 300; tick++) {
                int before = on_screen().x;
                scene_hold(1, held);
                assert_in_range((on_screen().x - before) * direction, 0, tick < 40 ? 1 : 0);
            }
        }
}

static void it_slides_between_levels_and_then_keeps_to_the_new_one(void **unused) {
    (void)unused;
    SCENE_LOAD({.name = "West", .rows = "P\n#\n", .size = {45, 25}, .at = {-720, -400}},
               {.name = "East", .rows = "#\n", .size = {60, 25}, .at = {0, -400}});
    scene_new_game();
    while (scene.state.arrival != ARRIVAL_WALK)
        scene_hold(1, BUTTON_RIGHT);
    for (int tick = 0; tick < CAMERA_SLIDE_TICKS; tick++) {
        int before = camera().x;
        scene_hold(1, BUTTON_RIGHT);
        assert_int_equal(scene.state.camera.moved.x, camera().x - before);
        assert_in_range(camera().x - before, 0, 45);
        assert_false(scene.state.cut);
    }
    assert_int_equal(camera().x, 0);
}

static void a_restart_cuts(void **unused) {
    (void)unused;
    start_in_a_field((Point){0, 0});
    scene_hold(400, BUTTON_RIGHT);
    scene_hold(1, BUTTON_RESTART);
    assert_true(scene.state.cut);
    assert_int_equal(camera().x, 0);
    assert_int_equal(scene.state.camera.moved.x, 0);
    assert_int_equal(scene.state.player.moved.x, 0);
    scene_hold(1, BUTTON_RESTART);
    assert_false(scene.state.cut);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_at_all_four_bounds_wherever_the_level_lies),
        cmocka_unit_test(it_centres_a_level_smaller_than_the_view),
        cmocka_unit_test(it_comes_to_rest_centred_on_him),
        cmocka_unit_test(he_never_trembles_on_screen_at_full_run),
        cmocka_unit_test(it_slides_between_levels_and_then_keeps_to_the_new_one),
        cmocka_unit_test(a_restart_cuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
