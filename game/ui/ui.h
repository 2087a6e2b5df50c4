// Everything around the rules: input, menus, settings and saved progress. These are the game's presentation hooks.
//
// Menus change the state only by pressing its buttons, which a replay records, or by beginning a new one.
#ifndef UI_UI_H
#define UI_UI_H

#include "ui/menu.h"
#include "view/view.h"

// Plain data, migrated by field name on a reload. Zeroed, it draws the game with no menu and the default keys.
typedef struct Shell {
    bool opened;
    bool pause_on_lost_focus;
    bool was_fullscreen;
    double clock; // in ticks; it runs on while the game is paused
    Input input;
    Menu menu;
    Settings settings;
    Progress progress;
    ViewState view;
} Shell;

void ui_open(Engine *engine);
void ui_update(Engine *engine, Controls *controls);
void ui_ticked(Engine *engine);
void ui_draw(Engine *engine);

#endif
