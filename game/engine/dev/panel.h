// What the developer tools share: colours, and a frame's input, from which each tool takes what it uses.
#ifndef ENGINE_DEV_PANEL_H
#define ENGINE_DEV_PANEL_H

#include "engine/core/keys.h"
#include "engine/overlay.h"

#define PANEL_DIM 0x9c9ab4ffu
#define PANEL_YELLOW 0xffd25affu
#define PANEL_GREEN 0x7ee08affu
#define PANEL_BLUE 0x6cc4ffffu
#define PANEL_RED 0xff6e6effu
#define PANEL_CHOSEN 0x3c4478ffu

typedef struct DevInput {
    HostInput *input;
    Point mouse; // in the picture
} DevInput;

// Returns how often the key was pressed or repeated, and hides it from the game.
static inline int panel_take_key(const DevInput *dev, int key) {
    HostButton button = dev->input->keys[key];
    dev->input->keys[key] = (HostButton){0};
    return button.presses + button.repeats;
}

static inline bool panel_take_click(const DevInput *dev, Rect area) {
    bool clicked = dev->input->mouse_button.presses && rect_contains(area, dev->mouse);
    if (clicked)
        dev->input->mouse_button.presses = 0;
    return clicked;
}

// At any time in this frame.
static inline bool panel_shift_held(const DevInput *dev) {
    HostButton left = dev->input->keys[KEY_LEFT_SHIFT], right = dev->input->keys[KEY_RIGHT_SHIFT];
    return left.down || left.presses || right.down || right.presses;
}

#endif
