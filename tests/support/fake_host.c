#include "tests/support/fake_host.h"

#include "tests/support/support.h"
#include "tools/headless/commands.h"
#include "tools/headless/offscreen.h"

#include <stdlib.h>

static void fail_test(const char *message) {
    fail_msg("the game gave up: %s", message);
}

static void ignore_text(const char *text) {
    (void)text;
}

HostApi fake_host_api(HostWindow *window) {
    HostApi api = headless_host(window);
    api.save_folder = scratch_path("saves");
    api.fail = fail_test;
    api.announce = api.watch_file = ignore_text;
    return api;
}

FakeHost *fake_host_new(HostOptions options, FakeGl gl) {
    FakeHost *host = calloc(1, sizeof *host);
    host->memory = calloc(1, GAME_MEMORY_SIZE);
    host->state = (void *)&host->memory->state;
    host->window = (HostWindow){.fullscreen = options.fullscreen, .vsync = true};
    host->frame = (HostFrame){.width = VIEW_WIDTH, .height = VIEW_HEIGHT, .input.focused = true};
    host->api = fake_host_api(&host->window);
    host->api.options = options;
    Error error;
    if (gl == WITH_GL &&
        !((host->api.gl_function = offscreen_open(&error)) && offscreen_resize(VIEW_WIDTH, VIEW_HEIGHT, &error)))
        fail_msg("%s", error.text);
    return host;
}

bool fake_host_load(FakeHost *host, GameLoad reason, Error *error) {
    return game_api()->load(host->memory, &host->api, reason, error->text, sizeof error->text);
}

FakeHost *fake_host_start(HostOptions options, FakeGl gl) {
    FakeHost *host = fake_host_new(options, gl);
    Error error;
    if (!fake_host_load(host, GAME_LOAD_FIRST, &error))
        fail_msg("%s", error.text);
    return host;
}

int fake_host_stop(FakeHost *host) {
    int status = game_api()->stop(host->memory, &host->api);
    game_api()->release(host->memory);
    free(host->memory);
    free(host);
    return status;
}

void fake_host_frame(FakeHost *host, double seconds) {
    host->frame.seconds = seconds;
    game_api()->frame(host->memory, &host->api, &host->frame);
    HostInput *input = &host->frame.input;
    for (int key = 0; key < HOST_KEY_COUNT; key++)
        input->keys[key] = (HostButton){.down = input->keys[key].down};
    input->mouse_button.presses = 0;
    input->wheel = host->frame.changed_count = 0;
}

void fake_host_run(FakeHost *host, int frames) {
    while (frames-- > 0)
        fake_host_frame(host, 1.0 / TICKS_PER_SECOND);
}

void fake_host_fault(FakeHost *host, Running running) {
    memory_enter(host->memory, running);
    host->frame.fault = "a test";
    fake_host_run(host, 1);
}

void fake_host_key(FakeHost *host, int key, bool down) {
    HostButton *button = &host->frame.input.keys[key];
    button->presses += down && !button->down;
    button->down = down;
}

void fake_host_tap(FakeHost *host, int key) {
    fake_host_key(host, key, true);
    fake_host_key(host, key, false);
    fake_host_run(host, 1);
}

void fake_host_click(FakeHost *host, Point point) {
    host->frame.input.mouse_x = point.x;
    host->frame.input.mouse_y = point.y;
    host->frame.input.mouse_button.presses++;
    fake_host_run(host, 1);
}
