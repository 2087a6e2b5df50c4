#include "host/window.h"

#include "host/folders.h"
#include "host/input.h"
#include "host/system.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stb/stb_image.h>
#include <stdio.h>
#include <string.h>

enum { PICTURE_WIDTH = 640, PICTURE_HEIGHT = 360, TITLE_BAR_HEIGHT = 32, USUAL_REFRESH_RATE = 60 };

static GLFWwindow *window;
static WindowState *state;
static HostWindow followed;
static int refresh_rate; // 0 when the screen doesn't say
static char last_error[512];

// Wayland reports errors for harmless calls, so one is only shown when it explains a failure.
static void on_error(int code, const char *description) {
    (void)code;
    snprintf(last_error, sizeof last_error, GAME_TITLE " can't open an OpenGL 3.3 window: %s", description);
}

static void on_move(GLFWwindow *moved, int x, int y) {
    if (!glfwGetWindowMonitor(moved))
        state->x = x, state->y = y;
}

static void on_resize(GLFWwindow *resized, int width, int height) {
    if (!glfwGetWindowMonitor(resized) && width > 0 && height > 0)
        state->width = width, state->height = height;
}

// The monitor under the middle of the window, or NULL on a system without any.
static GLFWmonitor *home_monitor(void) {
    int count, x, y, width, height;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count && state->width; i++) {
        glfwGetMonitorWorkarea(monitors[i], &x, &y, &width, &height);
        int across = state->x + state->width / 2 - x, down = state->y + state->height / 2 - y;
        if (across >= 0 && across < width && down >= 0 && down < height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

// Centres a window of this size. A width of 0 takes the wanted scale, or the largest that fits.
static void place_window(int width, int height) {
    int x = 0, y = 0, room_wide = 0, room_high = 0;
    GLFWmonitor *monitor = home_monitor();
    if (monitor)
        glfwGetMonitorWorkarea(monitor, &x, &y, &room_wide, &room_high);
    if (!width) {
        int scale = 1;
        while (scale != state->wanted.scale && (scale + 1) * PICTURE_WIDTH <= room_wide &&
               (scale + 1) * PICTURE_HEIGHT + TITLE_BAR_HEIGHT <= room_high)
            scale++;
        width = scale * PICTURE_WIDTH, height = scale * PICTURE_HEIGHT;
    }
    *state = (WindowState){state->wanted, x + (room_wide > width ? (room_wide - width) / 2 : 0),
                           y + (room_high > height ? (room_high - height) / 2 : 0), width, height};
}

static void apply_state(void) {
    followed = state->wanted;
    GLFWmonitor *monitor = home_monitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    refresh_rate = mode ? mode->refreshRate : 0;
    if (followed.fullscreen && mode)
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    else
        glfwSetWindowMonitor(window, NULL, state->x, state->y, state->width, state->height, GLFW_DONT_CARE);
    glfwShowWindow(window);
    // Some drivers forget this when the window is shown or changes monitor.
    glfwSwapInterval(followed.vsync);
}

static void set_icon(const char *path) {
    GLFWimage icon;
    icon.pixels = stbi_load(path, &icon.width, &icon.height, NULL, 4);
    if (icon.pixels)
        glfwSetWindowIcon(window, 1, &icon);
    stbi_image_free(icon.pixels);
}

static GLFWwindow *create_window(void) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // A developer's editor is often on the other monitor.
    glfwWindowHint(GLFW_AUTO_ICONIFY, !DEVELOPER_BUILD);
    return glfwCreateWindow(state->width, state->height, GAME_TITLE, NULL, NULL);
}

bool window_open(WindowState *kept, const HostApi *host) {
    state = kept;
    glfwSetErrorCallback(on_error);
    if (glfwInit()) {
        if (!state->width)
            place_window(host->options.width, host->options.height);
        window = create_window();
    }
    if (!window) {
        system_alert(last_error);
        return false;
    }
    glfwMakeContextCurrent(window);
    set_icon(folders_join(host->data_folder, "assets/icon.png").text);
    input_attach(window);
    apply_state();
    glfwSetWindowPosCallback(window, on_move);
    glfwSetWindowSizeCallback(window, on_resize);
    return true;
}

void window_close(void) {
    glfwTerminate();
}

void window_poll(HostFrame *frame) {
    frame->input = input_take();
    if (glfwGetWindowAttrib(window, GLFW_VISIBLE) && !glfwGetWindowAttrib(window, GLFW_ICONIFIED))
        glfwGetFramebufferSize(window, &frame->width, &frame->height);
}

void window_present(void) {
    glfwSwapBuffers(window);
}

void window_follow(void) {
    HostWindow wanted = state->wanted;
    if (wanted.scale != followed.scale)
        place_window(0, 0);
    if (wanted.scale != followed.scale || wanted.fullscreen != followed.fullscreen || wanted.vsync != followed.vsync)
        apply_state();
}

bool window_should_close(void) {
    return state->wanted.quit || glfwWindowShouldClose(window);
}

double window_frame_seconds(void) {
    // Rates are reported rounded. Staying a little above leaves the pacing to vsync, where that works.
    return 1.0 / (refresh_rate > 0 ? refresh_rate + 2 * followed.vsync : USUAL_REFRESH_RATE);
}

void window_set_message(const char *message) {
    static char shown[512] = GAME_TITLE;
    char title[sizeof shown] = GAME_TITLE;
    if (message)
        snprintf(title, sizeof title, GAME_TITLE ": %.*s", (int)strcspn(message, "\n"), message);
    if (strcmp(title, shown) != 0)
        glfwSetWindowTitle(window, memcpy(shown, title, sizeof shown));
}

HostGlFunction window_gl_function(const char *name) {
    return glfwGetProcAddress(name);
}
