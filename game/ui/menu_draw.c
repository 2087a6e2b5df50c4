// How the menus look.
#include "sim/sim.h"
#include "ui/lettering.h"
#include "ui/ui.h"
#include "view/widgets.h"

#include <stdio.h>

enum { MENU_ROW = 17, MENU_MARGIN = 12, MENU_HEADING = 24, MENU_INDENT = 22, MENU_MIDDLE = VIEW_WIDTH / 2 };
enum { MENU_EDGE = 10, MENU_FOOTER = VIEW_HEIGHT - KEY_CAP_HEIGHT - 5 };
enum { MENU_CHAMBER_COLUMNS = 3, MENU_SLOT_WIDTH = 76, MENU_VALUE_WIDTH = 76 };

typedef struct MenuLook {
    const char *heading;
    int width;
    int lead; // the room between the heading and the items
    int top;  // 0 centres the panel
} MenuLook;

static const MenuLook menu_looks[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {NULL, 132, 0, 136},        [SCREEN_REPLACE] = {"Start a new game?", 232, 34, 136},
    [SCREEN_CHAMBERS] = {"Chambers", 396, 0, 0}, [SCREEN_PAUSE] = {"Paused", 176, MENU_ROW, 0},
    [SCREEN_OPTIONS] = {"Options", 260, 0, 0},   [SCREEN_KEYBOARD] = {"Keyboard", 272, 0, 0},
    [SCREEN_PAD] = {"Gamepad", 272, 0, 0},       [SCREEN_ENDING] = {"Bless you!", 220, 3 * MENU_ROW + 10, 48},
};

static void menu_draw_heading(Gfx *gfx, Rect inside, const char *heading) {
    int half = letter_centred(gfx, (Point){MENU_MIDDLE, inside.y}, LETTER_CHOSEN, heading) / 2 + 10, y = inside.y + 6;
    for (int side = -1; side <= 1; side += 2) {
        int stud = MENU_MIDDLE + side * half, length = inside.w / 2 - half - 8;
        gfx_rect(gfx, (Rect){side < 0 ? stud - length : stud, y, length, 1}, LETTER_RULE, 0);
        gfx_rect(gfx, (Rect){stud - 1, y, 3, 1}, LETTER_CHOSEN, 0);
        gfx_rect(gfx, (Rect){stud, y - 1, 1, 3}, LETTER_CHOSEN, 0);
    }
}

static void menu_draw_volume(Gfx *gfx, Point centre, int percent, Color color) {
    for (int bar = 0; bar < 10; bar++) {
        int height = 3 + bar * 2 / 3;
        gfx_rect(gfx, (Rect){centre.x - 24 + bar * 5, centre.y + 11 - height, 3, height},
                 bar * 10 < percent ? color : LETTER_RULE, 0);
    }
}

static void menu_draw_setting(Engine *engine, Rect row, Setting setting, bool chosen) {
    const SettingRule *rule = &setting_rules[setting];
    int value = menu_setting(engine, setting);
    Point at = {row.x + row.w - MENU_VALUE_WIDTH / 2 - 4, row.y + 2};
    Color color = chosen ? LETTER_CHOSEN : value || rule->high != 1 ? LETTER_PLAIN : LETTER_QUIET;
    Label label;
    if (rule->high == 1)
        snprintf(label.text, sizeof label.text, value ? "On" : "Off");
    else
        snprintf(label.text, sizeof label.text, rule->high == 100 ? "%d%%" : value ? "%d\xc3\x97" : "Largest", value);
    if (setting == SETTING_MUSIC || setting == SETTING_EFFECTS)
        menu_draw_volume(engine->gfx, at, value, color);
    else
        letter_centred(engine->gfx, at, color, label.text);
    for (int side = -1; chosen && side <= 1; side += 2) {
        bool open = rule->high == 1 || value != (side < 0 ? rule->low : rule->high);
        for (int i = 0; i < 3; i++)
            gfx_rect(engine->gfx, (Rect){at.x + side * (MENU_VALUE_WIDTH / 2 - 4 - i), at.y + 6 - i, 1, 1 + 2 * i},
                     open ? LETTER_PLAIN : LETTER_RULE, 0);
    }
}

