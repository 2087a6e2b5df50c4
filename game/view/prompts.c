#include "view/prompts.h"

#include "view/wanderer.h"
#include "view/widgets.h"

enum { PROMPT_GAP = 3, PROMPT_RANGE = 10 * TILE_SIZE, AIR_DOT_SPACING = 8 };

// The room that a button takes in a row of them.
static int prompts_width(const Stage *stage, int button) {
    const char *label = stage->options->labels[button];
    return widget_key_width(stage->gfx, label ? label : "") + PROMPT_GAP;
}

void prompts_draw(const Stage *stage, const Entity *prompt, Rect box) {
    Point at = {box.x + box.w / 2, box.y + box.h / 2 + stage_wave(stage->clock, 100, 1)};
    bool near = int_abs(stage->feet.x - at.x) < PROMPT_RANGE && int_abs(stage->feet.y - at.y) < PROMPT_RANGE;
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (prompt->plan.setting >> button & 1)
            at.x -= prompts_width(stage, button) / 2;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!(prompt->plan.setting >> button & 1))
            continue;
        int width = prompts_width(stage, button), pressed = near && stage->state->held >> button & 1;
        stage_draw(stage->gfx, SHEET_INTERFACE, "hint", button, stage_moved(at, width / 2, -3));
        if (stage->options->labels[button])
            widget_key(stage->gfx, stage_moved(at, PROMPT_GAP / 2, 2 * pressed - 1), stage->options->labels[button]);
        at.x += width;
    }
}

void prompts_draw_air(const Stage *stage) {
    const GameState *state = stage->state;
    if (state->entity_count == 0)
        return;
    AirPath path = sim_air_path(state, stage->world);
    Sprite dot = sprite_frame(stage->gfx, SHEET_EFFECTS, "dot", state->player.nose);
    Color tint = stage_fade(path.target == NO_ENTITY ? 2 : 6, 8);
    int flow = state->player.nose == NOSE_EMPTY ? -1 : 1;
    for (const AirLeg *leg = path.legs; leg < path.legs + path.leg_count; leg++) {
        int way = int_sign(leg->to.x - leg->from.x);
        int first = floor_mod(flow * stage->clock / 6, AIR_DOT_SPACING);
        for (int along = first; along < int_abs(leg->to.x - leg->from.x); along += AIR_DOT_SPACING) {
            Point at = stage_moved(leg->from, way * along, 0);
            if (leg > path.legs || way * (at.x - stage->feet.x) > NOSE_REACH)
                sprite_draw(stage->gfx, dot, at, tint, 0);
        }
    }
}
