#include "ui/ui.h"

#include "ui/lettering.h"
#include "view/sounds.h"

enum { UI_NAME_FROM = 30, UI_NAME_UNTIL = 180 }; // ticks into a chamber

static void ui_follow_window(Shell *shell, Engine *engine) {
    HostWindow *window = engine->host->window;
    if (window->fullscreen != shell->was_fullscreen) {
        shell->settings.values[SETTING_FULLSCREEN] = shell->was_fullscreen = window->fullscreen;
        settings_save(&shell->settings, engine);
    }
    window->scale = shell->settings.values[SETTING_SCALE];
    window->vsync = shell->settings.values[SETTING_VSYNC];
}

void ui_open(Engine *engine) {
    Shell *shell = engine->shell;
    shell->opened = true;
    // A developer must see the game run while typing in an editor.
    shell->pause_on_lost_focus = !DEVELOPER_BUILD;
    settings_load(&shell->settings, engine);
    shell->was_fullscreen = engine->host->options.fullscreen || shell->settings.values[SETTING_FULLSCREEN];
    engine->host->window->fullscreen = shell->was_fullscreen;
    ui_follow_window(shell, engine);
    if (!engine->direct_play) {
        progress_load(&shell->progress, engine);
        menu_show(&shell->menu, SCREEN_TITLE);
    }
}

static bool ui_interrupted(const Shell *shell, const Engine *engine) {
    return shell->input.lost_pad || (shell->input.lost_focus && shell->pause_on_lost_focus && !engine->replaying);
}

static void ui_update_menu(Shell *shell, Engine *engine, Controls *controls) {
    Menu *menu = &shell->menu;
    MenuCommands commands = input_commands(&shell->input, engine->input, shell->settings.bindings);
    bool over = view_ending_done(engine->state);
    if (menu->screen == (over ? SCREEN_NONE : SCREEN_ENDING)) {
        menu_show(menu, over ? SCREEN_ENDING : SCREEN_NONE);
    } else if (menu->screen != SCREEN_NONE) {
        menu_update(engine, &commands, controls);
    } else if (commands.counts[MENU_PAUSE] || ui_interrupted(shell, engine)) {
        menu_show(menu, SCREEN_PAUSE);
        sounds_play_menu(engine, SOUND_MENU_CHOOSE, settings_gain(&shell->settings, SETTING_EFFECTS));
    }
}

void ui_update(Engine *engine, Controls *controls) {
    Shell *shell = engine->shell;
    const Menu *menu = &shell->menu;
    shell->clock += engine->seconds * TICKS_PER_SECOND;
    if (engine->level_was_started)
        menu_show(&shell->menu, SCREEN_NONE);
    input_update(&shell->input, engine->input, engine->seconds);
    input_controls(&shell->input, engine->input, shell->settings.bindings, menu->screen != SCREEN_NONE, controls);
    ui_update_menu(shell, engine, controls);
    ui_follow_window(shell, engine);
    controls->paused = menu->root == SCREEN_TITLE || menu->root == SCREEN_PAUSE;
    controls->speed_percent = shell->settings.values[SETTING_SPEED];
    const char *music = menu->root == SCREEN_TITLE ? TITLE_MUSIC : sounds_music(engine->state, engine->world);
    engine->host->play_music(music, settings_gain(&shell->settings, SETTING_MUSIC));
}

void ui_ticked(Engine *engine) {
    Shell *shell = engine->shell;
    const GameState *state = engine->state, *previous = engine->previous;
    view_tick(&shell->view, engine);
    sounds_play_events(engine, settings_gain(&shell->settings, SETTING_EFFECTS));
    if (state->level != previous->level || state->ended != previous->ended)
        progress_record(&shell->progress, engine);
}

static void ui_draw_game(const Shell *shell, Engine *engine) {
    const int32_t *values = shell->settings.values;
    Device device = shell->input.device;
    const Bindings *bindings = shell->opened ? &shell->settings.bindings[device] : &default_bindings[device];
    ViewOptions options = {.no_shake = shell->opened && !values[SETTING_SHAKE],
                           .no_flash = shell->opened && !values[SETTING_FLASH]};
    Label labels[BOUND_BUTTON_COUNT];
    for (int button = 0; button < BOUND_BUTTON_COUNT; button++) {
        const int16_t *codes = bindings->codes[button];
        labels[button] = code_label(engine->host, device, codes[codes[0] == NO_CODE]);
        options.labels[button] = labels[button].text;
    }
    view_draw(&shell->view, engine, &options);
}

static void ui_draw_timer(Gfx *gfx, const GameState *state) {
    Label time = time_label(state->tally.ticks);
    int width = gfx_text_width(gfx, "00:00.00") + (state->tally.ticks >= TICKS_PER_HOUR ? 18 : 8);
    Rect plate = {VIEW_WIDTH - width - 4, 4, width, FONT_LINE_HEIGHT + 2};
    gfx_rect(gfx, plate, LETTER_SHADE, 0);
    letter_left(gfx, (Point){plate.x + 4, plate.y}, LETTER_PLAIN, time.text);
}

// It slides up from the bottom edge, and back.
static void ui_draw_level_name(Gfx *gfx, const GameState *state, const World *world) {
    int rise =
        int_min(int_min(state->phase_age - UI_NAME_FROM, UI_NAME_UNTIL - state->phase_age), FONT_LINE_HEIGHT + 4);
    if (rise <= 0 || state->phase != PHASE_PLAY || (state->arrival != ARRIVAL_DOOR && state->arrival != ARRIVAL_FALL))
        return;
    Label name = level_label(world_level(world, state->level)->name);
    letter_centred(gfx, (Point){VIEW_WIDTH / 2, VIEW_HEIGHT - rise}, LETTER_PLAIN, name.text);
}

void ui_draw(Engine *engine) {
    const Shell *shell = engine->shell;
    bool on_title = shell->menu.root == SCREEN_TITLE;
    if (on_title)
        view_draw_title(engine->gfx, (uint32_t)(shell->clock + 0.5));
    else
        ui_draw_game(shell, engine);
    gfx_camera(engine->gfx, (Point){0, 0});
    if (shell->menu.screen != SCREEN_NONE)
        menu_draw(engine);
    else
        ui_draw_level_name(engine->gfx, engine->state, engine->world);
    if (shell->settings.values[SETTING_TIMER] && !on_title)
        ui_draw_timer(engine->gfx, engine->state);
}
