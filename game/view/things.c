#include "view/things.h"

#include "engine/gfx/level_draw.h"
#include "view/framing.h"
#include "view/machines.h"
#include "view/prompts.h"

enum { PEPPER_REGROW_TICKS = 36, DUCT_PUFF_TICKS = 8 };

typedef void ThingLook(const Stage *stage, const Entity *entity, Rect box);

static void things_light(const Stage *stage, const char *animation, Point at) {
    Sprite light = sprite_frame(stage->gfx, SHEET_EFFECTS, animation, stage->clock);
    sprite_draw(stage->gfx, light, at, COLOR_WHITE, DRAW_ADD);
}

// Neighbours are out of step with each other.
static void things_animate(const Stage *stage, const char *animation, Point at) {
    stage_draw(stage->gfx, SHEET_THINGS, animation, stage->clock + floor_mod(at.x + at.y, 61), at);
}

static void things_block(const Stage *stage, const Entity *block, Rect box) {
    stage_draw(stage->gfx, SHEET_THINGS, "block", block->age, stage_foot(box));
}

static void things_pepper(const Stage *stage, const Entity *pepper, Rect box) {
    if (pepper->age < PEPPER_REGROW_TICKS)
        stage_draw(stage->gfx, SHEET_THINGS, "pepper_regrowing", pepper->age, stage_foot(box));
    else
        things_animate(stage, "pepper", stage_foot(box));
}

static void things_firelight(const Stage *stage, const Entity *brazier, Rect box) {
    if (brazier->on)
        things_light(stage, "firelight", stage_moved(stage_foot(box), 0, -14));
}

static void things_brazier(const Stage *stage, const Entity *brazier, Rect box) {
    if (brazier->on)
        things_animate(stage, "flame", stage_foot(box));
    things_animate(stage, "brazier", stage_foot(box));
    machines_mark_source(stage, brazier, box);
}

// Each pair is of its own stone.
static void things_duct(const Stage *stage, const Entity *duct, Rect box) {
    const Entity *entities = stage->state->entities;
    int pair = 0, facing = duct->plan.setting;
    for (int i = 0; i < int_min((int)(duct - entities), duct->plan.partner); i++)
        pair += entities[i].kind == ENTITY_DUCT && entities[i].plan.partner > i;
    int scale = SCALE_ONE + int_max(0, DUCT_PUFF_TICKS - duct->age) * 8;
    stage_draw_scaled(stage->gfx, sprite_frame(stage->gfx, SHEET_THINGS, "duct", pair), stage_foot(box), scale,
                      COLOR_WHITE, facing < 0 ? DRAW_FLIP_X : 0);
}

static void things_halo(const Stage *stage, const Entity *relic, Rect box) {
    if (!relic->on)
        things_light(stage, "halo", stage_moved(stage_foot(box), 0, -10));
}

static void things_relic(const Stage *stage, const Entity *relic, Rect box) {
    int rise = relic->on ? int_min(relic->age * 2, 28) : stage_wave(stage->clock, 120, 2);
    sprite_draw(stage->gfx, sprite_frame(stage->gfx, SHEET_THINGS, "relic", stage->clock),
                stage_moved(stage_foot(box), 0, -rise), relic->on ? stage_fade(60 - relic->age, 16) : COLOR_WHITE,
                DRAW_DITHER);
}

static void things_exit(const Stage *stage, const Entity *exit, Rect box) {
    (void)exit;
    things_light(stage, "doorlight", stage_moved(stage_foot(box), 0, -20));
    things_animate(stage, "exit", stage_foot(box));
}

static void things_hole(const Stage *stage, const Entity *hole, Rect box) {
    Sprite lid = sprite_frame(stage->gfx, SHEET_THINGS, "lid", 0);
    if (!hole->on)
        stage_fill(stage->gfx, lid, (Rect){box.x, box.y - 1, box.w, lid.source.h}, (Point){box.x, box.y - 1});
}

static void things_idol(const Stage *stage, const Entity *idol, Rect box) {
    bool awake = sim_powered(stage->state, idol);
    if (awake)
        things_light(stage, "doorlight", stage_moved(stage_foot(box), 0, -box.h / 2));
    things_animate(stage, idol->on ? "idol_fed" : awake ? "idol_awake" : "idol", stage_foot(box));
    machines_mark_driven(stage, idol, (Rect){box.x, box.y - TILE_SIZE, box.w, TILE_SIZE});
}

static ThingLook *const thing_looks[ENTITY_KIND_COUNT][THING_DEPTH_COUNT] = {
    [ENTITY_PLATE] = {NULL, machines_plate},
    [ENTITY_GATE] = {NULL, machines_gate},
    [ENTITY_BLOCK] = {NULL, things_block},
    [ENTITY_LIFT] = {machines_rigging, machines_lift},
    [ENTITY_DUCT] = {NULL, things_duct},
    [ENTITY_HOLE] = {NULL, things_hole},
    [ENTITY_BRAZIER] = {things_firelight, things_brazier},
    [ENTITY_PEPPER] = {NULL, things_pepper},
    [ENTITY_RELIC] = {things_halo, things_relic},
    [ENTITY_IDOL] = {NULL, things_idol},
    [ENTITY_EXIT] = {things_exit, NULL},
    [ENTITY_PROMPT] = {NULL, prompts_draw},
};

static void things_editor_tile(const Stage *stage, const Entity *entity, Rect box) {
    for (int i = 0; i < stage->level->entity_count; i++) {
        LevelEntity placed = stage->level->entities[i];
        if (placed.key != entity->plan.key)
            continue;
        placed.bounds = rect_moved(box, -stage->level->bounds.x, -stage->level->bounds.y);
        level_draw_entity(stage->gfx, &placed);
    }
}

void things_draw(const Stage *stage, ThingDepth depth) {
    const GameState *state = stage->state;
    for (const Entity *entity = state->entities; entity < state->entities + state->entity_count; entity++) {
        Rect box = sim_entity_box(state, stage->world, entity);
        Point at = framing_place(state, stage->blend, (Point){box.x, box.y}, entity->moved);
        box = (Rect){at.x, at.y, box.w, box.h};
        ThingLook *const *looks = thing_looks[entity->kind];
        if (looks[depth])
            looks[depth](stage, entity, box);
        else if (depth == THINGS_IN_FRONT && !looks[THINGS_BEHIND])
            things_editor_tile(stage, entity, box);
    }
    if (depth == THINGS_BEHIND && state->player.nose == NOSE_FLAME)
        things_light(stage, "firelight", stage_moved(stage->feet, 0, -PLAYER_HEIGHT / 2));
}
