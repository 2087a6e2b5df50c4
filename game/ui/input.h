// Turns the keyboard and the pad into the game's buttons, and into commands for the menus.
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "engine/game.h"
#include "ui/bindings.h"

// The first five are in the order of the buttons that also give them.
typedef enum MenuCommand {
    MENU_LEFT,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_CONFIRM,
    MENU_BACK,
    MENU_PAUSE,
    MENU_COMMAND_COUNT,
} MenuCommand;

// How often each was given on one frame.
typedef struct MenuCommands {
    int counts[MENU_COMMAND_COUNT];
} MenuCommands;

typedef struct Input {
    Device device; // the one last used
    HostButton pad[PAD_CODE_COUNT];
    double pad_repeat_seconds;
    Buttons spent; // held since a menu used them
    bool had_pad, had_focus;
    bool lost_pad, lost_focus; // on this frame
} Input;

// Once a frame, before the others.
void input_update(Input *input, const HostInput *host, double seconds);
// A code that went down on this frame, or NO_CODE.
int input_pressed(const Input *input, const HostInput *host, Device device);
// The arrows, Enter, Esc, the d-pad, the stick, A, B and Start give the same commands whatever the bindings.
MenuCommands input_commands(const Input *input, const HostInput *host, const Bindings bindings[DEVICE_COUNT]);
// In a menu nothing is pressed, and what closes the menu doesn't count until it has been released.
void input_controls(Input *input, const HostInput *host, const Bindings bindings[DEVICE_COUNT], bool in_menu,
                    Controls *controls);

#endif
