// What the menus do.
#include "ui/ui.h"
#include "view/sounds.h"

#include <stdio.h>

#define MENU_LISTEN_SECONDS 5.0

void menu_show(Menu *menu, Screen root) {
    *menu = (Menu){.screen = root, .root = root};
}

static void menu_sound(Engine *engine, MenuSound sound) {
    const Shell *shell = engine->shell;
    sounds_play_menu(engine, sound, settings_gain(&shell->settings, SETTING_EFFECTS));
}

static void menu_open(Engine *engine, Screen screen) {
    Shell *shell = engine->shell;
    const Level *saved = progress_level(&shell->progress, engine->world);
    shell->menu.screen = screen;
    shell->menu.cursors[screen] = screen == SCREEN_CHAMBERS ? (int)(saved - engine->world->levels) : 0;
    shell->menu.slot = 0;
}

static void menu_back(Engine *engine, Menu *menu) {
    if (menu->screen == SCREEN_TITLE || menu->screen == SCREEN_ENDING)
        return;
    menu_sound(engine, SOUND_MENU_BACK);
    if (menu->screen == SCREEN_PAUSE)
        menu_show(menu, SCREEN_NONE);
    else
        menu->screen = menu->screen == SCREEN_KEYBOARD || menu->screen == SCREEN_PAD ? SCREEN_OPTIONS : menu->root;
}

// Switches go round from either end. Other settings stop there, unless `wrap` is set.
static void menu_adjust(Engine *engine, Setting setting, int direction, bool wrap) {
    Shell *shell = engine->shell;
    const SettingRule *rule = &setting_rules[setting];
    int old = menu_setting(engine, setting), value = int_clamp(old + direction * rule->step, rule->low, rule->high);
    if (value == old && !wrap && rule->high != 1)
        return;
    if (value == old)
        value = direction > 0 ? rule->low : rule->high;
    if (setting == SETTING_FULLSCREEN) {
        engine->host->window->fullscreen = value; // saved once it is seen to change, as for F11
    } else {
        shell->settings.values[setting] = value;
        settings_save(&shell->settings, engine);
    }
    menu_sound(engine, SOUND_MENU_MOVE);
}

static void menu_choose(Engine *engine, MenuItem item, Controls *controls) {
    Shell *shell = engine->shell;
    Menu *menu = &shell->menu;
    switch (item.kind) {
    case ITEM_BACK:
        menu_back(engine, menu);
        return;
    case ITEM_SETTING:
        menu_adjust(engine, (Setting)item.value, 1, true);
        return;
    case ITEM_LOCKED:
        menu_sound(engine, SOUND_MENU_REFUSE);
        return;
    case ITEM_OPEN:
        menu_open(engine, (Screen)item.value);
        break;
    case ITEM_NEW_GAME:
    case ITEM_LEVEL:
        progress_play(&shell->progress, engine, item.kind == ITEM_LEVEL ? &engine->world->levels[item.value] : NULL);
        menu_show(menu, SCREEN_NONE);
        break;
    case ITEM_PRESS:
        for (int button = 0; button < BUTTON_LIMIT; button++)
            controls->presses[button] += (item.value >> button) & 1;
        menu_show(menu, SCREEN_NONE);
        break;
    case ITEM_BINDING:
        menu->listen_seconds = MENU_LISTEN_SECONDS;
        break;
    case ITEM_RESET:
        shell->settings.bindings[menu_device(menu)] = default_bindings[menu_device(menu)];
        settings_save(&shell->settings, engine);
        break;
    case ITEM_TITLE:
        progress_record(&shell->progress, engine);
        menu_show(menu, SCREEN_TITLE);
        break;
    case ITEM_QUIT:
        engine->host->window->quit = true;
        return;
    }
    menu_sound(engine, SOUND_MENU_CHOOSE);
}

static void menu_bind(Engine *engine, int button, int code) {
    Shell *shell = engine->shell;
    Menu *menu = &shell->menu;
    Device device = menu_device(menu);
    Bindings *bindings = &shell->settings.bindings[device];
    int owner = bindings_button(bindings, code);
    bool bound = bindings_allow(device, code) && bindings_set(bindings, button, menu->slot, code);
    if (owner >= 0 && owner != button)
        snprintf(menu->note, sizeof menu->note, bound ? "Taken from %s" : "%s needs that one",
                 bound_button_labels[owner]);
    else if (!bound)
        snprintf(menu->note, sizeof menu->note, "That one is reserved");
    if (bound)
        settings_save(&shell->settings, engine);
    menu_sound(engine, bound ? SOUND_MENU_CHOOSE : SOUND_MENU_REFUSE);
}

// Esc, Start, the other device's way back and waiting all leave the binding as it was.
static void menu_listen(Engine *engine, int button, const MenuCommands *commands) {
    Shell *shell = engine->shell;
    Menu *menu = &shell->menu;
    int code = input_pressed(&shell->input, engine->input, menu_device(menu));
    menu->listen_seconds -= engine->seconds;
    if (code != NO_CODE && !commands->counts[MENU_PAUSE])
        menu_bind(engine, button, code);
    else if (commands->counts[MENU_PAUSE] || commands->counts[MENU_BACK] || menu->listen_seconds <= 0)
        menu_sound(engine, SOUND_MENU_BACK);
    else
        return;
    menu->listen_seconds = 0;
}

static void menu_move(Engine *engine, int32_t *cursor, int to) {
    if (to != *cursor)
        menu_sound(engine, SOUND_MENU_MOVE);
    *cursor = to;
}

static void menu_obey(Engine *engine, Menu *menu, MenuCommand command, Controls *controls) {
    MenuItems list;
    menu_list(engine, &list);
    int32_t *cursor = &menu->cursors[menu->screen];
    *cursor = int_clamp(*cursor, 0, list.count - 1);
    MenuItem item = list.items[*cursor];
    int direction = command == MENU_LEFT || command == MENU_UP ? -1 : 1;
    menu->note[0] = '\0';
    if (command == MENU_CONFIRM)
        menu_choose(engine, item, controls);
    else if (command == MENU_BACK || command == MENU_PAUSE)
        menu_back(engine, menu);
    else if (command == MENU_UP || command == MENU_DOWN)
        menu_move(engine, cursor, floor_mod(*cursor + direction, list.count));
    else if (item.kind == ITEM_SETTING)
        menu_adjust(engine, (Setting)item.value, direction, false);
    else if (item.kind == ITEM_BINDING)
        menu_move(engine, &menu->slot, direction > 0);
    else if (menu->screen == SCREEN_CHAMBERS)
        menu_move(engine, cursor,
                  int_clamp(*cursor + direction * CHAMBER_ROWS, *cursor % CHAMBER_ROWS, list.count - 1));
}

void menu_update(Engine *engine, const MenuCommands *commands, Controls *controls) {
    Menu *menu = &((Shell *)engine->shell)->menu;
    if (menu->listen_seconds > 0) {
        menu_listen(engine, menu->cursors[menu->screen], commands);
        return;
    }
    // A slow frame can hold several presses, in an unknown order. Moving before choosing is the likely one.
    for (MenuCommand command = 0; command < MENU_COMMAND_COUNT; command++)
        for (int i = 0; i < commands->counts[command] && menu->screen != SCREEN_NONE && menu->listen_seconds <= 0; i++)
            menu_obey(engine, menu, command, controls);
}
