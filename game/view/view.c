#include "view/view.h"

#include "view/ambience.h"
#include "view/framing.h"
#include "view/particles.h"
#include "view/reactions.h"
#include "view/scenery.h"
#include "view/scenes.h"
#include "view/transitions.h"
#include "view/wanderer.h"

static const ViewState view_at_rest = {0};

void view_tick(ViewState *view, const Engine *engine) {
    const GameState *state = engine->state;
    if (view->tick == 0 || state->tick != view->tick + 1) {
        *view = view_at_rest;
        if (engine->gfx)
            scenery_preload(engine->gfx, engine->world);
    }
    view->tick = state->tick;
    view->shake_ticks = int_max(0, view->shake_ticks - 1);
    if (state->phase == PHASE_FINALE && state->phase_age <= FINALE_WINDUP)
        view->shake_ticks = state->phase_age < FINALE_WINDUP ? 4 + state->phase_age / 24 : 30;
    particles_tick(view);
    reactions_tick(view, state, engine->world);
    wanderer_tick(view, &state->player);
    ambience_tick(view, &state->player);
}

// Loads every sheet on the first frame, so that none is first needed in the middle of play.
static void view_preload(Gfx *gfx) {
    sprite_frame(gfx, SHEET_WANDERER, "idle", 0);
    sprite_frame(gfx, SHEET_THINGS, "block", 0);
    sprite_frame(gfx, SHEET_EFFECTS, "dust", 0);
    sprite_frame(gfx, SHEET_SCENES, "floor", 0);
    sprite_frame(gfx, SHEET_INTERFACE, "panel", 0);
}

static Shot view_shot(const ViewState *view, const Engine *engine, const ViewOptions *options, int blend) {
    const GameState *state = engine->state;
    const World *world = engine->world;
    return (Shot){
        .gfx = engine->gfx,
        .world = world,
        .level = world_level(world, state->level),
        .state = state,
        .view = view->tick == state->tick ? view : &view_at_rest, // after a seek, it belongs to another moment
        .options = options,
        .blend = blend,
        .clock = shot_clock(state->tick),
        .camera = framing_place(state, blend, sim_camera(state, world), state->camera.moved),
        .feet = framing_place(state, blend, shot_foot(sim_player_box(state, world)), state->player.moved),
    };
}

static Point view_shake(const Shot *shot) {
    int size = shot->options->no_shake ? 0 : int_min((shot->view->shake_ticks + 5) / 6, 4);
    return (Point){shot_wave(shot->clock, 6, size / 2), shot->clock / 2 % 2 ? size : -size};
}

// Shake stays inside a level that has room for it.
static int view_shaken(int camera, int shake, int start, int room) {
    bool inside = room > 0 && camera >= start && camera <= start + room;
    return inside ? int_clamp(camera + shake, start, start + room) : camera + shake;
}

void view_draw(const ViewState *view, const Engine *engine, const ViewOptions *options) {
    Shot shot = view_shot(view, engine, options, engine->blend);
    const GameState *state = shot.state;
    Point shake = view_shake(&shot);
    Rect bounds = shot.level->bounds;
    shot.camera = (Point){view_shaken(shot.camera.x, shake.x, bounds.x, bounds.w - VIEW_WIDTH),
                          view_shaken(shot.camera.y, shake.y, bounds.y, bounds.h - VIEW_HEIGHT)};
    view_preload(shot.gfx);
    gfx_camera(shot.gfx, (Point){0, 0});
    if (state->phase == PHASE_FALL)
        scenes_draw_fall(&shot);
    else if (state->phase == PHASE_ENDED)
        scenes_draw_ending(&shot, FINALE_TICKS, shake);
    else if (state->phase == PHASE_FINALE && state->phase_age >= FINALE_OUTSIDE)
        scenes_draw_ending(&shot, state->phase_age, shake);
    else
        scenery_draw(&shot);
    transitions_draw(&shot);
}

void view_draw_level(const Engine *engine, Point top_left) {
    const ViewOptions options = {0};
    Shot shot = view_shot(&view_at_rest, engine, &options, BLEND_ONE);
    shot.camera = top_left;
    scenery_draw(&shot);
}

void view_draw_title(Gfx *gfx, uint32_t tick) {
    view_preload(gfx);
    scenes_draw_title(gfx, tick);
}
