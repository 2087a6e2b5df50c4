// The browser's keys and pads, numbered as GLFW numbers them. Emscripten's GLFW has no gamepads and goes by the
// keyboard's layout instead of its positions.
#include "host/input.h"

#include <emscripten/html5.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_FUNCTION_KEY = 290, FIRST_KEYPAD_KEY = 320, STICK_AXES = 4, FIRST_BROWSER_TRIGGER = 6 };

static HostInput gathered = {.focused = true};
static char key_names[HOST_KEY_COUNT][8];

// Each list has the `code` of GLFW's keys from `first` on.
static const struct {
    int first;
    const char *codes[15];
} key_runs[] = {
    {' ', {"Space"}},
    {'\'', {"Quote"}},
    {',', {"Comma", "Minus", "Period", "Slash"}},
    {';', {"Semicolon"}},
    {'=', {"Equal"}},
    {'[', {"BracketLeft", "Backslash", "BracketRight"}},
    {'`', {"Backquote"}},
    {256,
     {"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp",
      "PageUp", "PageDown", "Home", "End"}},
    {330, {"NumpadDecimal", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter"}},
    {340, {"ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft", "ShiftRight", "ControlRight", "AltRight"}},
};

static int key_of(const char *code) {
    for (size_t run = 0; run < sizeof key_runs / sizeof *key_runs; run++)
        for (int i = 0; key_runs[run].codes[i]; i++)
            if (strcmp(code, key_runs[run].codes[i]) == 0)
                return key_runs[run].first + i;
    if (strncmp(code, "Key", 3) == 0 || strncmp(code, "Digit", 5) == 0)
        return code[strlen(code) - 1];
    if (strncmp(code, "Numpad", 6) == 0 && strlen(code) == 7)
        return FIRST_KEYPAD_KEY + code[6] - '0';
    int number = code[0] == 'F' ? atoi(code + 1) : 0;
    return number >= 1 && number <= 12 && number != 5 ? FIRST_FUNCTION_KEY + number - 1 : -1; // F5 reloads the page
}

// Returns whether the browser should leave the key to the game.
static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *event, void *unused) {
    (void)unused;
    int key = key_of(event->code);
    if (key < 0)
        return false;
    HostButton *button = &gathered.keys[key];
    button->down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    button->presses += button->down && !event->repeat;
    button->repeats += button->down && event->repeat;
    bool is_shortcut = event->ctrlKey || event->metaKey || event->altKey;
    if (key > ' ' && key <= '`' && !is_shortcut && !event->shiftKey && strlen(event->key) < 4)
        snprintf(key_names[key], sizeof key_names[key], "%s", event->key);
    return !is_shortcut;
}

static EM_BOOL on_focus(int type, const EmscriptenFocusEvent *event, void *unused) {
    (void)event, (void)unused;
    gathered = (HostInput){.focused = type == EMSCRIPTEN_EVENT_FOCUS};
    return false;
}

void input_attach(struct GLFWwindow *window) {
    (void)window;
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_key);
    emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_key);
    emscripten_set_focus_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_focus);
    emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_focus);
}

static void add_pad(HostInput *input, const EmscriptenGamepadEvent *pad) {
    static const int browser_buttons[HOST_PAD_BUTTON_COUNT] = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
    for (int i = 0; i < HOST_PAD_BUTTON_COUNT; i++)
        input->pad_buttons[i] |= pad->digitalButton[browser_buttons[i]] != 0;
    for (int i = 0; i < HOST_PAD_AXIS_COUNT; i++) {
        double rest = i < STICK_AXES ? 0 : -1;
        double value =
            i < STICK_AXES ? pad->axis[i] : 2 * pad->analogButton[FIRST_BROWSER_TRIGGER + i - STICK_AXES] - 1;
        if (!input->pad_connected || fabs(value - rest) > fabs(input->pad_axes[i] - rest))
            input->pad_axes[i] = (float)value;
    }
    input->pad_connected = true;
}

HostInput input_take(void) {
    HostInput input = gathered;
    for (int key = 0; key < HOST_KEY_COUNT; key++)
        gathered.keys[key].presses = gathered.keys[key].repeats = 0;
    int count = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
    for (int slot = 0; slot < count; slot++) {
        EmscriptenGamepadEvent pad = {0};
        if (emscripten_get_gamepad_status(slot, &pad) == EMSCRIPTEN_RESULT_SUCCESS && !strcmp(pad.mapping, "standard"))
            add_pad(&input, &pad);
    }
    return input;
}

// A browser tells what a key prints only when it is pressed. Until then it is taken for a US keyboard's.
const char *input_key_name(int key) {
    if (key <= ' ' || key > '`')
        return NULL;
    if (!key_names[key][0])
        key_names[key][0] = (char)key;
    return key_names[key];
}
