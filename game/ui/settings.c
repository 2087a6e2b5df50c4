#include "ui/settings.h"

#include "sim/sim.h"
#include "ui/save_file.h"

#include <string.h>

#define SETTINGS_FILE "settings.json"

const SettingRule setting_rules[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen", false, 0, 1, 1},
    [SETTING_SCALE] = {"window_scale", "Window size", 0, 0, 6, 1},
    [SETTING_VSYNC] = {"vsync", "Vsync", true, 0, 1, 1},
    [SETTING_MUSIC] = {"music_volume", "Music", 80, 0, 100, 10},
    [SETTING_EFFECTS] = {"effects_volume", "Effects", 80, 0, 100, 10},
    [SETTING_SHAKE] = {"shake", "Screen shake", true, 0, 1, 1},
    [SETTING_FLASH] = {"flash", "Flashes", true, 0, 1, 1},
    [SETTING_SPEED] = {"game_speed", "Game speed", 100, 50, 100, 10},
    [SETTING_TIMER] = {"timer", "Speedrun timer", false, 0, 1, 1},
};

static const char *const settings_device_keys[DEVICE_COUNT] = {"keyboard", "gamepad"};

static bool settings_read_bindings(Bindings *bindings, Device device, const cJSON *object, Error *error) {
    if (object && !cJSON_IsObject(object))
        return error_set(error, "this must be an object");
    for (int button = 0; button < BOUND_BUTTON_COUNT; button++) {
        const cJSON *list = cJSON_GetObjectItem(object, sim_button_names[button]);
        if (list && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > BINDING_SLOTS))
            return error_set(error, "%s must be a list of one or two codes", list->string);
        for (int slot = 0; list && slot < BINDING_SLOTS; slot++) {
            int32_t code = NO_CODE;
            if (!save_file_number(cJSON_GetArrayItem(list, slot), NO_CODE, HOST_KEY_COUNT - 1, &code, error))
                return error_within(error, "%s", list->string);
            bindings->codes[button][slot] = (int16_t)code;
        }
    }
    return bindings_valid(bindings, device) || error_set(error, "a code is missing, reserved or used twice");
}

static bool settings_read(void *result, const cJSON *root, const World *world, Error *error) {
    (void)world;
    Settings settings = *(Settings *)result;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingRule *rule = &setting_rules[setting];
        if (!save_file_number(cJSON_GetObjectItem(root, rule->key), rule->low, rule->high, &settings.values[setting],
                              error))
            return false;
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const char *key = settings_device_keys[device];
        if (!settings_read_bindings(&settings.bindings[device], device, cJSON_GetObjectItem(root, key), error))
            return error_within(error, "%s", key);
    }
    *(Settings *)result = settings;
    return true;
}

void settings_load(Settings *settings, Engine *engine) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = setting_rules[setting].initial;
    memcpy(settings->bindings, default_bindings, sizeof settings->bindings);
    settings->writable = save_file_load(engine, SETTINGS_FILE, settings_read, settings);
}

void settings_save(const Settings *settings, Engine *engine) {
    char buffer[SAVE_SIZE_LIMIT];
    Text text = save_file_begin(buffer);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingRule *rule = &setting_rules[setting];
        if (rule->high == 1)
            text_add(&text, ",\n  \"%s\": %s", rule->key, settings->values[setting] ? "true" : "false");
        else
            text_add(&text, ",\n  \"%s\": %d", rule->key, settings->values[setting]);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        text_add(&text, ",\n  \"%s\": {", settings_device_keys[device]);
        for (int button = 0; button < BOUND_BUTTON_COUNT; button++) {
            const int16_t *codes = settings->bindings[device].codes[button];
            text_add(&text, "%s\n    \"%s\": [%d, %d]", button ? "," : "", sim_button_names[button], codes[0],
                     codes[1]);
        }
        text_add(&text, "\n  }");
    }
    if (settings->writable)
        save_file_write(engine, SETTINGS_FILE, &text);
}

float settings_gain(const Settings *settings, Setting volume) {
    float share = (float)settings->values[volume] / 100;
    return share * share;
}
