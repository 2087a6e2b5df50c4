// nosedive-headless render: a whole level at 1:1, put together from the game's own 640x360 pictures.
#include "engine/gfx/level_draw.h"
#include "engine/gfx/png.h"
#include "tools/headless/commands.h"

#include <string.h>

typedef struct Poster {
    Gfx *gfx;
    const Level *level;
    Engine *engine; // NULL to draw only the tiles
    Bitmap bitmap;
    uint8_t *piece;
} Poster;

static void poster_draw(const Poster *poster, Point corner) {
    const Level *level = poster->level;
    Rect bounds = level->bounds;
    Point camera = {bounds.x + corner.x, bounds.y + corner.y};
    gfx_begin(poster->gfx, level->color << 8 | 255);
    gfx_camera(poster->gfx, camera);
    gfx_eye(poster->gfx, (Point){(bounds.w - VIEW_WIDTH) / 2 - corner.x, (bounds.h - VIEW_HEIGHT) / 2 - corner.y});
    if (poster->engine)
        poster->engine->game->draw_level(poster->engine, camera);
    else
        for (int i = 0; i < level->layer_count; i++)
            level_draw_tiles(poster->gfx, level, &level->layers[i]);
    gfx_end(poster->gfx);
}

static void poster_paste(const Poster *poster, Point corner) {
    const Bitmap *bitmap = &poster->bitmap;
    int width = int_min(VIEW_WIDTH, bitmap->width - corner.x), height = int_min(VIEW_HEIGHT, bitmap->height - corner.y);
    gfx_read(poster->gfx, poster->piece);
    for (int row = 0; row < height; row++)
        memcpy(bitmap->pixels + 4 * ((size_t)(corner.y + row) * bitmap->width + corner.x),
               poster->piece + 4 * row * VIEW_WIDTH, (size_t)4 * width);
}

static bool poster_fill(Poster *poster, Arena *arena, Error *error) {
    int width = poster->level->bounds.w, height = poster->level->bounds.h;
    if ((int64_t)width * height > PNG_MAX_PIXELS)
        return error_set(error, "level %s is %dx%d, and a picture can have at most %d million pixels",
                         poster->level->name, width, height, PNG_MAX_PIXELS / 1000000);
    poster->piece = ARENA_NEW(arena, uint8_t, 4 * VIEW_WIDTH * VIEW_HEIGHT);
    poster->bitmap = (Bitmap){width, height, ARENA_NEW(arena, uint8_t, (size_t)4 * width * height)};
    for (int y = 0; y < height; y += VIEW_HEIGHT)
        for (int x = 0; x < width; x += VIEW_WIDTH) {
            poster_draw(poster, (Point){x, y});
            poster_paste(poster, (Point){x, y});
        }
    return !gfx_take_problem(poster->gfx, error);
}

static bool render_level(const World *world, const Level *level, bool tiles_only, const char *out, Error *error) {
    Poster poster = {.gfx = headless_gfx(world, error), .level = level};
    if (!poster.gfx)
        return false;
    Arena arena = {0};
    if (!tiles_only && game_description()->draw_level)
        poster.engine = headless_engine(world, level, poster.gfx, &arena);
    bool saved = poster_fill(&poster, &arena, error) && png_save(&poster.bitmap, out, error);
    arena_release(&arena);
    gfx_destroy(poster.gfx);
    return saved;
}

int command_render(int count, char **words) {
    const char *name = NULL, *out = NULL;
    bool tiles_only = false;
    const Option options[] = {
        {"--level", &name, NULL}, {"--out", &out, NULL}, {"--tiles-only", NULL, &tiles_only}, {0}};
    if (command_line_parse(count, words, options) != 1 || !name || !out)
        return wrong_call("render needs one WORLD, --level NAME and --out FILE.png");
    Error error;
    World *world = headless_world(words[0], &error);
    if (!world)
        return bad_input(&error);
    const Level *level = game_find_level(world, name, &error);
    bool rendered = level && render_level(world, level, tiles_only, out, &error);
    world_free(world);
    return rendered ? 0 : bad_input(&error);
}