static void menu_draw_binding(Engine *engine, Rect row, int button, bool chosen) {
    const Shell *shell = engine->shell;
    const Menu *menu = &shell->menu;
    Gfx *gfx = engine->gfx;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Rect cell = {row.x + row.w - (BINDING_SLOTS - slot) * MENU_SLOT_WIDTH, row.y, MENU_SLOT_WIDTH, row.h};
        Point middle = {cell.x + cell.w / 2, cell.y + 2};
        int code = shell->settings.bindings[menu_device(menu)].codes[button][slot];
        Label label = code_label(engine->host, menu_device(menu), code);
        bool here = chosen && slot == menu->slot;
        if (here)
            gfx_outline(gfx, cell, LETTER_CHOSEN);
        if (here && menu->listen_seconds > 0)
            letter_centred(gfx, middle, (int)shell->clock / 20 % 2 ? LETTER_CHOSEN : LETTER_PLAIN, "Press one");
        else if (code == NO_CODE)
            letter_centred(gfx, middle, LETTER_FAINT, "-");
        else
            widget_key(gfx, (Point){middle.x - widget_key_width(gfx, label.text) / 2, cell.y + 1}, label.text);
    }
}

static void menu_draw_item(Engine *engine, Rect row, MenuItem item, bool chosen) {
    const Shell *shell = engine->shell;
    Gfx *gfx = engine->gfx;
    Color color = item.kind == ITEM_LOCKED ? (chosen ? LETTER_QUIET : LETTER_FAINT)
                  : chosen                 ? LETTER_CHOSEN
                                           : LETTER_PLAIN;
    if (chosen) {
        gfx_rect(gfx, row, LETTER_BAND, 0);
        widget_cursor(gfx, (Point){row.x + MENU_INDENT - 5, row.y + row.h / 2}, (int)shell->clock);
    }
    bool in_list = shell->menu.screen == SCREEN_CHAMBERS;
    Label name = level_label(item.label);
    letter_left(gfx, (Point){row.x + MENU_INDENT, row.y + 2}, color, in_list ? name.text : item.label);
    if (item.kind == ITEM_SETTING)
        menu_draw_setting(engine, row, (Setting)item.value, chosen);
    if (item.kind == ITEM_BINDING)
        menu_draw_binding(engine, row, item.value, chosen);
    const Level *level = in_list && item.kind == ITEM_LEVEL ? &engine->world->levels[item.value] : NULL;
    if (level && sim_level_has_relic(level))
        widget_relic(gfx, (Point){row.x + row.w - 18, row.y + row.h / 2},
                     progress_visit(&shell->progress, level->key)->relic);
}

static Label menu_relics_label(const World *world, const Tally *tally) {
    int found = 0, all = 0;
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        all += sim_level_has_relic(level);
        found += sim_level_has_relic(level) && sim_has_relic(tally, level->key);
    }
    Label label;
    snprintf(label.text, sizeof label.text, "%d of %d", found, all);
    return label;
}

static void menu_draw_totals(Gfx *gfx, Rect area, const World *world, const Tally *tally) {
    Label time = time_label(tally->ticks), moves, relics = menu_relics_label(world, tally);
    snprintf(moves.text, sizeof moves.text, "%u", tally->moves);
    const char *names[] = {"Time", "Moves", "Relics"}, *totals[] = {time.text, moves.text, relics.text};
    for (int i = 0; i < COUNT_OF(names); i++, area.y += MENU_ROW) {
        letter_left(gfx, (Point){area.x + MENU_INDENT, area.y}, LETTER_QUIET, names[i]);
        letter_right(gfx, (Point){area.x + area.w - MENU_INDENT, area.y}, LETTER_PLAIN, totals[i]);
    }
}

