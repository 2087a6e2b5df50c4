#include "ui/bindings.h"

#include "engine/core/geometry.h"

#include <ctype.h>
#include <stdio.h>

#define LABEL_LEFT "\xc2\x80"
#define LABEL_UP "\xc2\x81"
#define LABEL_RIGHT "\xc2\x82"
#define LABEL_DOWN "\xc2\x83"

// clang-format off
const char *const bound_button_labels[BOUND_BUTTON_COUNT] = {
    "Left", "Right", "Up", "Down", "Jump", "Nose", "Undo", "Restart",
};

const Bindings default_bindings[DEVICE_COUNT] = {
    {{{KEY_LEFT, 'A'}, {KEY_RIGHT, 'D'}, {KEY_UP, 'W'}, {KEY_DOWN, 'S'},
      {' ', 'Z'}, {'X', NO_CODE}, {'U', KEY_BACKSPACE}, {'R', NO_CODE}}},
    {{{PAD_LEFT, PAD_STICK_LEFT}, {PAD_RIGHT, PAD_STICK_RIGHT}, {PAD_UP, PAD_STICK_UP}, {PAD_DOWN, PAD_STICK_DOWN},
      {PAD_A, NO_CODE}, {PAD_X, PAD_RIGHT_TRIGGER}, {PAD_B, PAD_LEFT_BUMPER}, {PAD_Y, NO_CODE}}},
};

static const char *const label_of_pad[PAD_CODE_COUNT] = {
    "A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "L3", "R3", LABEL_UP, LABEL_RIGHT, LABEL_DOWN, LABEL_LEFT,
    ("Stick " LABEL_UP), ("Stick " LABEL_RIGHT), ("Stick " LABEL_DOWN), ("Stick " LABEL_LEFT), "LT", "RT",
};

// The keys that print nothing. GLFW numbers each group in a row.
static const char *const label_of_key[HOST_KEY_COUNT] = {
    [' '] = "Space",
    [KEY_ESCAPE] = "Esc", "Enter", "Tab", "Backspace", "Insert", "Delete",
    [KEY_RIGHT] = LABEL_RIGHT, LABEL_LEFT, LABEL_DOWN, LABEL_UP, "Page Up", "Page Down", "Home", "End",
    [KEY_CAPS_LOCK] = "Caps Lock", "Scroll Lock", "Num Lock", "Print", "Pause",
    [KEY_KEYPAD_ENTER] = "Num Enter",
    [KEY_LEFT_SHIFT] = "Left Shift", "Left Ctrl", "Left Alt", "Left Super",
    [KEY_RIGHT_SHIFT] = "Right Shift", "Right Ctrl", "Right Alt", "Right Super", "Menu",
};
// clang-format on

int bindings_button(const Bindings *bindings, int code) {
    for (int button = 0; button < BOUND_BUTTON_COUNT; button++)
        if (bindings->codes[button][0] == code || bindings->codes[button][1] == code)
            return button;
    return -1;
}

bool bindings_allow(Device device, int code) {
    if (device == DEVICE_PAD)
        return code >= 0 && code < PAD_CODE_COUNT && code != PAD_START && code != PAD_GUIDE;
    return code >= ' ' && code < HOST_KEY_COUNT && code != KEY_ESCAPE && (code < KEY_F1 || code > KEY_F12);
}

bool bindings_set(Bindings *bindings, int button, int slot, int code) {
    int owner = bindings_button(bindings, code);
    int16_t old = bindings->codes[button][slot];
    if (owner >= 0) {
        int16_t *codes = bindings->codes[owner];
        int taken = codes[0] == code ? 0 : 1;
        if (owner != button && old == NO_CODE && codes[1 - taken] == NO_CODE)
            return false;
        codes[taken] = old;
    }
    bindings->codes[button][slot] = (int16_t)code;
    return true;
}

bool bindings_valid(const Bindings *bindings, Device device) {
    for (int button = 0; button < BOUND_BUTTON_COUNT; button++) {
        const int16_t *codes = bindings->codes[button];
        if (codes[0] == codes[1])
            return false;
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (codes[slot] != NO_CODE &&
                (!bindings_allow(device, codes[slot]) || bindings_button(bindings, codes[slot]) != button))
                return false;
    }
    return true;
}

// The font ends at U+00FF, so a key that prints anything later goes by its place on a US keyboard.
static Label label_of_printing_key(const HostApi *host, int key) {
    Label label;
    const char *name = host->key_name ? host->key_name(key) : NULL;
    if (name && (unsigned char)name[0] <= 0xc3)
        snprintf(label.text, sizeof label.text, "%s%s", key >= KEY_KEYPAD_0 ? "Num " : "", name);
    else
        snprintf(label.text, sizeof label.text, key <= '~' ? "%c" : "Key %d", key);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

Label code_label(const HostApi *host, Device device, int code) {
    const char *name = code == NO_CODE ? "" : device == DEVICE_PAD ? label_of_pad[code] : label_of_key[code];
    if (!name)
        return label_of_printing_key(host, code);
    Label label;
    snprintf(label.text, sizeof label.text, "%s", name);
    return label;
}
