// Turns saves into changes for the game: it watches the checkout, and rebuilds the library when a source is saved.
// That runs on a thread of its own, so it neither waits for a frame nor delays one.
#ifndef HOST_LIVE_CHANGES_H
#define HOST_LIVE_CHANGES_H

#include <stdbool.h>

typedef enum ChangeKind { CHANGE_LIBRARY, CHANGE_FAILED_BUILD, CHANGE_DATA } ChangeKind;

typedef struct Change {
    struct Change *next;
    ChangeKind kind;
    double time; // of the save behind it, by system_now
    char text[]; // the file that was saved, or the compiler's messages
} Change;

// Files that have changed after `since`, in seconds of the calendar, count as saved. A missing library is built.
void changes_start(const char *root, const char *library, double since);
void changes_stop(void);
// Also reports this file as data.
void changes_watch(const char *path);

// The oldest change, which the caller frees, or NULL.
Change *changes_take(void);
// Sleeps until `time`, or until there is a change.
void changes_wait(double time);

double calendar_now(void);

#endif
