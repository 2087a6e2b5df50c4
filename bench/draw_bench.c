// Drawing, against SDL2 on the same GL driver. Before anything is timed, the two must give the very same pixels.
#include "bench/bench.h"
#include "bench/sdl_baseline.h"
#include "engine/gfx/gl.h"
#include "engine/gfx/level_draw.h"
#include "engine/gfx/renderer.h"
#include "tests/support/picture.h"
#include "tests/support/support.h"
#include "tools/headless/commands.h"
#include "tools/headless/offscreen.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SPRITE_SHEET "assets/sprites/things.png"

enum { ROUNDS = 101, SPRITES = 10000, SIDE = 16 };

// A picture to draw, and how to time it.
typedef struct Race {
    Gfx *gfx;
    void (*draw)(const struct Race *race); // fills the list
    bool without_gpu;                      // the driver takes each draw call, and skips the work that a GPU would do
    bool to_finish;                        // wall time to glFinish, or else this thread's CPU time to the last GL call
    Engine *engine;
    const Level *level;
    Point camera, *places;
    Baseline *baseline;
    GLuint query;
} Race;

static double race_clock(const Race *race) {
    struct timespec now;
    clock_gettime(race->to_finish ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Software GL shades vertices and sets up triangles inside the draw call. A failed condition makes it skip them.
static double race_start(Race *race) {
    if (race->without_gpu) {
        glGenQueries(1, &race->query);
        glBeginQuery(GL_SAMPLES_PASSED, race->query);
        glEndQuery(GL_SAMPLES_PASSED);
        glFinish();
        glBeginConditionalRender(race->query, GL_QUERY_WAIT);
    }
    return race_clock(race);
}

static double race_finish(const Race *race, double start) {
    double submitted = race_clock(race);
    if (race->without_gpu) {
        glEndConditionalRender();
        glDeleteQueries(1, &race->query);
    }
    glFinish();
    return (race->to_finish ? race_clock(race) : submitted) - start;
}

static double race_ours(void *context) {
    Race *race = context;
    double start = race_start(race);
    race->draw(race);
    gfx_end(race->gfx);
    return race_finish(race, start);
}

static double race_baseline(void *context) {
    Race *race = context;
    baseline_enter(race->baseline);
    double start = race_start(race);
    baseline_submit(race->baseline);
    double time = race_finish(race, start);
    baseline_leave(race->baseline);
    return time;
}

static void race_prepare(Race *race) {
    race_ours(race);
    race->baseline = baseline_create(race->gfx);
    race_ours(race);
    race_baseline(race);
    Bitmap ours = picture_read(race->gfx);
    baseline_enter(race->baseline);
    Bitmap theirs = baseline_read(race->baseline);
    baseline_leave(race->baseline);
    assert_pictures_match(&ours, &theirs, 0);
    bitmap_free(&ours);
    bitmap_free(&theirs);
}

static double race_median(BenchSide side, Race *race) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        times[i] = side(race);
    return bench_median(times, ROUNDS);
}

static void draw_sprites(const Race *race) {
    const Image *image = gfx_image(race->gfx, SPRITE_SHEET);
    gfx_begin(race->gfx, COLOR_BLACK);
    for (int i = 0; i < SPRITES; i++)
        gfx_draw(race->gfx, image, (Rect){i % 4 * SIDE, 0, SIDE, SIDE}, race->places[i], COLOR_WHITE, 0);
}

static void measure_submit(Gfx *gfx, Arena *arena) {
    Race race = {gfx, draw_sprites, .places = ARENA_NEW(arena, Point, SPRITES)};
    uint64_t seed = 1;
    for (int i = 0; i < SPRITES; i++) {
        race.places[i].x = random_below(&seed, VIEW_WIDTH - SIDE);
        race.places[i].y = random_below(&seed, VIEW_HEIGHT - SIDE);
    }
    race_prepare(&race);
    bench_compare("draw_submit", 3.2, ROUNDS, race_ours, race_baseline, &race);
    race.without_gpu = true;
    bench_compare("draw_submit_without_gpu_work", 3.2, ROUNDS, race_ours, race_baseline, &race);
    baseline_destroy(race.baseline);
}

static void draw_game(const Race *race) {
    gfx_begin(race->gfx, COLOR_BLACK);
    race->engine->game->draw_level(race->engine, race->camera);
}

// The view with the most quads, of all those a tile apart in the forest's levels.
static Race busiest_forest_view(Gfx *gfx, const World *world, Arena *arena) {
    Race race = {gfx, draw_game, .to_finish = true}, busiest = race;
    int most = 0;
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        if (strncmp(level->name, "Forest", strlen("Forest")) != 0)
            continue;
        race.engine = headless_engine(world, level, gfx, arena);
        for (int y = 0; y <= level->bounds.h - VIEW_HEIGHT; y += SIDE)
            for (int x = 0; x <= level->bounds.w - VIEW_WIDTH; x += SIDE) {
                race.camera = (Point){level->bounds.x + x, level->bounds.y + y};
                draw_game(&race);
                if (gfx->list.quad_count > most && baseline_can_draw(gfx)) {
                    most = gfx->list.quad_count;
                    busiest = race;
                }
            }
    }
    if (!busiest.engine)
        exit(bad_input(&(Error){"draw_scene needs a level named Forest... that fills the view"}));
    return busiest;
}

