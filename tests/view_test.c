#include "engine/gfx/level_draw.h"
#include "tests/support/picture.h"
#include "tests/support/scene.h"
#include "view/framing.h"
#include "view/scenery.h"

#include <string.h>

#define COAT_COLOR 0x3a6fb0ffu
#define GOLD_COLOR 0xfcc044ffu

static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
static Gfx *gfx;
static ViewState view;
static ViewOptions options;

static Engine engine_now(void) {
    return (Engine){.world = scene.world, .gfx = gfx, .state = &scene.state, .blend = BLEND_ONE};
}

static void play(int ticks, Buttons held) {
    Engine engine = engine_now();
    for (int i = 0; i < ticks; i++) {
        sim_tick(&scene.state, scene.world, held);
        view_tick(&view, &engine);
    }
}

static void show_world(void) {
    Error error;
    assert_true(gfx_use_world(gfx, scene.world, &error));
    view = (ViewState){0};
    options = (ViewOptions){0};
}

static void start(const char *rows, const char *legend) {
    scene_start(rows, legend);
    show_world();
}

static void start_file(const char *path, const char *level) {
    Error error;
    if (scene.world)
        world_free(scene.world);
    scene.world = world_load(path, &error);
    assert_non_null(scene.world);
    sim_start(&scene.state, scene.world, level ? world_level_named(scene.world, level) : NULL);
    show_world();
}

static Bitmap draw(void) {
    Engine engine = engine_now();
    Error error;
    gfx_begin(gfx, COLOR_BLACK);
    view_draw(&view, &engine, &options);
    gfx_end(gfx);
    if (gfx_take_problem(gfx, &error))
        fail_msg("%s", error.text);
    return picture_read(gfx);
}

static int count_drawn(Rect area, Color color) {
    Bitmap picture = draw();
    int count = 0;
    for (int y = 0; y < VIEW_HEIGHT; y++)
        for (int x = 0; x < VIEW_WIDTH; x++)
            count += rect_contains(area, (Point){x, y}) && picture_pixel(&picture, x, y) == color;
    bitmap_free(&picture);
    return count;
}

// Whether the picture is no longer `before`, which it frees.
static bool picture_changed(Bitmap before) {
    Bitmap after = draw();
    bool changed = memcmp(before.pixels, after.pixels, VIEW_WIDTH * VIEW_HEIGHT * 4) != 0;
    bitmap_free(&before);
    bitmap_free(&after);
    return changed;
}

static Rect him_on_screen(void) {
    Point camera = sim_camera(&scene.state, scene.world);
    return rect_moved(sim_player_box(&scene.state, scene.world), -camera.x, -camera.y);
}

static int count_particles(ParticleKind kind) {
    int count = 0;
    for (int i = 0; i < PARTICLE_LIMIT; i++)
        count += view.particles[i].kind == kind;
    return count;
}

static void he_never_trembles_at_any_frame_rate(void **unused) {
    (void)unused;
    const double rates[] = {30, 59.94, 60, 75, 144, 240};
    const GameState *state = &scene.state;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        SCENE_LOAD({"Road", "P\n#\n", .at = {-1500, -700}, .size = {200, 30}});
        scene_new_game();
        int last_place = 0, last_camera = INT32_MIN;
        for (int frame = 0; frame < 10 * rates[i]; frame++) {
            double time = frame * TICKS_PER_SECOND / rates[i];
            scene_hold((int)time + 1 - (int)state->tick, BUTTON_RIGHT);
            int blend = (int)((time - (int)time) * BLEND_ONE);
            Rect box = sim_player_box(state, scene.world);
            int camera = framing_place(state, blend, sim_camera(state, scene.world), state->camera.moved).x;
            int place = framing_place(state, blend, (Point){box.x, box.y}, state->player.moved).x - camera;
            assert_true(camera >= last_camera && place >= last_place);
            assert_true(time < 300 || place == last_place);
            last_place = place;
            last_camera = camera;
        }
        assert_true(last_camera > -1500 + VIEW_WIDTH);
    }
}

static void framing_keeps_still_things_with_the_tiles_and_never_crosses_a_cut(void **unused) {
    (void)unused;
    static GameState state;
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        state.cut = false;
        state.camera.moved = (Point){random_below(&seed, 81) - 40, random_below(&seed, 81) - 40};
        Point moved = {random_below(&seed, 11) - 5, random_below(&seed, 11) - 5}, at = {-7, 9};
        int blend = random_below(&seed, BLEND_ONE + 1);
        Point still = framing_place(&state, blend, at, (Point){0, 0});
        Point first = framing_place(&state, 0, at, moved), last = framing_place(&state, BLEND_ONE, at, moved);
        state.cut = true;
        Point cut = framing_place(&state, blend, at, moved);
        assert_memory_equal(&still, &at, sizeof at);
        assert_true(first.x == at.x - moved.x && first.y == at.y - moved.y);
        assert_memory_equal(&last, &at, sizeof at);
        assert_memory_equal(&cut, &at, sizeof at);
    }
}

