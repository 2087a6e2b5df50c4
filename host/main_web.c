#include "host/host.h"

#include <emscripten.h>

static void run_frame(void) {
    if (host_frame())
        return;
    emscripten_cancel_main_loop();
    host_stop();
    EM_ASM(Module.onGameEnd());
}

int main(int count, char **words) {
    if (!host_start(count, words))
        return 1;
    emscripten_set_main_loop(run_frame, 0, false);
    return 0;
}
