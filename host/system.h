// The little that the host needs of an operating system and GLFW doesn't give.
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include <stdbool.h>

// A monotonic clock, in seconds.
double system_now(void);
void system_sleep_until(double time);

// From here on, a request to end the process makes system_asked_to_quit true, and leaves some seconds to do so.
void system_catch_quit(void);
bool system_asked_to_quit(void);

// Calls `last_words` on a crash, from a signal handler, and then lets the crash end the process.
void system_catch_crash(void (*last_words)(void));
// Tells the player why the game ends. It is safe to call from `last_words`.
void system_alert(const char *message);

#endif