static void a_landing_raises_dust_and_wobbles_his_nose_and_both_settle(void **unused) {
    (void)unused;
    start(" P \n###\n", "");
    play(30, BUTTON_JUMP);
    assert_int_equal(count_particles(PARTICLE_DUST), 0);
    while (!scene.state.player.grounded)
        play(1, 0);
    assert_true(count_particles(PARTICLE_DUST) > 0);
    int lowest = 0, highest = 0;
    for (int i = 0; i < 120; i++) {
        play(1, 0);
        lowest = int_min(lowest, view.nose_droop);
        highest = int_max(highest, view.nose_droop);
    }
    assert_true(lowest < -SUBPIXELS && highest > SUBPIXELS);
    assert_true(int_abs(view.nose_droop) < SUBPIXELS / 8);
    assert_int_equal(count_particles(PARTICLE_NONE), PARTICLE_LIMIT);
}

static void air_streaks_run_towards_a_sniff_and_away_from_a_sneeze(void **unused) {
    (void)unused;
    start("          P   p\n###############\n", "");
    for (int way = -1; way <= 1; way += 2) {
        play(40, 0);
        while (count_particles(PARTICLE_STREAK) == 0)
            play(1, BUTTON_NOSE);
        for (int i = 0; i < PARTICLE_LIMIT; i++)
            if (view.particles[i].kind == PARTICLE_STREAK)
                assert_int_equal(int_sign(view.particles[i].speed.x), way);
        assert_true(way < 0 ? view.swell_ticks > 0 : view.shake_ticks > 0);
    }
}

static void a_falling_block_shakes_the_picture_unless_shake_is_off(void **unused) {
    (void)unused;
    start("PB  \n##  \n##  \n####\n", "");
    for (int i = 0; i < 200 && view.shake_ticks == 0; i++)
        play(1, i < 24 ? BUTTON_RIGHT : 0);
    Bitmap shaken = draw();
    options.no_shake = true;
    assert_true(picture_changed(shaken));
    Bitmap steady = draw();
    view.shake_ticks = 0;
    options.no_shake = false;
    assert_false(picture_changed(steady));
}

static void decoration_from_another_moment_is_dropped(void **unused) {
    (void)unused;
    start(" P \n###\n", "");
    play(5, 0);
    play(3, BUTTON_JUMP);
    assert_true(count_particles(PARTICLE_PUFF) > 0);
    scene.state.tick += 100;
    ViewState stale = view;
    view = (ViewState){.tick = scene.state.tick};
    Bitmap plain = draw();
    view = stale;
    assert_false(picture_changed(plain));
    play(1, 0);
    assert_int_equal(count_particles(PARTICLE_NONE), PARTICLE_LIMIT);
}

static void every_kind_of_entity_is_drawn(void **unused) {
    (void)unused;
    start("P B p R a g ll mm d e f i x k\n#########################hhh###\n",
          "a Plate; g Gate sources=a; l Lift partner=m drop=1; m Lift partner=l; d Duct partner=e facing=Left; e Duct "
          "partner=d facing=Right; "
          "f Brazier lit=1; i Idol sources=f; x Exit; k Prompt button=Nose; h Hole pepper=p");
    scene.state.player.x = scene_entity('k')->box.x;
    scene.state.camera.at.x = 0;
    uint32_t kinds = 0;
    while (scene.state.entity_count > 0) {
        Bitmap with = draw();
        kinds |= 1u << scene.state.entities[--scene.state.entity_count].kind;
        assert_true(picture_changed(with));
    }
    assert_int_equal(kinds, (1u << ENTITY_KIND_COUNT) - 1);
}

static void a_prompt_shows_the_current_binding(void **unused) {
    (void)unused;
    start("Pk\n##\n", "k Prompt button=Jump");
    options.labels[4] = "Z";
    Bitmap before = draw();
    options.labels[4] = "K";
    assert_true(picture_changed(before));
}

static void the_backdrop_runs_on_from_one_forest_into_the_next(void **unused) {
    (void)unused;
    start_file(SOURCE_FOLDER "/levels/nosedive.ldtk", "Forest_2");
    Point last = scenery_backdrop_camera(&scene.state, scene.world, sim_camera(&scene.state, scene.world));
    for (int i = 0; i < 120; i++) {
        play(1, BUTTON_LEFT);
        Point now = scenery_backdrop_camera(&scene.state, scene.world, sim_camera(&scene.state, scene.world));
        assert_int_equal(now.x - last.x, scene.state.camera.moved.x);
        assert_in_range(int_abs(now.y - last.y - scene.state.camera.moved.y), 0, 12);
        last = now;
    }
    assert_string_equal(scene_level_name(), "Forest_1");
}

