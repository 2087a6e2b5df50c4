#include "view/scenery.h"

#include "engine/core/file.h"
#include "engine/gfx/backdrop.h"
#include "engine/gfx/level_draw.h"
#include "view/ambience.h"
#include "view/particles.h"
#include "view/prompts.h"
#include "view/scenes.h"
#include "view/things.h"
#include "view/wanderer.h"

#include <stdio.h>
#include <string.h>

#define SCENERY_EARTH 0x1c1221ffu

enum { SCENERY_LEVEL_LIMIT = 8, SCENERY_PROBES = 5 };

typedef struct BackdropPath {
    char text[256]; // empty with none
} BackdropPath;

typedef struct Scenery {
    const Level *levels[SCENERY_LEVEL_LIMIT]; // the state's first
    int level_count;
    BackdropPath backdrop;
} Scenery;

// Only the file's name counts, so that a project in any folder can use the game's backdrops.
static BackdropPath scenery_backdrop(const Level *level) {
    BackdropPath path = {""};
    const char *saved = field_named(level->fields, "Backdrop")->text;
    if (saved && strstr(saved, ".json"))
        snprintf(path.text, sizeof path.text, "assets/backdrops/%s", path_name(saved));
    return path;
}

void scenery_preload(Gfx *gfx, const World *world) {
    scenes_preload(gfx);
    for (int i = 0; i < world->level_count; i++) {
        BackdropPath path = scenery_backdrop(&world->levels[i]);
        if (path.text[0])
            backdrop_preload(gfx, path.text);
    }
}

// The forest's levels share one backdrop, which runs on from each to the next.
static Point scenery_backdrop_origin(const World *world, const Level *level) {
    const Level *leftmost = shot_outdoors(level) ? world->first_level : level;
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
        origin = shot_moved(origin, (old.x - origin.x) * state->camera.slide_ticks / CAMERA_SLIDE_TICKS,
                            (old.y - origin.y) * state->camera.slide_ticks / CAMERA_SLIDE_TICKS);
    }
    return shot_moved(camera, -origin.x, -origin.y);
}

static void scenery_add(Scenery *scenery, const Level *level) {
    for (int i = 0; i < scenery->level_count; i++)
        if (scenery->levels[i] == level)
            return;
    if (level && scenery->level_count < SCENERY_LEVEL_LIMIT)
        scenery->levels[scenery->level_count++] = level;
}

static Scenery scenery_in_view(const Shot *shot) {
    Scenery scenery = {{shot->level}, 1, scenery_backdrop(shot->level)};
    for (int i = 0; shot->state->camera.slide_ticks > 0 && i < SCENERY_PROBES * SCENERY_PROBES; i++) {
        Point probe = shot_moved(shot->camera, i % SCENERY_PROBES * (VIEW_WIDTH - 1) / (SCENERY_PROBES - 1),
                                 i / SCENERY_PROBES * (VIEW_HEIGHT - 1) / (SCENERY_PROBES - 1));
        scenery_add(&scenery, world_level_at(shot->world, shot->level, probe));
    }
    return scenery;
}

static void scenery_draw_backdrop(const Shot *shot, const Scenery *scenery, BackdropSide side) {
    if (scenery->backdrop.text[0])
        backdrop_draw(shot->gfx, scenery->backdrop.text, side,
                      scenery_backdrop_camera(shot->state, shot->world, shot->camera), shot->state->tick);
}

static bool scenery_in_play(const GameState *state, const LevelEntity *placed) {
    for (int i = 0; i < state->entity_count; i++)
        if (state->entities[i].plan.key == placed->key)
            return true;
    return placed->is_start;
}

static void scenery_draw_layers(const Shot *shot, const Level *level, int first, int end) {
    for (const Layer *layer = level->layers + first; layer < level->layers + end; layer++) {
        level_draw_layer(shot->gfx, level, layer);
        for (int i = 0; layer->visible && i < layer->entity_count; i++)
            if (!scenery_in_play(shot->state, &layer->entities[i]))
                level_draw_entity(shot->gfx, &layer->entities[i]);
    }
}

// He goes just in front of the terrain. Another project's upper layers might hide him, so there he goes over them all.
static void scenery_draw_level(const Shot *shot) {
    const Level *level = shot->level;
    bool layered = level->collision && shot_look(level);
    int terrain = layered ? (int)(level->collision - level->layers) : level->layer_count;
    int front = terrain + layered;
    scenery_draw_layers(shot, level, 0, terrain);
    things_draw(shot, THINGS_BEHIND);
    ambience_draw(shot);
    scenery_draw_layers(shot, level, terrain, front);
    things_draw(shot, THINGS_ON_WALLS);
    prompts_draw_air(shot);
    things_draw(shot, THINGS_IN_FRONT);
    wanderer_draw(shot);
    particles_draw(shot);
    scenery_draw_layers(shot, level, front, level->layer_count);
}

// Hides what shake, a small level or something at its edge would show beyond it.
static void scenery_draw_surround(const Shot *shot) {
    Rect level = rect_moved(shot->level->bounds, -shot->camera.x, -shot->camera.y);
    int right = level.x + level.w, bottom = level.y + level.h;
    const Rect sides[] = {{0, 0, VIEW_WIDTH, level.y},
                          {0, bottom, VIEW_WIDTH, VIEW_HEIGHT - bottom},
                          {0, 0, level.x, VIEW_HEIGHT},
                          {right, 0, VIEW_WIDTH - right, VIEW_HEIGHT}};
    gfx_camera(shot->gfx, (Point){0, 0});
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].w > 0 && sides[i].h > 0)
            gfx_rect(shot->gfx, sides[i], COLOR_INK, 0);
}

// A slide from a deeper level looks under the shallower one, where the forest's ground must go on.
static void scenery_draw_earth(const Shot *shot, const Level *level) {
    Rect bounds = level->bounds;
    if (shot_outdoors(level))
        gfx_rect(shot->gfx, (Rect){bounds.x, bounds.y + bounds.h, bounds.w, VIEW_HEIGHT}, SCENERY_EARTH, 0);
}

void scenery_draw(const Shot *shot) {
    Scenery scenery = scenery_in_view(shot);
    scenery_draw_backdrop(shot, &scenery, BACKDROP_BEHIND);
    gfx_camera(shot->gfx, shot->camera);
    for (int i = 0; !scenery.backdrop.text[0] && i < scenery.level_count; i++)
        level_draw_background(shot->gfx, scenery.levels[i]);
    for (int i = 0; i < scenery.level_count; i++)
        scenery_draw_earth(shot, scenery.levels[i]);
    for (int i = 1; i < scenery.level_count; i++)
        scenery_draw_layers(shot, scenery.levels[i], 0, scenery.levels[i]->layer_count);
    scenery_draw_level(shot);
    scenery_draw_backdrop(shot, &scenery, BACKDROP_IN_FRONT);
    if (scenery.backdrop.text[0] && scenery.level_count == 1)
        scenery_draw_surround(shot);
}
