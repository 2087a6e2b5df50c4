#include "view/scenery.h"

#include "engine/gfx/backdrop.h"
#include "engine/gfx/level_draw.h"
#include "view/ambience.h"
#include "view/particles.h"
#include "view/prompts.h"
#include "view/things.h"
#include "view/wanderer.h"

#include <stdio.h>
#include <string.h>

enum { SCENERY_LEVEL_LIMIT = 8, SCENERY_PROBES = 5 };

typedef struct Scenery {
    const Level *levels[SCENERY_LEVEL_LIMIT]; // the state's first
    int level_count;
    char backdrop[256]; // empty with none
} Scenery;

// The forest's levels share one backdrop, which runs on from each to the next.
static Point scenery_backdrop_origin(const World *world, const Level *level) {
    const Level *leftmost = stage_outdoors(level) ? world->first_level : level;
    return (Point){leftmost->bounds.x, level->bounds.y + level->bounds.h - VIEW_HEIGHT};
}

Point scenery_backdrop_camera(const GameState *state, const World *world, Point camera) {
    const Level *level = world_level(world, state->level);
    Point origin = scenery_backdrop_origin(world, level);
    Point behind = {level->bounds.x + state->camera.at.x + state->camera.slide.x + VIEW_WIDTH / 2,
                    level->bounds.y + state->camera.at.y + state->camera.slide.y + VIEW_HEIGHT / 2};
    const Level *left = state->camera.slide_ticks > 0 ? world_level_at(world, level, behind) : NULL;
    if (left) {
        Point old = scenery_backdrop_origin(world, left);
        origin = stage_moved(origin, (old.x - origin.x) * state->camera.slide_ticks / CAMERA_SLIDE_TICKS,
                             (old.y - origin.y) * state->camera.slide_ticks / CAMERA_SLIDE_TICKS);
    }
    return stage_moved(camera, -origin.x, -origin.y);
}

static void scenery_add(Scenery *scenery, const Level *level) {
    for (int i = 0; i < scenery->level_count; i++)
        if (scenery->levels[i] == level)
            return;
    if (level && scenery->level_count < SCENERY_LEVEL_LIMIT)
        scenery->levels[scenery->level_count++] = level;
}

static Scenery scenery_in_view(const Stage *stage) {
    Scenery scenery = {{stage->level}, 1, ""};
    for (int i = 0; stage->state->camera.slide_ticks > 0 && i < SCENERY_PROBES * SCENERY_PROBES; i++) {
        Point probe = stage_moved(stage->camera, i % SCENERY_PROBES * (VIEW_WIDTH - 1) / (SCENERY_PROBES - 1),
                                  i / SCENERY_PROBES * (VIEW_HEIGHT - 1) / (SCENERY_PROBES - 1));
        scenery_add(&scenery, world_level_at(stage->world, stage->level, probe));
    }
    // Only the file's name counts, so that a project in any folder can use the game's backdrops.
    const char *path = field_named(stage->level->fields, "Backdrop")->text;
    const char *slash = path ? strrchr(path, '/') : NULL;
    if (path && strstr(path, ".json"))
        snprintf(scenery.backdrop, sizeof scenery.backdrop, "assets/backdrops/%s", slash ? slash + 1 : path);
    return scenery;
}

static void scenery_draw_backdrop(const Stage *stage, const Scenery *scenery, BackdropSide side) {
    if (scenery->backdrop[0])
        backdrop_draw(stage->gfx, scenery->backdrop, side,
                      scenery_backdrop_camera(stage->state, stage->world, stage->camera), stage->state->tick);
}

static bool scenery_in_play(const GameState *state, const LevelEntity *placed) {
    for (int i = 0; i < state->entity_count; i++)
        if (state->entities[i].plan.key == placed->key)
            return true;
    return placed->is_start;
}

static void scenery_draw_layers(const Stage *stage, const Level *level, int first, int end) {
    for (const Layer *layer = level->layers + first; layer < level->layers + end; layer++) {
        level_draw_layer(stage->gfx, level, layer);
        for (int i = 0; layer->visible && i < layer->entity_count; i++)
            if (!scenery_in_play(stage->state, &layer->entities[i]))
                level_draw_entity(stage->gfx, &layer->entities[i]);
    }
}

// He goes just in front of the terrain. Another project's upper layers might hide him, so there he goes over them all.
static void scenery_draw_level(const Stage *stage) {
    const Level *level = stage->level;
    bool layered = level->collision && stage_look(level);
    int terrain = layered ? (int)(level->collision - level->layers) : level->layer_count;
    int front = terrain + layered;
    scenery_draw_layers(stage, level, 0, terrain);
    things_draw(stage, THINGS_BEHIND);
    ambience_draw(stage);
    scenery_draw_layers(stage, level, terrain, front);
    prompts_draw_air(stage);
    things_draw(stage, THINGS_IN_FRONT);
    wanderer_draw(stage);
    particles_draw(stage);
    scenery_draw_layers(stage, level, front, level->layer_count);
}

// Hides what shake, a small level or something at its edge would show beyond it.
static void scenery_draw_surround(const Stage *stage) {
    Rect level = rect_moved(stage->level->bounds, -stage->camera.x, -stage->camera.y);
    int right = level.x + level.w, bottom = level.y + level.h;
    const Rect sides[] = {{0, 0, VIEW_WIDTH, level.y},
                          {0, bottom, VIEW_WIDTH, VIEW_HEIGHT - bottom},
                          {0, 0, level.x, VIEW_HEIGHT},
                          {right, 0, VIEW_WIDTH - right, VIEW_HEIGHT}};
    gfx_camera(stage->gfx, (Point){0, 0});
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].w > 0 && sides[i].h > 0)
            gfx_rect(stage->gfx, sides[i], COLOR_INK, 0);
}

void scenery_draw(const Stage *stage) {
    Scenery scenery = scenery_in_view(stage);
    scenery_draw_backdrop(stage, &scenery, BACKDROP_BEHIND);
    gfx_camera(stage->gfx, stage->camera);
    for (int i = 0; !scenery.backdrop[0] && i < scenery.level_count; i++)
        level_draw_background(stage->gfx, scenery.levels[i]);
    for (int i = 1; i < scenery.level_count; i++)
        scenery_draw_layers(stage, scenery.levels[i], 0, scenery.levels[i]->layer_count);
    scenery_draw_level(stage);
    scenery_draw_backdrop(stage, &scenery, BACKDROP_IN_FRONT);
    if (scenery.backdrop[0] && scenery.level_count == 1)
        scenery_draw_surround(stage);
}
