// Names the buttons that a place teaches. It has no rules: the presentation shows their keys.
#include "sim/entities/wiring.h"

static bool prompt_spawn(const Wiring *wiring, Entity *prompt) {
    static const struct {
        const char *name;
        Buttons buttons;
    } lessons[] = {
        {"Move", BUTTON_LEFT | BUTTON_RIGHT}, {"Jump", BUTTON_JUMP}, {"Climb", BUTTON_UP | BUTTON_DOWN},
        {"Drop", BUTTON_DOWN | BUTTON_JUMP},  {"Nose", BUTTON_NOSE}, {"Undo", BUTTON_UNDO},
        {"Restart", BUTTON_RESTART},
    };
    for (int i = 0; i < COUNT_OF(lessons); i++)
        if (wiring_field_is(wiring, "button", lessons[i].name))
            prompt->plan.setting = lessons[i].buttons;
    return prompt->plan.setting ||
           wiring_fail(wiring, "'button' must be Move, Jump, Climb, Drop, Nose, Undo or Restart");
}

const EntityClass prompt_class = {
    .type = "Prompt", .may_be_off_grid = true, .may_be_in_wall = true, .spawn = prompt_spawn};
