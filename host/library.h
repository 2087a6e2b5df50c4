// The game library and its memory, as the host sees them. linked.c serves the shipped build, and live/ the
// developer's, where the library may be replaced, refused or stopped by a fault without the host taking part.
#ifndef HOST_LIBRARY_H
#define HOST_LIBRARY_H

#include "host/window.h"

// Starts the game, before there is a window. Returns the state to open that with, or NULL after saying what is wrong.
WindowState *library_open(HostApi *host, char **words);
// Runs one frame and presents it.
void library_frame(HostFrame *frame);
// Sleeps until `time`, or until there is a change to show.
void library_wait(double time);
// Returns the exit status.
int library_close(void);

#endif
