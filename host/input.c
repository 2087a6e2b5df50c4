#include "host/input.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <math.h>

static HostInput gathered;
static double wheel; // touchpads scroll by parts of a notch
static bool attached;

static void note_action(HostButton *button, int action) {
    button->down = action != GLFW_RELEASE;
    button->presses += action == GLFW_PRESS && button->presses < UINT8_MAX;
    button->repeats += action == GLFW_REPEAT && button->repeats < UINT8_MAX;
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)window, (void)scancode, (void)modifiers;
    if (key >= 0 && key < HOST_KEY_COUNT)
        note_action(&gathered.keys[key], action);
}

static void on_mouse_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)window, (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT)
        note_action(&gathered.mouse_button, action);
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    int width, height, pixels_wide, pixels_high;
    glfwGetWindowSize(window, &width, &height);
    glfwGetFramebufferSize(window, &pixels_wide, &pixels_high);
    if (width > 0 && height > 0) {
        gathered.mouse_x = (int)floor(x * pixels_wide / width);
        gathered.mouse_y = (int)floor(y * pixels_high / height);
    }
}

static void on_scroll(GLFWwindow *window, double sideways, double upwards) {
    (void)window, (void)sideways;
    wheel += upwards;
}

static void on_focus(GLFWwindow *window, int focused) {
    (void)window;
    gathered.focused = focused;
}

void input_attach(GLFWwindow *window) {
    glfwSetKeyCallback(window, on_key);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetWindowFocusCallback(window, on_focus);
    gathered.focused = attached = true;
}

static void add_pad(HostInput *input, const GLFWgamepadstate *pad) {
    for (int i = 0; i < HOST_PAD_BUTTON_COUNT; i++)
        input->pad_buttons[i] |= pad->buttons[i] == GLFW_PRESS;
    for (int i = 0; i < HOST_PAD_AXIS_COUNT; i++) {
        float rest = i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? -1 : 0;
        if (!input->pad_connected || fabsf(pad->axes[i] - rest) > fabsf(input->pad_axes[i] - rest))
            input->pad_axes[i] = pad->axes[i];
    }
    input->pad_connected = true;
}

HostInput input_take(void) {
    glfwPollEvents();
    HostInput input = gathered;
    input.wheel = (int)wheel;
    wheel -= input.wheel;
    for (int key = 0; key < HOST_KEY_COUNT; key++)
        gathered.keys[key].presses = gathered.keys[key].repeats = 0;
    gathered.mouse_button.presses = 0;

    GLFWgamepadstate pad;
    for (int slot = GLFW_JOYSTICK_1; slot <= GLFW_JOYSTICK_LAST; slot++)
        if (glfwGetGamepadState(slot, &pad))
            add_pad(&input, &pad);
    return input;
}

const char *input_key_name(int key) {
    return attached && key >= GLFW_KEY_SPACE && key <= GLFW_KEY_LAST ? glfwGetKeyName(key, 0) : NULL;
}
