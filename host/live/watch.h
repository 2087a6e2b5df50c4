// Reports each saved file once, when it is whole, however the editor saved it. Everything here runs on the loop's
// thread, and paths are absolute.
#ifndef HOST_LIVE_WATCH_H
#define HOST_LIVE_WATCH_H

#include <stdbool.h>
#include <uv.h>

// `time` is when the save began, by system_now. A file that stays deleted is reported too, and so is such a folder.
typedef void (*WatchCallback)(const char *path, bool is_folder, double time);

void watch_start(uv_loop_t *loop, WatchCallback saved);
// Adds a file, or a folder with all that is and will be in it. It need not exist yet.
// What has changed there after `since`, in seconds of the calendar, counts as saved.
void watch_add(const char *path, double since);

bool path_is_within(const char *path, const char *folder);

#endif