static void a_slide_shows_the_level_that_he_left(void **unused) {
    (void)unused;
    SCENE_LOAD({"West", "P\n#\n", .size = {40, 23}}, {"East", " \n#\n", .at = {640, 0}, .size = {40, 23}});
    ((Level *)scene.world->first_level)->color = 0x112233;
    scene_new_game();
    show_world();
    while (scene.state.camera.slide_ticks == 0)
        play(1, BUTTON_RIGHT);
    play(CAMERA_SLIDE_TICKS / 2, BUTTON_RIGHT);
    assert_int_equal(count_drawn((Rect){0, 0, 16, 16}, 0x112233ffu), 16 * 16);
}

static void he_shows_in_every_level_of_another_project(void **unused) {
    (void)unused;
    start_file(corpus_path("projects/ldtk-1.5.3/Typical_2D_platformer_example.ldtk"), NULL);
    for (int i = 0; i < scene.world->level_count; i++) {
        sim_start(&scene.state, scene.world, &scene.world->levels[i]);
        assert_true(count_drawn(him_on_screen(), COAT_COLOR) > 15);
    }
}

static void the_temple_floor_grows_as_he_falls(void **unused) {
    (void)unused;
    start("P\n#\n", "");
    scene.state.phase = PHASE_FALL;
    scene.state.phase_age = FALL_TICKS - 36;
    int far = count_drawn(whole_view, GOLD_COLOR);
    scene.state.phase_age = FALL_TICKS - 13;
    assert_true(count_drawn(whole_view, GOLD_COLOR) > 2 * far + 500);
}

static void the_temple_sneezes_him_out_with_a_flash_unless_that_is_off(void **unused) {
    (void)unused;
    start("P\n#\n", "");
    scene.state.phase = PHASE_FINALE;
    scene.state.phase_age = FINALE_WINDUP - 1;
    assert_int_equal(count_drawn(whole_view, COAT_COLOR), 0);
    scene.state.phase_age++;
    Bitmap flash = draw();
    options.no_flash = true;
    assert_true(picture_changed(flash));
    scene.state.phase = PHASE_ENDED;
    assert_true(count_drawn(whole_view, COAT_COLOR) > 15);
}

static void random_play_draws_without_problems_in_every_level(void **unused) {
    (void)unused;
    uint64_t seed = 7;
    start_file(SOURCE_FOLDER "/levels/nosedive.ldtk", NULL);
    for (int level = 0; level < scene.world->level_count; level++) {
        sim_start(&scene.state, scene.world, &scene.world->levels[level]);
        for (int i = 0; i < 100; i++) {
            play(1 + random_below(&seed, 20), (Buttons)random_below(&seed, i % 16 ? BUTTON_UNDO : BUTTON_SKIP));
            Engine engine = engine_now();
            engine.blend = random_below(&seed, BLEND_ONE + 1);
            gfx_begin(gfx, COLOR_BLACK);
            view_draw(&view, &engine, &options);
        }
        Bitmap picture = draw();
        bitmap_free(&picture);
    }
}

static int open_gfx(void **unused) {
    (void)unused;
    gfx = picture_open_gfx(NULL);
    return 0;
}

static int close_gfx(void **unused) {
    (void)unused;
    gfx_destroy(gfx);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_never_trembles_at_any_frame_rate),
        cmocka_unit_test(framing_keeps_still_things_with_the_tiles_and_never_crosses_a_cut),
        cmocka_unit_test(a_landing_raises_dust_and_wobbles_his_nose_and_both_settle),
        cmocka_unit_test(air_streaks_run_towards_a_sniff_and_away_from_a_sneeze),
        cmocka_unit_test(a_falling_block_shakes_the_picture_unless_shake_is_off),
        cmocka_unit_test(decoration_from_another_moment_is_dropped),
        cmocka_unit_test(every_kind_of_entity_is_drawn),
        cmocka_unit_test(a_prompt_shows_the_current_binding),
        cmocka_unit_test(the_backdrop_runs_on_from_one_forest_into_the_next),
        cmocka_unit_test(a_slide_shows_the_level_that_he_left),
        cmocka_unit_test(he_shows_in_every_level_of_another_project),
        cmocka_unit_test(the_temple_floor_grows_as_he_falls),
        cmocka_unit_test(the_temple_sneezes_him_out_with_a_flash_unless_that_is_off),
        cmocka_unit_test(random_play_draws_without_problems_in_every_level),
    };
    return cmocka_run_group_tests(tests, open_gfx, close_gfx);
}
