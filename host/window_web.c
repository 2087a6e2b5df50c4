// The page's canvas as the window. It fills the page with one pixel for each of the device's.
#include "host/window.h"

#include "host/input.h"
#include "host/system.h"

#include <emscripten.h>
#include <emscripten/html5.h>

#define CANVAS "#canvas"

static WindowState *state;
static bool is_fullscreen, asked_for_fullscreen;

bool window_open(WindowState *kept, const HostApi *host) {
    (void)host;
    state = kept;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CANVAS, &attributes);
    if (context <= 0) {
        system_alert(GAME_TITLE " needs WebGL2, which this browser lacks or has turned off.");
        return false;
    }
    emscripten_webgl_make_context_current(context);
    input_attach(NULL);
    // A page may fill the screen only in answer to the player.
    state->wanted.fullscreen = false;
    return true;
}

void window_close(void) {
}

void window_poll(HostFrame *frame) {
    frame->input = input_take();
    EM_ASM(Module.fitCanvas());
    emscripten_get_canvas_element_size(CANVAS, &frame->width, &frame->height);
}

void window_present(void) {
}

// The browser's own keys and the page's button change fullscreen too, and then the game's setting follows.
void window_follow(void) {
    bool now_fullscreen = EM_ASM_INT(return !!document.fullscreenElement);
    if (now_fullscreen != is_fullscreen)
        state->wanted.fullscreen = asked_for_fullscreen = is_fullscreen = now_fullscreen;
    if (state->wanted.fullscreen != asked_for_fullscreen)
        EM_ASM({ Module.setFullscreen($0); }, asked_for_fullscreen = state->wanted.fullscreen);
}

bool window_should_close(void) {
    return state->wanted.quit;
}

double window_frame_seconds(void) {
    return 1.0 / 60;
}

// GL is linked in, so nothing is looked up.
HostGlFunction window_gl_function(const char *name) {
    (void)name;
    return NULL;
}
