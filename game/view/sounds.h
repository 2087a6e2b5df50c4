// Which sound goes with each event, and which music with each place. A gain of 0 plays nothing.
#ifndef VIEW_SOUNDS_H
#define VIEW_SOUNDS_H

#include "engine/engine.h"
#include "sim/state.h"

#define TITLE_MUSIC "assets/music/forest.ogg"

typedef enum MenuSound { SOUND_MENU_MOVE, SOUND_MENU_CHOOSE, SOUND_MENU_BACK, SOUND_MENU_REFUSE } MenuSound;

// Plays what happened on the last tick, each sound once, from its side of the screen.
void sounds_play_events(const Engine *engine, float gain);
void sounds_play_menu(const Engine *engine, MenuSound sound, float gain);
// By the level's `Look`. NULL while the temple draws breath.
const char *sounds_music(const GameState *state, const World *world);

#endif
