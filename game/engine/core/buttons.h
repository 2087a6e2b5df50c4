// What the rules know of the player on one tick: bit N is set while the game's Nth button is held.
#ifndef ENGINE_CORE_BUTTONS_H
#define ENGINE_CORE_BUTTONS_H

#include <stdint.h>

enum { BUTTON_LIMIT = 16 };

typedef uint16_t Buttons;

#endif
