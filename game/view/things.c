#include "view/things.h"

#include "engine/gfx/level_draw.h"
#include "view/framing.h"
#include "view/machines.h"
#include "view/prompts.h"

#define THINGS_LIGHT_TINT 0xa09030ffu

enum { PEPPER_REGROW_TICKS = 36, DUCT_PUFF_TICKS = 8 };

typedef void ThingLook(const Shot *shot, const Entity *entity, Rect box);

static void things_light(const Shot *shot, const char *animation, Point at) {
    Sprite light = sprite_frame(shot->gfx, SHEET_EFFECTS, animation, shot->clock);
    sprite_draw(shot->gfx, light, at, THINGS_LIGHT_TINT, DRAW_ADD);
}

// Neighbours are out of step with each other.
static void things_animate(const Shot *shot, const char *animation, Point at) {
    shot_draw(shot->gfx, SHEET_THINGS, animation, shot->clock + floor_mod(at.x + at.y, 61), at);
}

static void things_block(const Shot *shot, const Entity *block, Rect box) {
    shot_draw(shot->gfx, SHEET_THINGS, "block", block->age, shot_foot(box));
}

static void things_pepper(const Shot *shot, const Entity *pepper, Rect box) {
    if (pepper->age < PEPPER_REGROW_TICKS)
        shot_draw(shot->gfx, SHEET_THINGS, "pepper_regrowing", pepper->age, shot_foot(box));
    else
        things_animate(shot, "pepper", shot_foot(box));
}

static void things_firelight(const Shot *shot, const Entity *brazier, Rect box) {
    if (brazier->on)
        things_light(shot, "firelight", shot_moved(shot_foot(box), 0, -14));
}

static void things_brazier(const Shot *shot, const Entity *brazier, Rect box) {
    if (brazier->on)
        things_animate(shot, "flame", shot_foot(box));
    things_animate(shot, "brazier", shot_foot(box));
    machines_mark_source(shot, brazier, box);
}

// Each pair is of its own stone.
static void things_duct(const Shot *shot, const Entity *duct, Rect box) {
    const Entity *entities = shot->state->entities;
    int pair = 0, facing = duct->plan.setting;
    for (int i = 0; i < int_min((int)(duct - entities), duct->plan.partner); i++)
        pair += entities[i].kind == ENTITY_DUCT && entities[i].plan.partner > i;
    int scale = SCALE_ONE + int_max(0, DUCT_PUFF_TICKS - duct->age) * 8;
    shot_draw_scaled(shot->gfx, sprite_frame(shot->gfx, SHEET_THINGS, "duct", pair), shot_foot(box), scale, COLOR_WHITE,
                     facing < 0 ? DRAW_FLIP_X : 0);
}

static void things_halo(const Shot *shot, const Entity *relic, Rect box) {
    if (!relic->on)
        things_light(shot, "halo", shot_moved(shot_foot(box), 0, -10));
}

static void things_relic(const Shot *shot, const Entity *relic, Rect box) {
    int rise = relic->on ? int_min(relic->age * 2, 28) : shot_wave(shot->clock, 120, 2);
    sprite_draw(shot->gfx, sprite_frame(shot->gfx, SHEET_THINGS, "relic", shot->clock),
                shot_moved(shot_foot(box), 0, -rise), relic->on ? shot_fade(60 - relic->age, 16) : COLOR_WHITE,
                DRAW_DITHER);
}

static void things_exit(const Shot *shot, const Entity *exit, Rect box) {
    (void)exit;
    things_light(shot, "doorlight", shot_moved(shot_foot(box), 0, -20));
    things_animate(shot, "exit", shot_foot(box));
}

static void things_hole(const Shot *shot, const Entity *hole, Rect box) {
    Sprite lid = sprite_frame(shot->gfx, SHEET_THINGS, "lid", 0);
    if (!hole->on)
        shot_fill(shot->gfx, lid, (Rect){box.x, box.y - 1, box.w, lid.source.h}, (Point){box.x, box.y - 1});
}

static void things_idol(const Shot *shot, const Entity *idol, Rect box) {
    bool awake = sim_powered(shot->state, idol);
    if (awake)
        things_light(shot, "doorlight", shot_moved(shot_foot(box), 0, -box.h / 2));
    things_animate(shot, idol->on ? "idol_fed" : awake ? "idol_awake" : "idol", shot_foot(box));
    machines_mark_driven(shot, idol, (Rect){box.x, box.y - TILE_SIZE, box.w, TILE_SIZE});
}

static ThingLook *const thing_looks[ENTITY_KIND_COUNT][THING_DEPTH_COUNT] = {
    [ENTITY_PLATE] = {NULL, NULL, machines_plate},
    [ENTITY_GATE] = {NULL, NULL, machines_gate},
    [ENTITY_BLOCK] = {NULL, NULL, things_block},
    [ENTITY_LIFT] = {machines_rigging, NULL, machines_lift},
    [ENTITY_DUCT] = {NULL, things_duct, NULL},
    [ENTITY_HOLE] = {NULL, NULL, things_hole},
    [ENTITY_BRAZIER] = {things_firelight, NULL, things_brazier},
    [ENTITY_PEPPER] = {NULL, NULL, things_pepper},
    [ENTITY_RELIC] = {things_halo, NULL, things_relic},
    [ENTITY_IDOL] = {NULL, things_idol, NULL},
    [ENTITY_EXIT] = {things_exit, NULL, NULL},
    [ENTITY_PROMPT] = {NULL, NULL, prompts_draw},
};

static void things_editor_tile(const Shot *shot, const Entity *entity, Rect box) {
    for (int i = 0; i < shot->level->entity_count; i++) {
        LevelEntity placed = shot->level->entities[i];
        if (placed.key != entity->plan.key)
            continue;
        placed.tile_bounds = rect_moved(placed.tile_bounds, box.x - shot->level->bounds.x - placed.bounds.x,
                                        box.y - shot->level->bounds.y - placed.bounds.y);
        level_draw_entity(shot->gfx, &placed);
    }
}

void things_draw(const Shot *shot, ThingDepth depth) {
    const GameState *state = shot->state;
    for (const Entity *entity = state->entities; entity < state->entities + state->entity_count; entity++) {
        Rect box = sim_entity_box(state, shot->world, entity);
        Point at = framing_place(state, shot->blend, (Point){box.x, box.y}, entity->moved);
        box = (Rect){at.x, at.y, box.w, box.h};
        ThingLook *const *looks = thing_looks[entity->kind];
        if (looks[depth])
            looks[depth](shot, entity, box);
        else if (depth == THINGS_IN_FRONT && !looks[THINGS_BEHIND] && !looks[THINGS_ON_WALLS])
            things_editor_tile(shot, entity, box);
    }
    if (depth == THINGS_BEHIND && state->player.nose == NOSE_FLAME)
        things_light(shot, "firelight", shot_moved(shot->feet, 0, -PLAYER_HEIGHT / 2));
}
