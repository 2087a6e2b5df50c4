#include "host/live/changes.h"

#include "host/folders.h"
#include "host/live/watch.h"
#include "host/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const source_folders[] = {"game/engine", GAME_FOLDER};
static const char *const data_folders[] = {"shaders", "assets", "levels"};

typedef struct Save {
    HostPath path; // empty for none
    double time;
} Save;

static const char *root, *library;
static uv_loop_t loop;
static uv_thread_t thread;

// Between the two threads.
static struct {
    uv_mutex_t lock;
    uv_cond_t posted;
    uv_async_t doorbell;
    Change *changes, *files_to_watch;
    bool stopping;
} mail;

static struct {
    uv_process_t process;
    uv_pipe_t pipe;
    int open_handles; // 0 between builds
    bool failed;
    char output[4096], discarded[4096];
    size_t length;
    Save waiting, running, finished; // the saves behind three builds
    double finish_time;
} build;

double calendar_now(void) {
    uv_timeval64_t now;
    uv_gettimeofday(&now);
    return (double)now.tv_sec + now.tv_usec / 1e6;
}

static void post(Change **list, ChangeKind kind, double time, const char *text) {
    Change *change = malloc(sizeof *change + strlen(text) + 1);
    *change = (Change){.kind = kind, .time = time};
    memcpy(change->text, text, strlen(text) + 1);
    uv_mutex_lock(&mail.lock);
    while (*list)
        list = &(*list)->next;
    *list = change;
    uv_cond_signal(&mail.posted);
    uv_mutex_unlock(&mail.lock);
}

static Change *take(Change **list) {
    uv_mutex_lock(&mail.lock);
    Change *change = *list;
    if (change)
        *list = change->next;
    uv_mutex_unlock(&mail.lock);
    return change;
}

static void start_build(void);

// A build is over when it has exited and its output has ended. Success shows as a new library file.
static void on_closed(uv_handle_t *handle) {
    (void)handle;
    if (--build.open_handles > 0)
        return;
    build.finished = build.failed ? (Save){0} : build.running;
    build.finish_time = system_now();
    build.running = (Save){0};
    build.output[build.length] = '\0';
    if (build.waiting.path.text[0])
        start_build();
    else if (build.failed)
        post(&mail.changes, CHANGE_FAILED_BUILD, 0, build.length ? build.output : "it was interrupted");
}

static void on_build_exit(uv_process_t *process, int64_t status, int signal) {
    build.failed = status != 0 || signal != 0;
    uv_close((uv_handle_t *)process, on_closed);
}

static void give_room(uv_handle_t *pipe, size_t wished, uv_buf_t *room) {
    (void)pipe, (void)wished;
    unsigned left = (unsigned)(sizeof build.output - 1 - build.length);
    *room =
        left ? uv_buf_init(build.output + build.length, left) : uv_buf_init(build.discarded, sizeof build.discarded);
}

static void on_output(uv_stream_t *pipe, ssize_t count, const uv_buf_t *room) {
    if (count < 0)
        uv_close((uv_handle_t *)pipe, on_closed);
    else if (room->base != build.discarded)
        build.length += (size_t)count;
}

static void start_build(void) {
    build.running = build.waiting;
    build.waiting = (Save){0};
    build.length = 0;
    build.open_handles = 2;
    uv_pipe_init(&loop, &build.pipe, 0);
    char *command[] = {"sh", LIVE_BUILD_SCRIPT, LIVE_BUILD_SETTINGS, (char *)root, (char *)library, NULL};
    uv_stdio_container_t streams[3] = {[2] = {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {(uv_stream_t *)&build.pipe}}};
    uv_process_options_t options = {
        .exit_cb = on_build_exit, .file = command[0], .args = command, .stdio_count = 3, .stdio = streams};
    int status = uv_spawn(&loop, &build.process, &options);
    if (status == 0) {
        uv_read_start((uv_stream_t *)&build.pipe, give_room, on_output);
        return;
    }
    build.length = (size_t)snprintf(build.output, sizeof build.output, "%s: %s", command[0], uv_strerror(status));
    on_build_exit(&build.process, status, 0);
    uv_close((uv_handle_t *)&build.pipe, on_closed);
}

static bool is_in_source_folder(const char *path) {
    for (size_t i = 0; i < sizeof source_folders / sizeof *source_folders; i++)
        if (path_is_within(path, folders_join(root, source_folders[i]).text))
            return true;
    return false;
}

// A new library shows just before or just after the end of its build. Any other was built elsewhere.
static void report_library(double time) {
    Save *save = build.finished.path.text[0] && time < build.finish_time + 0.1 ? &build.finished : &build.running;
    bool built_here = save->path.text[0];
    post(&mail.changes, CHANGE_LIBRARY, built_here ? save->time : time, built_here ? save->path.text : library);
    *save = (Save){0};
}

static void on_saved(const char *path, bool is_folder, double time) {
    const char *extension = strrchr(path, '.');
    bool is_code = extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0);
    if (strcmp(path, library) == 0) {
        report_library(time);
    } else if ((is_code || is_folder) && is_in_source_folder(path)) {
        snprintf(build.waiting.path.text, sizeof build.waiting.path.text, "%s", path);
        build.waiting.time = time;
        if (!build.open_handles)
            start_build();
    } else if (!is_folder) {
        post(&mail.changes, CHANGE_DATA, time, path);
    }
}

static void on_doorbell(uv_async_t *doorbell) {
    (void)doorbell;
    for (Change *file; (file = take(&mail.files_to_watch)); free(file))
        watch_add(file->text, file->time);
    uv_mutex_lock(&mail.lock);
    if (mail.stopping)
        uv_stop(&loop);
    uv_mutex_unlock(&mail.lock);
}

static void run_loop(void *unused) {
    (void)unused;
    uv_run(&loop, UV_RUN_DEFAULT);
}

void changes_start(const char *checkout, const char *library_path, double since) {
    root = checkout;
    library = library_path;
    uv_loop_init(&loop);
    uv_mutex_init(&mail.lock);
    uv_cond_init(&mail.posted);
    uv_async_init(&loop, &mail.doorbell, on_doorbell);
    watch_start(&loop, on_saved);
    watch_add(library, since);
    for (size_t i = 0; i < sizeof data_folders / sizeof *data_folders; i++)
        watch_add(folders_join(root, data_folders[i]).text, since);
    for (size_t i = 0; i < sizeof source_folders / sizeof *source_folders; i++)
        watch_add(folders_join(root, source_folders[i]).text, since);
    if (!folders_resolve(library).text[0])
        on_saved(folders_join(root, GAME_FOLDER).text, true, system_now());
    uv_thread_create(&thread, run_loop, NULL);
}

void changes_stop(void) {
    uv_mutex_lock(&mail.lock);
    mail.stopping = true;
    uv_mutex_unlock(&mail.lock);
    uv_async_send(&mail.doorbell);
    uv_thread_join(&thread);
}

void changes_watch(const char *path) {
    post(&mail.files_to_watch, CHANGE_DATA, calendar_now(), path);
    uv_async_send(&mail.doorbell);
}

Change *changes_take(void) {
    return take(&mail.changes);
}

void changes_wait(double time) {
    uv_mutex_lock(&mail.lock);
    for (double left; !mail.changes && (left = time - system_now()) > 0;)
        uv_cond_timedwait(&mail.posted, &mail.lock, (uint64_t)(left * 1e9));
    uv_mutex_unlock(&mail.lock);
}
