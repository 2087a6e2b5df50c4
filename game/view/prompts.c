#include "view/prompts.h"

#include "view/wanderer.h"
#include "view/widgets.h"

enum { PROMPT_GAP = 3, PROMPT_RANGE = 5 * TILE_SIZE, AIR_DOT_SPACING = 8 };

// The room that a button takes in a row of them.
static int prompts_width(const Shot *shot, int button) {
    const char *label = shot->options->labels[button];
    return widget_key_width(shot->gfx, label ? label : "") + PROMPT_GAP;
}

// An arrow key, U+0080 to U+0083 in the font, needs no picture to say what it does.
static bool prompts_is_arrow(const char *label) {
    return label && label[0] == '\xc2' && (unsigned char)label[1] <= 0x83;
}

void prompts_draw(const Shot *shot, const Entity *prompt, Rect box) {
    Point at = {box.x + box.w / 2, box.y + box.h / 2 + shot_wave(shot->clock, 100, 1)};
    int distance = int_max(int_abs(shot->feet.x - at.x) - box.w / 2, int_abs(shot->feet.y - at.y) - box.h / 2);
    if (distance >= PROMPT_RANGE)
        return;
    Color fade = shot_fade(PROMPT_RANGE - distance, TILE_SIZE);
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (prompt->plan.setting >> button & 1)
            at.x -= prompts_width(shot, button) / 2;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!(prompt->plan.setting >> button & 1))
            continue;
        const char *label = shot->options->labels[button];
        int width = prompts_width(shot, button), pressed = shot->state->held >> button & 1;
        if (!prompts_is_arrow(label))
            sprite_draw(shot->gfx, sprite_frame(shot->gfx, SHEET_INTERFACE, "hint", button),
                        shot_moved(at, width / 2, -3), fade, 0);
        if (label)
            widget_key_faded(shot->gfx, shot_moved(at, PROMPT_GAP / 2, 2 * pressed - 1), label, fade);
        at.x += width;
    }
}

void prompts_draw_air(const Shot *shot) {
    const GameState *state = shot->state;
    if (state->entity_count == 0)
        return;
    AirPath path = sim_air_path(state, shot->world);
    Sprite dot = sprite_frame(shot->gfx, SHEET_EFFECTS, "dot", state->player.nose);
    Color tint = shot_fade(path.target == NO_ENTITY ? 2 : 6, 8);
    int flow = state->player.nose == NOSE_EMPTY ? -1 : 1;
    for (const AirLeg *leg = path.legs; leg < path.legs + path.leg_count; leg++) {
        int way = int_sign(leg->to.x - leg->from.x);
        int first = floor_mod(flow * shot->clock / 6, AIR_DOT_SPACING);
        for (int along = first; along < int_abs(leg->to.x - leg->from.x); along += AIR_DOT_SPACING) {
            Point at = shot_moved(leg->from, way * along, 0);
            if (leg > path.legs || way * (at.x - shot->feet.x) > NOSE_REACH)
                sprite_draw(shot->gfx, dot, at, tint, 0);
        }
    }
}
