// Describes Nosedive to the engine.
#include "engine/game.h"

#include "sim/sim.h"
#include "ui/ui.h"
#include "view/view.h"

static void game_start(void *state, const World *world, const Level *level) {
    sim_start(state, world, level);
}

static void game_tick(void *state, const World *world, Buttons held) {
    sim_tick(state, world, held);
}

static void game_fit(void *state, const World *world) {
    sim_fit(state, world);
}

static Probe game_probe(const void *data, const World *world) {
    const GameState *state = data;
    return (Probe){
        .level_key = state->level,
        .body = sim_player_box(state, world),
        .camera = sim_camera(state, world),
        .grounded = state->player.grounded,
        .ended = state->ended,
    };
}

static int game_colliders(const void *data, const World *world, Collider *found, int limit) {
    const GameState *state = data;
    int count = 0;
    found[count++] = (Collider){sim_player_box(state, world), &state->player};
    for (int i = 0; i < state->entity_count && count < limit; i++)
        found[count++] = (Collider){sim_entity_box(state, world, &state->entities[i]), &state->entities[i]};
    return count;
}

static void game_draw_level(Engine *engine, Point top_left) {
    view_draw_level(engine, top_left);
}

const Game *game_description(void) {
    static const Game game = {
        .world_path = "levels/nosedive.ldtk",
        .button_names = sim_button_names,
        .button_count = BUTTON_COUNT,
        .start = game_start,
        .tick = game_tick,
        .probe = game_probe,
        .fit = game_fit,
        .check_world = sim_check_world,
        .colliders = game_colliders,
        .open = ui_open,
        .update = ui_update,
        .ticked = ui_ticked,
        .draw = ui_draw,
        .draw_level = game_draw_level,
    };
    return &game;
}
