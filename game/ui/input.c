#include "ui/input.h"

#include "sim/state.h"

#include <math.h>

// An axis lets go a little before the point where it takes hold, so that it doesn't flicker there.
#define INPUT_DEAD_ZONE 0.4f
#define INPUT_RELEASE_ZONE 0.3f
// A stick within about 30 degrees of one axis doesn't count on the other: running never crouches by accident.
#define INPUT_DIAGONAL 0.58f
#define INPUT_REPEAT_DELAY 0.4
#define INPUT_REPEAT_INTERVAL 0.1

enum { INPUT_AXIS_X, INPUT_AXIS_Y, INPUT_AXIS_LEFT_TRIGGER = 4, INPUT_AXIS_RIGHT_TRIGGER };

static bool input_pad_down(const HostInput *host, PadCode code, bool was_down) {
    if ((int)code < HOST_PAD_BUTTON_COUNT)
        return host->pad_buttons[code];
    float x = host->pad_axes[INPUT_AXIS_X], y = host->pad_axes[INPUT_AXIS_Y];
    const float along[] = {
        -y, x, y, -x, host->pad_axes[INPUT_AXIS_LEFT_TRIGGER], host->pad_axes[INPUT_AXIS_RIGHT_TRIGGER]};
    const float across[] = {x, y, x, y, 0, 0};
    int axis = (int)code - HOST_PAD_BUTTON_COUNT;
    return along[axis] > (was_down ? INPUT_RELEASE_ZONE : INPUT_DEAD_ZONE) &&
           along[axis] > fabsf(across[axis]) * INPUT_DIAGONAL;
}

static void input_update_pad(Input *input, const HostInput *host, double seconds) {
    input->pad_repeat_seconds -= seconds;
    bool repeat = input->pad_repeat_seconds <= 0;
    if (repeat)
        input->pad_repeat_seconds = INPUT_REPEAT_INTERVAL;
    for (PadCode code = 0; code < PAD_CODE_COUNT; code++) {
        bool was_down = input->pad[code].down, down = host->pad_connected && input_pad_down(host, code, was_down);
        input->pad[code] = (HostButton){down, down && !was_down, down && was_down && repeat};
        if (input->pad[code].presses)
            input->pad_repeat_seconds = INPUT_REPEAT_DELAY;
    }
}

void input_update(Input *input, const HostInput *host, double seconds) {
    input_update_pad(input, host, seconds);
    input->lost_pad = input->had_pad && !host->pad_connected;
    input->lost_focus = input->had_focus && !host->focused;
    input->had_pad = host->pad_connected;
    input->had_focus = host->focused;
    if (input_pressed(input, host, DEVICE_PAD) != NO_CODE)
        input->device = DEVICE_PAD;
    if (input_pressed(input, host, DEVICE_KEYBOARD) != NO_CODE || input->lost_pad)
        input->device = DEVICE_KEYBOARD;
}

static int input_code_count(Device device) {
    return device == DEVICE_PAD ? (int)PAD_CODE_COUNT : (int)HOST_KEY_COUNT;
}

static HostButton input_state(const Input *input, const HostInput *host, Device device, int code) {
    return device == DEVICE_PAD ? input->pad[code] : host->keys[code];
}

int input_pressed(const Input *input, const HostInput *host, Device device) {
    for (int code = 0; code < input_code_count(device); code++)
        if (input_state(input, host, device, code).presses)
            return code;
    return NO_CODE;
}

static MenuCommand input_meaning(const Bindings *bindings, Device device, int code) {
    static const int fixed[MENU_COMMAND_COUNT][DEVICE_COUNT][2] = {
        [MENU_LEFT] = {{KEY_LEFT, NO_CODE}, {PAD_LEFT, PAD_STICK_LEFT}},
        [MENU_RIGHT] = {{KEY_RIGHT, NO_CODE}, {PAD_RIGHT, PAD_STICK_RIGHT}},
        [MENU_UP] = {{KEY_UP, NO_CODE}, {PAD_UP, PAD_STICK_UP}},
        [MENU_DOWN] = {{KEY_DOWN, NO_CODE}, {PAD_DOWN, PAD_STICK_DOWN}},
        [MENU_CONFIRM] = {{KEY_ENTER, KEY_KEYPAD_ENTER}, {PAD_A, NO_CODE}},
        [MENU_BACK] = {{NO_CODE, NO_CODE}, {PAD_B, NO_CODE}},
        [MENU_PAUSE] = {{KEY_ESCAPE, NO_CODE}, {PAD_START, NO_CODE}},
    };
    for (MenuCommand command = 0; command < MENU_COMMAND_COUNT; command++)
        if (fixed[command][device][0] == code || fixed[command][device][1] == code)
            return command;
    int button = bindings_button(bindings, code);
    return button >= 0 && button <= MENU_CONFIRM ? (MenuCommand)button : MENU_COMMAND_COUNT;
}

MenuCommands input_commands(const Input *input, const HostInput *host, const Bindings bindings[DEVICE_COUNT]) {
    MenuCommands commands = {{0}};
    for (Device device = 0; device < DEVICE_COUNT; device++)
        for (int code = 0; code < input_code_count(device); code++) {
            HostButton state = input_state(input, host, device, code);
            if (!state.presses && !state.repeats)
                continue;
            MenuCommand command = input_meaning(&bindings[device], device, code);
            if (command < MENU_COMMAND_COUNT)
                commands.counts[command] += state.presses + (command <= MENU_DOWN ? state.repeats : 0);
        }
    return commands;
}

void input_controls(Input *input, const HostInput *host, const Bindings bindings[DEVICE_COUNT], bool in_menu,
                    Controls *controls) {
    Buttons held = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++)
        for (int button = 0; button < BOUND_BUTTON_COUNT; button++)
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                int code = bindings[device].codes[button][slot];
                HostButton state = code == NO_CODE ? (HostButton){0} : input_state(input, host, device, code);
                held |= (Buttons)(state.down << button);
                controls->presses[button] += in_menu ? 0 : state.presses;
            }
    Buttons directions = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN;
    input->spent = held & (in_menu ? ~directions : input->spent);
    controls->held = in_menu ? 0 : held & ~input->spent;
}
