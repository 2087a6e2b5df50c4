// The menus. A screen is a list of items, made afresh whenever it is needed, so the shell keeps only a cursor.
#ifndef UI_MENU_H
#define UI_MENU_H

#include "engine/engine.h"
#include "ui/input.h"
#include "ui/progress.h"
#include "ui/settings.h"

typedef enum Screen {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_REPLACE, // asks before a new game replaces the progress
    SCREEN_CHAMBERS,
    SCREEN_PAUSE,
    SCREEN_OPTIONS,
    SCREEN_KEYBOARD,
    SCREEN_PAD,
    SCREEN_ENDING,
    SCREEN_COUNT,
} Screen;

typedef struct Menu {
    Screen screen;
    Screen root; // the title, the pause menu or the ending, that this screen was reached from
    int32_t cursors[SCREEN_COUNT];
    int32_t slot;          // which of a button's two bindings is chosen
    double listen_seconds; // left to wait for a new binding
    char note[64];         // what became of the last one
} Menu;

typedef enum ItemKind {
    ITEM_OPEN, // the Screen in `value`
    ITEM_BACK,
    ITEM_NEW_GAME,
    ITEM_LEVEL,   // plays the level with that index
    ITEM_LOCKED,  // a level that hasn't been reached
    ITEM_PRESS,   // resumes with that Button pressed
    ITEM_SETTING, // changes that Setting
    ITEM_BINDING, // of the button with that index
    ITEM_RESET,   // the bindings
    ITEM_TITLE,
    ITEM_QUIT,
} ItemKind;

typedef struct MenuItem {
    const char *label;
    ItemKind kind;
    int value;
} MenuItem;

typedef struct MenuItems {
    MenuItem items[VISIT_LIMIT];
    int count;
} MenuItems;

enum { CHAMBER_ROWS = 7 }; // the chamber list runs down columns of this length

// Opens the title, the pause menu or the ending. SCREEN_NONE closes the menus.
void menu_show(Menu *menu, Screen root);
void menu_update(Engine *engine, const MenuCommands *commands, Controls *controls);
void menu_draw(Engine *engine);

void menu_list(const Engine *engine, MenuItems *list);
// As it is now, which for fullscreen may not be as it was saved.
int menu_setting(const Engine *engine, Setting setting);

static inline Device menu_device(const Menu *menu) {
    return menu->screen == SCREEN_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

#endif
