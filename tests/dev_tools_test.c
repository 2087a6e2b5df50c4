// The timeline, the loop, the trail and the inspector, driven by keys and mouse.
#include "sim/sim.h"
#include "tests/support/menus.h"
#include "tests/support/picture.h"
#include "tests/support/random_play.h"

static FakeHost *host;
static DevTools *tools;

static int start_with(FakeGl gl) {
    host = fake_host_start((HostOptions){.level = "Forest_1"}, gl);
    tools = &host->memory->session.dev;
    fake_host_run(host, 30);
    return 0;
}

static int start(void **state) {
    (void)state;
    return start_with(WITHOUT_GL);
}

static int start_drawing(void **state) {
    (void)state;
    return start_with(WITH_GL);
}

static int stop(void **state) {
    (void)state;
    return fake_host_stop(host);
}

static uint64_t hash(void) {
    return game_state_hash(host->state);
}

// Runs and jumps, and keeps the hash after each tick.
static void run_and_jump(uint64_t *hashes, int ticks) {
    fake_host_key(host, 'D', true);
    for (int i = 0; i < ticks; i++) {
        fake_host_key(host, ' ', i % 50 > 10);
        fake_host_run(host, 1);
        hashes[i] = hash();
    }
    fake_host_key(host, 'D', false);
    fake_host_key(host, ' ', false);
}

static void the_timeline_steps_scrubs_and_resumes(void **state) {
    (void)state;
    uint64_t hashes[100];
    run_and_jump(hashes, 100);
    fake_host_tap(host, KEY_F6);
    fake_host_run(host, 5);
    for (int i = 99; i > 80; i--, fake_host_tap(host, KEY_LEFT))
        assert_int_equal(hash(), hashes[i]);
    fake_host_key(host, KEY_LEFT_SHIFT, true);
    fake_host_tap(host, KEY_LEFT);
    fake_host_key(host, KEY_LEFT_SHIFT, false);
    fake_host_tap(host, KEY_RIGHT);
    assert_int_equal(hash(), hashes[21]);
    fake_host_tap(host, KEY_HOME);
    assert_int_equal(host->state->tick, 0);
    fake_host_tap(host, KEY_END);
    assert_int_equal(hash(), hashes[99]);
    fake_host_tap(host, KEY_RIGHT);
    assert_int_equal(host->state->tick, 131);

    fake_host_click(host, (Point){VIEW_WIDTH / 2, VIEW_HEIGHT - 20});
    assert_int_equal(hash(), hashes[65 - 31]);
    fake_host_tap(host, KEY_F6);
    assert_int_equal(host->state->tick, 66);
    assert_int_equal(tools->history.end, 67);
}

static void reloads_and_faults_are_marked_and_a_fault_holds_the_game(void **state) {
    (void)state;
    Error error;
    assert_true(fake_host_load(host, GAME_LOAD_RELOAD, &error));
    fake_host_run(host, 10);
    uint64_t before = hash();
    memory_enter(host->memory, RUNNING_TICK);
    memset(&host->memory->state, 0x55, 200);
    host->frame.fault = "a test";
    fake_host_run(host, 10);
    assert_int_equal(hash(), before);
    assert_memory_equal(tools->history.marks, ((HistoryMark[]){{MARK_RELOAD, 30}, {MARK_FAULT, 40}, {0}}),
                        3 * sizeof(HistoryMark));
    host->frame.fault = NULL;
    fake_host_run(host, 1);
    assert_int_equal(host->state->tick, 41);
}

static void thirty_minutes_of_the_fullest_level_fit_in_64_mb(void **state) {
    (void)state;
    enum { TICKS = 30 * 60 * TICKS_PER_SECOND };
    const World *world = host->memory->cache->world;
    static GameState game;
    static Buttons inputs[TICKS];
    random_play(1, inputs, TICKS);
    sim_start(&game, world, fullest_level(world));
    for (int tick = 0; tick < TICKS; tick++) {
        sim_tick(&game, world, inputs[tick]);
        history_add(&tools->history, state_slot(&game), inputs[tick]);
    }
    assert_int_equal(tools->history.first, 0);
    assert_true(sizeof(History) - 2 * sizeof(Snapshot) + 2 * sizeof(GameState) <= 64000000);
}

