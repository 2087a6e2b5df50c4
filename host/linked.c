// The shipped build's library, which is linked in.
#include "host/library.h"

#if !DEVELOPER_BUILD

#include "host/system.h"

#include <stdio.h>

static _Alignas(16) unsigned char memory[GAME_MEMORY_SIZE];
static const HostApi *host;

static void leave_replay(void) {
    const char *replay = game_api()->crashed(memory, host);
    char message[2048];
    snprintf(message, sizeof message, GAME_TITLE " has crashed.%s%s",
             replay ? " This replay shows what led up to it: " : "", replay ? replay : "");
    system_alert(message);
}

WindowState *library_open(HostApi *api, char **words) {
    (void)words;
    static WindowState window;
    window.wanted = (HostWindow){.fullscreen = api->options.fullscreen, .vsync = true};
    api->window = &window.wanted;
    host = api;
    char message[1024];
    if (!game_api()->load(memory, host, GAME_LOAD_FIRST, message, sizeof message)) {
        system_alert(message);
        return NULL;
    }
    system_catch_crash(leave_replay);
    return &window;
}

void library_frame(HostFrame *frame) {
    game_api()->frame(memory, host, frame);
    if (frame->width > 0)
        window_present();
}

void library_wait(double time) {
    system_sleep_until(time);
}

int library_close(void) {
    int status = game_api()->stop(memory, host);
    game_api()->release(memory);
    return status;
}

#endif
