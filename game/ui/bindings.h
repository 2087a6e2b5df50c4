// Which keys and pad inputs press the game's buttons. Each button has one or two on each device, and none is shared.
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "engine/core/keys.h"
#include "host/game_api.h"

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

// A code is a GLFW key, or one of these: GLFW's pad buttons, and then the axes taken as buttons.
typedef enum PadCode {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_GUIDE,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_STICK_UP,
    PAD_STICK_RIGHT,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CODE_COUNT,
} PadCode;

// The Button bits below BUTTON_SKIP can be bound, and go by their index.
enum { BOUND_BUTTON_COUNT = 8, BINDING_SLOTS = 2, NO_CODE = -1 };

typedef struct Bindings {
    int16_t codes[BOUND_BUTTON_COUNT][BINDING_SLOTS];
} Bindings;

extern const Bindings default_bindings[DEVICE_COUNT];
extern const char *const bound_button_labels[BOUND_BUTTON_COUNT];

// The index of the button that a code presses, or -1.
int bindings_button(const Bindings *bindings, int code);
// False for what pauses, and for the function keys, which the engine uses.
bool bindings_allow(Device device, int code);
// A code that is in use trades places with the slot's old one. Refused if that would leave a button with none.
bool bindings_set(Bindings *bindings, int button, int slot, int code);
bool bindings_valid(const Bindings *bindings, Device device);

typedef struct Label {
    char text[32];
} Label;

// What is printed on it, in the player's keyboard layout.
Label code_label(const HostApi *host, Device device, int code);

#endif