static void a_loop_repeats_through_a_reload_until_cleared(void **state) {
    (void)state;
    uint64_t hashes[80];
    fake_host_key(host, KEY_F7, true);
    run_and_jump(hashes, 80);
    fake_host_key(host, KEY_F7, false);
    fake_host_key(host, KEY_F7, true);
    fake_host_key(host, 'A', true);
    for (int i = 0; i < 3 * 80; i++) {
        Error error;
        assert_true(i != 100 || fake_host_load(host, GAME_LOAD_RELOAD, &error));
        fake_host_run(host, 1);
        assert_int_equal(hash(), hashes[i % 80]);
    }
    fake_host_key(host, KEY_F7, false);
    fake_host_tap(host, KEY_F7);
    assert_int_equal(host->state->held, BUTTON_LEFT);
}

static void a_loop_can_be_marked_backwards_on_the_timeline(void **state) {
    (void)state;
    uint64_t hashes[40];
    run_and_jump(hashes, 40);
    fake_host_tap(host, KEY_F6);
    fake_host_tap(host, KEY_F7);
    for (int i = 0; i < 10; i++)
        fake_host_tap(host, KEY_LEFT);
    fake_host_tap(host, KEY_F7);
    fake_host_key(host, KEY_F6, true);
    for (int i = 0; i < 25; i++) {
        fake_host_run(host, 1);
        assert_int_equal(hash(), hashes[30 + i % 10]);
    }
}

static void the_trail_follows_the_input_and_keeps_the_last_different_path(void **state) {
    (void)state;
    uint64_t hashes[60];
    int start_x = host->state->player.x;
    fake_host_key(host, KEY_F7, true);
    run_and_jump(hashes, 60);
    Rect body = sim_player_box(host->state, host->memory->cache->world);
    fake_host_key(host, KEY_F7, false);
    fake_host_tap(host, KEY_F7);
    fake_host_tap(host, KEY_F8);
    TrailPath first = tools->trail.now;
    assert_int_equal(first.count, 60);
    assert_int_equal(first.points[59].x, body.x + body.w / 2);
    assert_int_equal(first.points[59].y, body.y + body.h);

    slot_write(slot_find(state_slot(&tools->loop.start), "player.x"), number_from_int(start_x - 5));
    for (int reloads = 0; reloads < 2; reloads++) {
        Error error;
        assert_true(fake_host_load(host, GAME_LOAD_RELOAD, &error));
        fake_host_run(host, 1);
        assert_int_equal(tools->trail.now.points[0].x, first.points[0].x - 5);
        assert_memory_equal(&tools->trail.before, &first, sizeof first);
    }
}

static void a_clicked_entity_can_be_edited(void **state) {
    (void)state;
    fake_host_tap(host, KEY_F1);
    const World *world = host->memory->cache->world;
    Rect body = sim_player_box(host->state, world);
    Point camera = sim_camera(host->state, world);
    fake_host_click(host, (Point){body.x - camera.x + 3, body.y - camera.y + 3});
    assert_ptr_equal(state_tree_chosen(&tools->inspector.tree, state_slot(host->state)), &host->state->player);

    fake_host_tap(host, KEY_PAGE_DOWN);
    int x = host->state->player.x;
    fake_host_tap(host, ']');
    assert_int_equal(host->state->player.x, x + 1);
    for (const char *digit = format_text("%d9", x + 20); *digit; digit++)
        fake_host_tap(host, *digit);
    fake_host_tap(host, KEY_BACKSPACE);
    fake_host_tap(host, KEY_ENTER);
    assert_int_equal(host->state->player.x, x + 20);
}

