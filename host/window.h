// The one window and its GL context.
#ifndef HOST_WINDOW_H
#define HOST_WINDOW_H

#include "host/game_api.h"

// Enough to open the same window again.
typedef struct WindowState {
    HostWindow wanted;
    int x, y, width, height; // when not fullscreen; a width of 0 leaves all four to window_open
} WindowState;

// Keeps `state` up to date until window_close. On failure it has told the player why.
bool window_open(WindowState *state, const HostApi *host);
void window_close(void);

// Fills in the size and the input.
void window_poll(HostFrame *frame);
void window_present(void);
// Does what `wanted` asks for.
void window_follow(void);
bool window_should_close(void);
// The least time between two frames, for when vsync is off or ignored.
double window_frame_seconds(void);

// Adds a message to the title, or with NULL takes it away.
void window_set_message(const char *message);
HostGlFunction window_gl_function(const char *name);

#endif