// What a screen says besides its heading and its items.
static void menu_draw_lead(Engine *engine, Screen screen, Rect area) {
    const GameState *state = engine->state;
    const Level *saved = progress_level(&((const Shell *)engine->shell)->progress, engine->world);
    Gfx *gfx = engine->gfx;
    if (screen == SCREEN_TITLE && saved) {
        letter_left(gfx, (Point){MENU_EDGE, MENU_FOOTER + 1}, LETTER_QUIET, level_label(saved->name).text);
    } else if (screen == SCREEN_REPLACE) {
        letter_centred(gfx, (Point){MENU_MIDDLE, area.y}, LETTER_QUIET, "The chambers and relics that you");
        letter_centred(gfx, (Point){MENU_MIDDLE, area.y + FONT_LINE_HEIGHT}, LETTER_QUIET,
                       "have found will be forgotten.");
    } else if (screen == SCREEN_PAUSE) {
        Label name = level_label(world_level(engine->world, state->level)->name);
        letter_centred(gfx, (Point){MENU_MIDDLE, area.y - 6}, LETTER_QUIET, name.text);
    } else if (screen == SCREEN_ENDING) {
        menu_draw_totals(gfx, area, engine->world, &state->tally);
    }
}

// Draws a key and what it does, ending at `right`. Returns where the next may end.
static int menu_draw_hint(Engine *engine, int right, int key, PadCode pad, const char *effect) {
    Device device = ((const Shell *)engine->shell)->input.device;
    Label label = code_label(engine->host, device, device == DEVICE_PAD ? (int)pad : key);
    right -= letter_right(engine->gfx, (Point){right, MENU_FOOTER + 1}, LETTER_PLAIN, effect) + 5;
    right -= widget_key_width(engine->gfx, label.text);
    widget_key(engine->gfx, (Point){right, MENU_FOOTER}, label.text);
    return right - 14;
}

static void menu_draw_hints(Engine *engine, const Menu *menu) {
    int right = VIEW_WIDTH - MENU_EDGE;
    if (menu->listen_seconds > 0) {
        menu_draw_hint(engine, right, KEY_ESCAPE, PAD_START, "Cancel");
        return;
    }
    if (menu->screen != SCREEN_TITLE && menu->screen != SCREEN_ENDING)
        right = menu_draw_hint(engine, right, KEY_ESCAPE, PAD_B, "Back");
    menu_draw_hint(engine, right, KEY_ENTER, PAD_A, "Choose");
}

// Draws what lies behind the items, and returns their area.
static Rect menu_draw_frame(Engine *engine, const Menu *menu, int rows) {
    Gfx *gfx = engine->gfx;
    const MenuLook *look = &menu_looks[menu->screen];
    int heading = look->heading ? MENU_HEADING : 0, height = heading + look->lead + rows * MENU_ROW + 2 * MENU_MARGIN;
    Rect panel = {MENU_MIDDLE - look->width / 2, look->top ? look->top : (VIEW_HEIGHT - height) / 2, look->width,
                  height};
    Rect area = {panel.x + MENU_MARGIN, panel.y + MENU_MARGIN, panel.w - 2 * MENU_MARGIN, rows * MENU_ROW};
    if (!look->top)
        gfx_rect(gfx, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, LETTER_SHADE, 0);
    else if (menu->root == SCREEN_TITLE)
        widget_logo(gfx, (Point){MENU_MIDDLE, 72});
    widget_panel(gfx, panel);
    if (look->heading)
        menu_draw_heading(gfx, rect_moved(area, 0, 2), look->heading);
    area.y += heading;
    menu_draw_lead(engine, menu->screen, area);
    letter_centred(gfx, (Point){MENU_MIDDLE, panel.y + panel.h + 4}, LETTER_PLAIN, menu->note);
    return rect_moved(area, 0, look->lead);
}

void menu_draw(Engine *engine) {
    const Menu *menu = &((const Shell *)engine->shell)->menu;
    MenuItems list;
    menu_list(engine, &list);
    bool grid = menu->screen == SCREEN_CHAMBERS;
    int rows = grid ? CHAMBER_ROWS : list.count, columns = grid ? MENU_CHAMBER_COLUMNS : 1;
    int cursor = menu->cursors[menu->screen], first = int_max(0, cursor / rows - columns + 1) * rows;
    Rect area = menu_draw_frame(engine, menu, rows);
    for (int i = 0; i < rows * columns && first + i < list.count; i++) {
        Rect row = {area.x + i / rows * area.w / columns, area.y + i % rows * MENU_ROW, area.w / columns, MENU_ROW};
        menu_draw_item(engine, row, list.items[first + i], first + i == cursor);
    }
    menu_draw_hints(engine, menu);
}
