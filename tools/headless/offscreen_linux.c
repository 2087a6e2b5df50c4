#include "tools/headless/offscreen.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stddef.h>

static struct {
    EGLDisplay display;
    EGLConfig config;
    EGLContext context;
    EGLSurface surface;
} offscreen;

static bool offscreen_create(void) {
    const EGLint config[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    const EGLint core[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLConfig configs[256];
    EGLint count = 0, red_bits = 0;
    offscreen.display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(offscreen.display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(offscreen.display, config, configs, COUNT_OF(configs), &count))
        return false;
    // EGL takes a colour depth only as a minimum, and then prefers the deepest.
    for (int i = 0; i < count && red_bits != 8; i++) {
        offscreen.config = configs[i];
        eglGetConfigAttrib(offscreen.display, offscreen.config, EGL_RED_SIZE, &red_bits);
    }
    offscreen.context = eglCreateContext(offscreen.display, offscreen.config, EGL_NO_CONTEXT, core);
    return offscreen.context != EGL_NO_CONTEXT;
}

static bool offscreen_make_current(void) {
    return eglMakeCurrent(offscreen.display, offscreen.surface, offscreen.surface, offscreen.context);
}

GlLoader offscreen_open(Error *error) {
    if ((offscreen.context || offscreen_create()) && offscreen_make_current())
        return eglGetProcAddress;
    error_set(error, "no OpenGL 3.3 without a window (EGL error 0x%x); it needs libegl-mesa0 and libgl1-mesa-dri",
              eglGetError());
    return NULL;
}

bool offscreen_resize(int width, int height, Error *error) {
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    if (offscreen.surface)
        eglDestroySurface(offscreen.display, offscreen.surface);
    offscreen.surface = eglCreatePbufferSurface(offscreen.display, offscreen.config, size);
    return (offscreen.surface && offscreen_make_current()) ||
           error_set(error, "no %dx%d framebuffer (EGL error 0x%x)", width, height, eglGetError());
}
