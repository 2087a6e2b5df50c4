// The player's options and bindings, and settings.json. One table serves both the file and the options menu.
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "engine/game.h"
#include "ui/bindings.h"

typedef enum Setting {
    SETTING_FULLSCREEN,
    SETTING_SCALE,
    SETTING_VSYNC,
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_SHAKE,
    SETTING_FLASH,
    SETTING_SPEED,
    SETTING_TIMER,
    SETTING_COUNT,
} Setting;

// One whose `high` is 1 is a switch, and one whose `high` is 100 is a percentage.
typedef struct SettingRule {
    const char *key, *label;
    int initial, low, high, step;
} SettingRule;

extern const SettingRule setting_rules[SETTING_COUNT];

typedef struct Settings {
    int32_t values[SETTING_COUNT];
    Bindings bindings[DEVICE_COUNT];
    bool writable;
} Settings;

// What the file doesn't give is the default.
void settings_load(Settings *settings, Engine *engine);
void settings_save(const Settings *settings, Engine *engine);
// The gain for SETTING_MUSIC or SETTING_EFFECTS, on a curve that sounds even.
float settings_gain(const Settings *settings, Setting volume);

#endif
