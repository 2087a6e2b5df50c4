#include "tests/support/menus.h"

#include <string.h>

static char *small_entity(const char *type, const char *level, int x, int height) {
    return format_text("{\"__identifier\": \"%s\", \"iid\": \"%s-%s\", \"__tags\": [\"nosedive\"], \"px\": [%d, 96],"
                       "\"__pivot\": [0, 1], \"width\": 16, \"height\": %d}",
                       type, type, level, x, height);
}

static char *small_level(const char *name, int index) {
    return format_text(
        "{\"identifier\": \"%s\", \"iid\": \"id-%s\", \"worldX\": %d, \"pxWid\": 320, \"pxHei\": 96,"
        "\"fieldInstances\": [{\"__identifier\": \"Look\", \"__type\": \"String\", \"__value\": \"%s\"}],"
        "\"layerInstances\": [{\"__identifier\": \"Entities\", \"__type\": \"Entities\", \"__gridSize\": 16,"
        "\"__cWid\": 20, \"__cHei\": 6, \"layerDefUid\": 1, \"entityInstances\": [%s, %s, %s]}]}",
        name, name, index * 1600, name[0] == 'C' ? "Ruins" : "Forest", small_entity("Player", name, 48, 32),
        small_entity("Relic", name, 160, 16), small_entity("Exit", name, 208, 48));
}

char *small_game_write(const char *level_names) {
    char *levels = "", *names = format_text("%s", level_names);
    int count = 0;
    for (char *name = strtok(names, " "); name; name = strtok(NULL, " "), count++)
        levels = format_text("%s%s%s", levels, count ? "," : "", small_level(name, count));
    scratch_file("small/levels/nosedive.ldtk",
                 format_text("{\"worldLayout\": \"Free\", \"defs\": {\"layers\": [{\"identifier\": \"Entities\", "
                             "\"uid\": 1}]}, \"levels\": [%s]}",
                             levels));
    return scratch_path("small");
}

FakeHost *small_game_start(const char *level_names, HostOptions options) {
    FakeHost *host = fake_host_new(options, WITHOUT_GL);
    host->api.data_folder = small_game_write(level_names);
    Error error;
    if (!fake_host_load(host, GAME_LOAD_FIRST, &error))
        fail_msg("%s", error.text);
    fake_host_run(host, 1);
    return host;
}

int forget_saves(void **state) {
    (void)state;
    remove_folder(scratch_path("saves"));
    return 0;
}

Shell *shell_of(const FakeHost *host) {
    return (Shell *)&host->memory->shell;
}

const char *level_of(const FakeHost *host) {
    return world_level(host->memory->cache->world, host->state->level)->name;
}

static MenuItems items_of(const FakeHost *host) {
    const HostOptions *options = &host->api.options;
    Engine engine = {
        .world = host->memory->cache->world, .shell = shell_of(host), .direct_play = options->level || options->replay};
    MenuItems list;
    menu_list(&engine, &list);
    return list;
}

char *menu_labels(const FakeHost *host) {
    MenuItems list = items_of(host);
    char *labels = "";
    for (int i = 0; i < list.count; i++)
        labels = format_text("%s%s%s", labels, i ? "," : "", list.items[i].label);
    return labels;
}

void pad_tap(FakeHost *host, PadCode button) {
    host->frame.input.pad_connected = host->frame.input.pad_buttons[button] = true;
    fake_host_run(host, 1);
    host->frame.input.pad_buttons[button] = false;
    fake_host_run(host, 1);
}

void give(FakeHost *host, Device device, MenuCommand command) {
    static const int keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_ENTER, KEY_ESCAPE, KEY_ESCAPE};
    static const PadCode buttons[] = {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN, PAD_A, PAD_B, PAD_START};
    if (device == DEVICE_PAD)
        pad_tap(host, buttons[command]);
    else
        fake_host_tap(host, keys[command]);
}

void point_at(FakeHost *host, Device device, const char *label) {
    const Menu *menu = &shell_of(host)->menu;
    assert_int_not_equal(menu->screen, SCREEN_NONE);
    MenuItems list = items_of(host);
    for (int tries = 0; strcmp(list.items[menu->cursors[menu->screen]].label, label) != 0; tries++) {
        if (tries == list.count)
            fail_msg("%s is not among %s", label, menu_labels(host));
        give(host, device, MENU_DOWN);
    }
}

void choose(FakeHost *host, Device device, const char *label) {
    point_at(host, device, label);
    give(host, device, MENU_CONFIRM);
}

void walk_out(FakeHost *host) {
    uint32_t level = host->state->level;
    fake_host_key(host, KEY_RIGHT, true);
    for (int frames = 0; host->state->level == level && !host->state->ended; frames++) {
        assert_true(frames < 1000);
        fake_host_run(host, 1);
    }
    fake_host_key(host, KEY_RIGHT, false);
    fake_host_run(host, 1);
}
