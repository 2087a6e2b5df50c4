#include "host/live/watch.h"

#include "host/live/module.h"
#include "host/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A file that is missing, empty or still open is taken to be in the middle of a save for this long.
#define SLOWEST_SAVE_SECONDS 0.3
enum { FAST_CHECK_MILLISECONDS = 1, SLOW_CHECK_MILLISECONDS = 50 };

// One kind of node serves the three lists.
typedef struct Entry {
    struct Entry *next;
    HostPath path;
    uv_fs_event_t watcher;          // of a folder
    double first_event, last_event; // of a save
    bool looked_whole, reported;
} Entry;

static Entry *roots, *folders, *saves;
static uv_timer_t timer;
static WatchCallback report;

bool path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

// New entries go last, so that saves are reported in their order.
static Entry *find_or_add(Entry **list, const char *path) {
    while (*list && strcmp((*list)->path.text, path) != 0)
        list = &(*list)->next;
    if (!*list && (*list = calloc(1, sizeof **list)))
        snprintf((*list)->path.text, sizeof(*list)->path.text, "%s", path);
    return *list;
}

// Leaves out hidden files and editors' backups.
static bool is_wanted(const char *path) {
    for (const Entry *root = roots; root; root = root->next) {
        if (!path_is_within(path, root->path.text))
            continue;
        const char *rest = path + strlen(root->path.text);
        if (!strstr(rest, "/.") && !strstr(rest, "/#") && path[strlen(path) - 1] != '~')
            return true;
    }
    return false;
}

static bool leads_to_a_root(const char *path) {
    for (const Entry *root = roots; root; root = root->next)
        if (path_is_within(root->path.text, path))
            return true;
    return false;
}

// All zero when nothing is there.
static uv_stat_t status_of(const char *path) {
    uv_fs_t request;
    uv_stat_t status = uv_fs_lstat(timer.loop, &request, path, NULL) == 0 ? request.statbuf : (uv_stat_t){0};
    uv_fs_req_cleanup(&request);
    return status;
}

// A file must look whole twice running, because the last events of its save may still be on their way.
// One that stays open is reported after a while, and again when it is closed.
static bool check_save(Entry *save) {
    bool overdue = system_now() - save->last_event > SLOWEST_SAVE_SECONDS;
    bool closed = !file_is_being_written(save->path.text), whole = closed && status_of(save->path.text).st_size > 0;
    bool finished = (whole && save->looked_whole) || (closed && overdue);
    if (finished || (overdue && !save->reported))
        report(save->path.text, false, save->first_event);
    save->looked_whole = whole;
    save->reported = overdue;
    return finished;
}

static void check_saves(uv_timer_t *handle) {
    bool hurry = false;
    for (Entry **link = &saves, *save; (save = *link);) {
        if (check_save(save)) {
            *link = save->next;
            free(save);
        } else {
            hurry |= !save->reported;
            link = &save->next;
        }
    }
    if (saves) {
        uv_update_time(handle->loop);
        uv_timer_start(handle, check_saves, hurry ? FAST_CHECK_MILLISECONDS : SLOW_CHECK_MILLISECONDS, 0);
    }
}

static void note_save(const char *path) {
    Entry *save = find_or_add(&saves, path);
    save->last_event = system_now();
    if (!save->first_event)
        save->first_event = save->last_event;
    save->looked_whole = save->reported = false;
    uv_timer_start(&timer, check_saves, 0, 0);
}

static void on_event(uv_fs_event_t *watcher, const char *name, int events, int status);

static void watch_folder(const char *path) {
    Entry *folder = find_or_add(&folders, path);
    if (folder->watcher.data)
        return;
    uv_fs_event_init(timer.loop, &folder->watcher);
    folder->watcher.data = folder;
    int status = uv_fs_event_start(&folder->watcher, on_event, path, 0);
    if (status < 0 && status != UV_ENOENT && is_wanted(path))
        fprintf(stderr, "Saves in %s will be missed, since it can't be watched: %s\n", path, uv_strerror(status));
}

static void free_folder(uv_handle_t *watcher) {
    free(watcher->data);
}

// Returns whether there was such a folder.
static bool forget_folder(const char *path) {
    bool found = false;
    for (Entry **link = &folders, *folder; (folder = *link);) {
        if (path_is_within(folder->path.text, path)) {
            *link = folder->next;
            uv_close((uv_handle_t *)&folder->watcher, free_folder);
            found = true;
        } else {
            link = &folder->next;
        }
    }
    return found;
}

// A folder is watched before it is listed, so a file made in between is seen one way or the other.
static void visit(const char *path, double since) {
    if (!is_wanted(path) && !leads_to_a_root(path))
        return;
    uv_stat_t status = status_of(path);
    if (!S_ISDIR(status.st_mode)) {
        if ((double)status.st_ctim.tv_sec + (double)status.st_ctim.tv_nsec / 1e9 > since)
            note_save(path);
        return;
    }
    watch_folder(path);
    uv_fs_t request;
    uv_dirent_t entry;
    if (uv_fs_scandir(timer.loop, &request, path, 0, NULL) >= 0)
        while (uv_fs_scandir_next(&request, &entry) == 0)
            visit(folders_join(path, entry.name).text, since);
    uv_fs_req_cleanup(&request);
}

static void on_event(uv_fs_event_t *watcher, const char *name, int events, int status) {
    const Entry *folder = watcher->data;
    if (status < 0 || !name)
        return;
    HostPath path = folders_join(folder->path.text, name);
    if (!is_wanted(path.text) && !leads_to_a_root(path.text))
        return;
    // Alone, UV_RENAME means that something came or went. A folder of the same name may be a new one.
    bool was_folder = events == UV_RENAME && forget_folder(path.text);
    if (S_ISDIR(status_of(path.text).st_mode)) {
        if (events == UV_RENAME)
            visit(path.text, 0);
    } else if (was_folder) {
        report(path.text, true, system_now());
    } else {
        note_save(path.text);
    }
}

void watch_start(uv_loop_t *loop, WatchCallback saved) {
    uv_timer_init(loop, &timer);
    report = saved;
}

void watch_add(const char *path, double since) {
    if (is_wanted(path))
        return;
    HostPath above = find_or_add(&roots, path)->path;
    // Any folder on the way may be deleted and made again.
    for (char *slash; (slash = strrchr(above.text, '/')) && slash > above.text;) {
        *slash = '\0';
        watch_folder(above.text);
    }
    visit(path, since);
}
