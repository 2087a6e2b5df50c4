// The life of the program, in steps, so that a browser can call the frame from its own loop.
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include <stdbool.h>

// On failure it has told the player why.
bool host_start(int count, char **words);
// Returns whether the game goes on.
bool host_frame(void);
// Sleeps until the next frame is due.
void host_wait(void);
// Returns the exit status.
int host_stop(void);

#endif