static void the_picker_and_f5_start_a_level(void **state) {
    (void)state;
    const World *world = host->memory->cache->world;
    uint32_t second = world->levels[1].key;
    static const int keys[] = {KEY_F1, KEY_TAB, KEY_PAGE_DOWN, KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        fake_host_tap(host, keys[i]);
    assert_int_equal(host->state->level, second);
    uint64_t fresh = hash(), hashes[20];
    run_and_jump(hashes, 20);
    fake_host_tap(host, KEY_F5);
    assert_int_equal(hash(), fresh);
}

static int pixels_of(Color color) {
    Bitmap picture = picture_read(host->memory->cache->gfx);
    int count = 0;
    for (int i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++)
        count += picture_pixel(&picture, i % VIEW_WIDTH, i / VIEW_WIDTH) == color;
    bitmap_free(&picture);
    return count;
}

static void each_tool_shows_on_screen_and_goes_again(void **state) {
    (void)state;
    static const struct {
        int key;
        Color color;
    } shows[] = {{KEY_F1, PANEL_BLUE}, {KEY_F2, PANEL_GREEN}, {KEY_F6, PANEL_YELLOW}};
    for (int i = 0; i < COUNT_OF(shows); i++) {
        fake_host_tap(host, shows[i].key);
        assert_true(pixels_of(shows[i].color) > 20);
        fake_host_tap(host, shows[i].key);
        assert_int_equal(pixels_of(shows[i].color), 0);
    }
    host->frame.build_error = "player.c:3: error";
    fake_host_run(host, 1);
    assert_true(pixels_of(PANEL_RED) > 100);
    host->frame.build_error = NULL;
    fake_host_tap(host, KEY_F12);
    assert_int_equal(pixels_of(PANEL_RED), 0);
    assert_true(file_exists(scratch_path("saves/screenshot-1.png")));
}

static void a_fault_in_drawing_is_marked_too(void **state) {
    (void)state;
    fake_host_fault(host, RUNNING_PRESENTATION);
    assert_int_equal(tools->history.marks[0].kind, MARK_FAULT);
}

static void a_reload_made_in_the_past_is_marked_where_play_goes_on(void **state) {
    (void)state;
    fake_host_tap(host, KEY_F6);
    fake_host_tap(host, KEY_LEFT);
    Error error;
    assert_true(fake_host_load(host, GAME_LOAD_RELOAD, &error));
    fake_host_tap(host, KEY_F6);
    assert_memory_equal(tools->history.marks, (&(HistoryMark){MARK_RELOAD, 29}), sizeof(HistoryMark));
}

static void a_restart_is_a_moment_of_its_own(void **state) {
    (void)state;
    fake_host_tap(host, KEY_F6);
    fake_host_tap(host, KEY_F5);
    fake_host_tap(host, KEY_LEFT);
    assert_int_equal(host->state->tick, 30);
    fake_host_tap(host, KEY_RIGHT);
    assert_int_equal(host->state->tick, 0);
}

static void the_timeline_still_works_after_a_restart_during_a_fault(void **state) {
    (void)state;
    fake_host_fault(host, RUNNING_TICK);
    fake_host_tap(host, KEY_F5);
    fake_host_tap(host, KEY_F6);
    assert_true(tools->timeline.paused);
}

static void a_step_takes_the_buttons_held_now(void **state) {
    (void)state;
    fake_host_key(host, 'A', true);
    fake_host_run(host, 1);
    fake_host_tap(host, KEY_F6);
    fake_host_key(host, 'A', false);
    fake_host_key(host, 'D', true);
    fake_host_run(host, 1);
    fake_host_tap(host, '.');
    assert_int_equal(host->state->held, BUTTON_RIGHT);
}

static void a_loop_takes_over_from_a_replay(void **state) {
    (void)state;
    fake_host_stop(host);
    host = fake_host_start((HostOptions){.replay = scratch_file("a.replay", "50\nexpect tick == 50")}, WITHOUT_GL);
    for (int frames = 10; frames < 50; frames += 15) {
        fake_host_tap(host, KEY_F7);
        fake_host_run(host, frames);
    }
    assert_false(host->memory->session.failed_expectation);
}

// As when the engine's own code is reloaded, and the level's file changed while it was refused.
static void a_state_is_fitted_to_a_world_that_was_loaded_anew(void **state) {
    (void)state;
    fake_host_stop(host);
    host = small_game_start("Forest_1 Chamber_01", (HostOptions){.level = "Chamber_01"});
    small_game_write("Forest_1");
    game_api()->release(host->memory);
    Error error;
    assert_true(fake_host_load(host, GAME_LOAD_RELOAD, &error));
    fake_host_run(host, 1);
    assert_string_equal(level_of(host), "Forest_1");
}

static void a_level_picked_on_the_title_screen_is_played(void **state) {
    (void)state;
    fake_host_stop(host);
    host = small_game_start("Forest_1 Chamber_01", (HostOptions){0});
    static const int keys[] = {KEY_F1, KEY_TAB, KEY_PAGE_DOWN, KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        fake_host_tap(host, keys[i]);
    assert_string_equal(level_of(host), "Chamber_01");
    assert_int_equal(shell_of(host)->menu.screen, SCREEN_NONE);
    assert_int_equal(host->state->tick, 1);
}

static void the_trail_and_a_new_loop_stop_where_an_old_loop_went_round(void **state) {
    (void)state;
    uint64_t hashes[40];
    fake_host_key(host, KEY_F7, true);
    run_and_jump(hashes, 40);
    fake_host_key(host, KEY_F7, false);
    fake_host_tap(host, KEY_F7);
    fake_host_run(host, 99);
    static const int keys[] = {KEY_F6, KEY_F7, KEY_F8};
    for (int i = 0; i < COUNT_OF(keys); i++)
        fake_host_tap(host, keys[i]);
    assert_int_equal(tools->trail.now.count, 20);

    fake_host_tap(host, KEY_F7);
    fake_host_key(host, KEY_LEFT_SHIFT, true);
    fake_host_key(host, KEY_LEFT_SHIFT, false);
    fake_host_tap(host, KEY_LEFT);
    assert_int_equal(dev_ticks_undone(&(Engine){.memory = host->memory}), TICKS_PER_SECOND);
    assert_int_equal(tools->trail.now.count, 40);
    fake_host_tap(host, KEY_F7);
    assert_int_equal(tools->loop.mode, LOOP_OFF);
    assert_contains(host->memory->session.overlay.notice, "no restart");
}

// As when the new rules make him taller.
static void a_reload_frees_him_from_the_floor(void **state) {
    (void)state;
    host->state->player.y += 4;
    assert_true(sim_player_stuck(host->state, host->memory->cache->world));
    Error error;
    assert_true(fake_host_load(host, GAME_LOAD_RELOAD, &error));
    fake_host_run(host, 1);
    assert_false(sim_player_stuck(host->state, host->memory->cache->world));
}

int main(void) {
#define DEV_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)
    const struct CMUnitTest tests[] = {
        DEV_TEST(the_timeline_steps_scrubs_and_resumes),
        DEV_TEST(reloads_and_faults_are_marked_and_a_fault_holds_the_game),
        DEV_TEST(thirty_minutes_of_the_fullest_level_fit_in_64_mb),
        DEV_TEST(a_loop_repeats_through_a_reload_until_cleared),
        DEV_TEST(a_loop_can_be_marked_backwards_on_the_timeline),
        DEV_TEST(the_trail_follows_the_input_and_keeps_the_last_different_path),
        DEV_TEST(a_clicked_entity_can_be_edited),
        DEV_TEST(the_picker_and_f5_start_a_level),
        cmocka_unit_test_setup_teardown(each_tool_shows_on_screen_and_goes_again, start_drawing, stop),
        DEV_TEST(a_fault_in_drawing_is_marked_too),
        DEV_TEST(a_reload_made_in_the_past_is_marked_where_play_goes_on),
        DEV_TEST(a_restart_is_a_moment_of_its_own),
        DEV_TEST(the_timeline_still_works_after_a_restart_during_a_fault),
        DEV_TEST(a_step_takes_the_buttons_held_now),
        DEV_TEST(a_level_picked_on_the_title_screen_is_played),
        DEV_TEST(the_trail_and_a_new_loop_stop_where_an_old_loop_went_round),
        DEV_TEST(a_reload_frees_him_from_the_floor),
        DEV_TEST(a_loop_takes_over_from_a_replay),
        DEV_TEST(a_state_is_fitted_to_a_world_that_was_loaded_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
