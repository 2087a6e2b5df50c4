// Balloon's controls and picture, and its description for the engine.
#include "types.h"

#include "engine/gfx/backdrop.h"
#include "engine/gfx/sprite.h"

#include <stdio.h>

#define ASSETS "examples/balloon/assets/"

static void balloon_update(Engine *engine, Controls *controls) {
    HostButton space = engine->input->keys[' '];
    controls->held = space.down ? BUTTON_BURN : 0;
    controls->presses[0] = space.presses;
}

static void balloon_ticked(Engine *engine) {
    const GameState *state = engine->state;
    Shell *shell = engine->shell;
    shell->most_stars = int_max(shell->most_stars, state->stars_caught);
}

static void balloon_draw(Engine *engine) {
    const GameState *state = engine->state;
    const Shell *shell = engine->shell;
    Gfx *gfx = engine->gfx;
    Probe probe = flight_probe(state, engine->world);
    backdrop_draw(gfx, ASSETS "night.json", BACKDROP_BEHIND, probe.camera, state->tick);

    gfx_camera(gfx, probe.camera);
    Sprite star = sprite_frame(gfx, ASSETS "sprites.json", "star", (int)state->tick);
    Sprite balloon = sprite_frame(gfx, ASSETS "sprites.json", state->burning ? "burn" : "drift", (int)state->tick);
    sprite_draw(gfx, star, state->star, COLOR_WHITE, 0);
    sprite_draw(gfx, balloon, (Point){probe.body.x, probe.body.y}, COLOR_WHITE, 0);

    char text[80];
    snprintf(text, sizeof text, "Hold Space to rise.   Stars: %d   Most: %d", state->stars_caught, shell->most_stars);
    gfx_camera(gfx, (Point){0, 0});
    gfx_text(gfx, (Point){8, VIEW_HEIGHT - 16}, COLOR_WHITE, text);
}

const Game *game_description(void) {
    static const char *const buttons[] = {"burn"};
    static const Game game = {
        .button_names = buttons,
        .button_count = COUNT_OF(buttons),
        .start = flight_start,
        .tick = flight_tick,
        .probe = flight_probe,
        .update = balloon_update,
        .ticked = balloon_ticked,
        .draw = balloon_draw,
    };
    return &game;
}
