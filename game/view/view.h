// What the game looks like: turns the state into a draw list, and its events into particles and shake.
//
//     after each tick:  view_tick(&shell->view, engine);
//     on each frame:    view_draw(&shell->view, engine, &options);
//
// Nothing here changes the state, and all that matters to play is drawn from the state alone.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "engine/engine.h"
#include "sim/state.h"
#include "view/view_state.h"

typedef struct ViewOptions {
    bool no_shake, no_flash;
    const char *labels[BUTTON_LIMIT]; // for prompts: the key of each button, by its bit's number; may be NULL
} ViewOptions;

void view_tick(ViewState *view, const Engine *engine);
void view_draw(const ViewState *view, const Engine *engine, const ViewOptions *options);
// The state's level as a still picture, with the world pixel `top_left` in the corner.
void view_draw_level(const Engine *engine, Point top_left);
// The forest scrolling for ever behind him, as he runs on the spot.
void view_draw_title(Gfx *gfx, uint32_t tick);

// Whether the last scene has played out. It then rests, with room for a panel in the middle.
static inline bool view_ending_done(const GameState *state) {
    return state->phase == PHASE_ENDED;
}

#endif
