// Keeps the game's memory alive through any library and any fault.
#ifndef HOST_LIVE_KEEPER_H
#define HOST_LIVE_KEEPER_H

#include "host/live/guard.h"
#include "host/window.h"

typedef enum Health {
    HEALTH_RUNNING,
    HEALTH_STOPPED, // by a fault; the library only draws the message
    HEALTH_SILENT,  // that faulted too, so the library is left alone
} Health;

// The host's own part of what outlives a restart.
typedef struct Kept {
    WindowState window;
    Health health;
    char fault[FAULT_TEXT_SIZE];
    bool fault_is_news, loader_crashed; // the keeper sets these, and whoever tells of them clears them
    bool began, presented;
    double last_change; // in seconds of the calendar
} Kept;

// Returns NULL when there is no memory.
Kept *keeper_start(const HostApi *host, char **words);
// After a restart, brings back the library that was running.
void keeper_restore(void);

// Puts the library in the file in place of the running one. Unless that works, the old one stays, and either a fault
// has stopped the game or `*refusal` says what is wrong with the file.
bool keeper_replace(const char *path, const char **refusal);
// Returns whether there was a library to draw it.
bool keeper_frame(HostFrame *frame);
// Returns the exit status.
int keeper_stop(void);

#endif
