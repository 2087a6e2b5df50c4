#include "host/system.h"

#include <emscripten.h>

double system_now(void) {
    return emscripten_get_now() / 1000;
}

// The browser paces the frames, and ends the page without asking.
void system_sleep_until(double time) {
    (void)time;
}

void system_catch_quit(void) {
}

bool system_asked_to_quit(void) {
    return false;
}

// A trap unwinds to the page and leaves the memory as it was, so the page can call back.
void system_catch_crash(void (*last_words)(void)) {
    EM_ASM({ Module.lastWords = wasmTable.get($0); }, last_words);
}

void system_alert(const char *message) {
    EM_ASM({ Module.showMessage(UTF8ToString($0)); }, message);
}
