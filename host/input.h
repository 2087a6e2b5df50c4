// Keyboard, mouse and gamepads, gathered into one HostInput for each frame.
#ifndef HOST_INPUT_H
#define HOST_INPUT_H

#include "host/game_api.h"

struct GLFWwindow;

void input_attach(struct GLFWwindow *window);
// What has happened since the last call. Several gamepads act as one.
HostInput input_take(void);
const char *input_key_name(int key);

#endif