static double race_ours_to_window(void *context) {
    Race *race = context;
    double start = race_start(race);
    race->draw(race);
    gfx_end(race->gfx);
    gfx_present(race->gfx, 2 * VIEW_WIDTH, 2 * VIEW_HEIGHT);
    return race_finish(race, start);
}

static void measure_scene(Gfx *gfx, const World *world, Arena *arena) {
    Race race = busiest_forest_view(gfx, world, arena);
    race_prepare(&race);
    bench_compare("draw_scene", 2, ROUNDS, race_ours, race_baseline, &race);
    baseline_destroy(race.baseline);
    bench_figure("  quads", gfx->list.quad_count, "");
    Error error;
    assert_true(offscreen_resize(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT, &error));
    bench_figure("  also scaled to 1280x720", race_median(race_ours_to_window, &race), "ms");
}

static void draw_layer(const Race *race) {
    gfx_begin(race->gfx, COLOR_BLACK);
    gfx_camera(race->gfx, race->camera);
    level_draw_layer(race->gfx, race->level, race->level->layers);
}

// A square level with a tile in every cell.
static void measure_level(Gfx *gfx, int cells, Arena *arena) {
    Tile *tiles = ARENA_NEW(arena, Tile, cells * cells);
    for (int i = 0; i < cells * cells; i++)
        tiles[i] = (Tile){i % cells * SIDE, i / cells * SIDE, .alpha = 255};
    Tileset tileset = {.image_path = SOURCE_FOLDER "/" SPRITE_SHEET, .tile_size = SIDE, .used = true};
    Layer layer = {.visible = true, .opacity = 1, .tileset = &tileset, .tiles = tiles, .tile_count = cells * cells};
    Level level = {.bounds = {0, 0, cells * SIDE, cells * SIDE}, .layers = &layer, .layer_count = 1};
    World world = {.levels = &level, .level_count = 1, .tilesets = &tileset, .tileset_count = 1};
    Error error;
    assert_true(gfx_use_world(gfx, &world, &error));
    Race race = {gfx, draw_layer, .to_finish = true, .level = &level, .camera = {300, 300}};
    bench_figure(format_text("a frame of a level of %d tiles", cells * cells), race_median(race_ours, &race), "ms");
}

void draw_bench(void) {
    // Otherwise either side's time can double, by whether the driver's scratch memory happens to go back to the system.
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    Error error;
    Arena arena = {0};
    World *world = headless_world(NULL, &error);
    Gfx *gfx = world ? headless_gfx(world, &error) : NULL;
    if (!gfx)
        exit(bad_input(&error));
    measure_submit(gfx, &arena);
    measure_scene(gfx, world, &arena);
    measure_level(gfx, 100, &arena);
    measure_level(gfx, 1000, &arena);
    gfx_destroy(gfx);
    world_free(world);
    arena_release(&arena);
}
