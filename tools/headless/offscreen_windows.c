// Windows has no GL without a window, so this one is never shown.
#include "tools/headless/offscreen.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static GLFWwindow *window;

GlLoader offscreen_open(Error *error) {
    if (!window && glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_DECORATED, GLFW_FALSE); // a title bar would set a least width
        window = glfwCreateWindow(1, 1, "", NULL, NULL);
    }
    if (!window) {
        const char *cause;
        error_set(error, "no OpenGL 3.3: %s", glfwGetError(&cause) ? cause : "GLFW gives no cause");
        return NULL;
    }
    glfwMakeContextCurrent(window);
    return glfwGetProcAddress;
}

bool offscreen_resize(int width, int height, Error *error) {
    int got_width, got_height;
    glfwSetWindowSize(window, width, height);
    glfwSwapBuffers(window); // drivers notice a new size here
    glfwGetFramebufferSize(window, &got_width, &got_height);
    return (got_width == width && got_height == height) || error_set(error, "no %dx%d framebuffer", width, height);
}
