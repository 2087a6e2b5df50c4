// Indices into HostInput.keys, which are GLFW's. A key that prints is its ASCII character, a letter its capital.
#ifndef ENGINE_CORE_KEYS_H
#define ENGINE_CORE_KEYS_H

enum {
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_CAPS_LOCK = 280,
    KEY_F1 = 290,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_KEYPAD_0 = 320,
    KEY_KEYPAD_MINUS = 333,
    KEY_KEYPAD_ENTER = 335,
    KEY_LEFT_SHIFT = 340,
    KEY_RIGHT_SHIFT = 344,
};

#endif
