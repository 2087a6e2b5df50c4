// What is on each screen.
#include "ui/ui.h"

static void menu_add(MenuItems *list, const char *label, ItemKind kind, int value) {
    if (list->count < COUNT_OF(list->items))
        list->items[list->count++] = (MenuItem){label, kind, value};
}

static void menu_list_title(MenuItems *list, const Progress *progress, const World *world) {
    const Level *saved = progress_level(progress, world);
    if (saved) {
        menu_add(list, "Continue", ITEM_LEVEL, (int)(saved - world->levels));
        menu_add(list, "New game", ITEM_OPEN, SCREEN_REPLACE);
        menu_add(list, "Chambers", ITEM_OPEN, SCREEN_CHAMBERS);
    } else {
        menu_add(list, "New game", ITEM_NEW_GAME, 0);
    }
    menu_add(list, "Options", ITEM_OPEN, SCREEN_OPTIONS);
    menu_add(list, "Quit", ITEM_QUIT, 0);
}

static void menu_list_chambers(MenuItems *list, const Progress *progress, const World *world) {
    for (int i = 0; i < world->level_count; i++)
        menu_add(list, world->levels[i].name, progress_visit(progress, world->levels[i].key) ? ITEM_LEVEL : ITEM_LOCKED,
                 i);
}

static void menu_list_options(MenuItems *list) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        menu_add(list, setting_rules[setting].label, ITEM_SETTING, setting);
    menu_add(list, "Keyboard", ITEM_OPEN, SCREEN_KEYBOARD);
    menu_add(list, "Gamepad", ITEM_OPEN, SCREEN_PAD);
    menu_add(list, "Back", ITEM_BACK, 0);
}

static void menu_list_bindings(MenuItems *list) {
    for (int button = 0; button < BOUND_BUTTON_COUNT; button++)
        menu_add(list, bound_button_labels[button], ITEM_BINDING, button);
    menu_add(list, "Reset to defaults", ITEM_RESET, 0);
    menu_add(list, "Back", ITEM_BACK, 0);
}

static void menu_add_way_out(MenuItems *list, bool direct_play) {
    menu_add(list, direct_play ? "Quit" : "Back to the title", direct_play ? ITEM_QUIT : ITEM_TITLE, 0);
}

void menu_list(const Engine *engine, MenuItems *list) {
    const Shell *shell = engine->shell;
    list->count = 0;
    switch (shell->menu.screen) {
    case SCREEN_TITLE:
        menu_list_title(list, &shell->progress, engine->world);
        break;
    case SCREEN_REPLACE:
        menu_add(list, "Keep my progress", ITEM_BACK, 0);
        menu_add(list, "Start again", ITEM_NEW_GAME, 0);
        break;
    case SCREEN_CHAMBERS:
        menu_list_chambers(list, &shell->progress, engine->world);
        break;
    case SCREEN_PAUSE:
        menu_add(list, "Resume", ITEM_BACK, 0);
        menu_add(list, "Restart", ITEM_PRESS, BUTTON_RESTART);
        menu_add(list, "Skip this chamber", ITEM_PRESS, BUTTON_SKIP);
        menu_add(list, "Options", ITEM_OPEN, SCREEN_OPTIONS);
        menu_add_way_out(list, engine->direct_play);
        break;
    case SCREEN_OPTIONS:
        menu_list_options(list);
        break;
    case SCREEN_KEYBOARD:
    case SCREEN_PAD:
        menu_list_bindings(list);
        break;
    default:
        menu_add_way_out(list, engine->direct_play);
    }
}

int menu_setting(const Engine *engine, Setting setting) {
    const Shell *shell = engine->shell;
    return setting == SETTING_FULLSCREEN ? engine->host->window->fullscreen : shell->settings.values[setting];
}
