// The developer build's library: changes go in between two frames, and each event becomes a line on stderr.
#include "host/library.h"

#include "host/audio.h"
#include "host/live/changes.h"
#include "host/live/keeper.h"
#include "host/live/watch.h"
#include "host/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILES_PER_FRAME = 32, LINE_LIMIT = 2 * FILES_PER_FRAME, LINE_SIZE = 2048 };
// A frame may hold no tick, so the game must last this long before it is said to run again.
#define PROBATION_SECONDS 0.05

static const char *root;
static HostPath library_path;
static Kept *kept;
static char build_error[4096];
static double data_saved; // when the newest data file was

// Data files that the library has yet to see.
static Change *files[FILES_PER_FRAME];
static int file_count;

// Printed once the frame has been presented. A reload's line ends with the time since its save.
static struct Line {
    char text[LINE_SIZE];
    double saved;
} lines[LINE_LIMIT];
static int line_count;

static bool awaiting_resume;
static double seconds_survived;

static const char *from_root(const char *path) {
    return path_is_within(path, root) && path[strlen(root)] ? path + strlen(root) + 1 : path;
}

__attribute__((format(printf, 2, 3))) static void add_line(double saved, const char *format, ...) {
    if (line_count == LINE_LIMIT)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lines[line_count].text, LINE_SIZE, format, arguments);
    va_end(arguments);
    lines[line_count++].saved = saved;
}

// New data may be what a fault was waiting for.
static void announce(const char *line) {
    bool is_reload = strncmp(line, "reload ", strlen("reload ")) == 0;
    if (is_reload && kept->health == HEALTH_STOPPED)
        kept->health = HEALTH_RUNNING;
    add_line(is_reload ? data_saved : 0, "%s", line);
}

static void refuse_library(const char *cause) {
    snprintf(build_error, sizeof build_error, "%s: %s", from_root(library_path.text), cause);
    add_line(0, "error library %s", build_error);
}

static void take_library(const char *saved_file, double saved) {
    const char *refusal;
    if (keeper_replace(library_path.text, &refusal)) {
        build_error[0] = '\0';
        if (saved_file)
            add_line(saved, "reload code %s", from_root(saved_file));
    } else if (refusal) {
        refuse_library(refusal);
    }
}

// Keeps the lines that name an error, once each: a bad header is reported by every file that includes it.
static void take_failed_build(char *output) {
    size_t length = 0;
    build_error[0] = '\0';
    bool names_errors = strstr(output, "error: ");
    for (char *line = strtok(output, "\r\n"); line && length < sizeof build_error; line = strtok(NULL, "\r\n"))
        if ((!names_errors || strstr(line, "error: ")) && !strstr(build_error, line))
            length += (size_t)snprintf(build_error + length, sizeof build_error - length, length ? "\n%s" : "%s", line);
    add_line(0, "error build %.*s", (int)strcspn(build_error, "\n"), build_error);
}

// Returns whether the file is a sound. Those are the host's to load.
static bool take_sound(const Change *change) {
    char problem[LINE_SIZE];
    AudioReload result = audio_reload(change->text, problem, sizeof problem);
    if (result == AUDIO_RELOADED)
        add_line(change->time, "reload asset %s", from_root(change->text));
    if (result == AUDIO_REFUSED)
        add_line(0, "error asset %s", from_root(problem));
    return result != AUDIO_NOT_A_SOUND;
}

static void take_changes(void) {
    Change *change;
    while (file_count < FILES_PER_FRAME && line_count < FILES_PER_FRAME && (change = changes_take())) {
        kept->last_change = calendar_now();
        if (change->kind == CHANGE_LIBRARY) {
            take_library(change->text, change->time);
        } else if (change->kind == CHANGE_FAILED_BUILD) {
            take_failed_build(change->text);
        } else if (!take_sound(change)) {
            data_saved = change->time;
            files[file_count++] = change;
            continue;
        }
        free(change);
    }
}

static void follow_health(double seconds, bool drawn) {
    seconds_survived = kept->health == HEALTH_RUNNING && drawn ? seconds_survived + seconds : 0;
    if (kept->fault_is_news)
        add_line(0, "fault %s", kept->fault);
    kept->fault_is_news = false;
    awaiting_resume |= kept->health != HEALTH_RUNNING;
    if (awaiting_resume && seconds_survived - seconds > PROBATION_SECONDS) {
        awaiting_resume = false;
        add_line(0, "resume");
    }
}

static void print_lines(bool presented) {
    // The title is the one place for a message when there is no code to draw it.
    window_set_message(build_error[0] ? build_error : kept->health != HEALTH_RUNNING ? kept->fault : NULL);
    if (presented && !kept->presented)
        fputs("ready\n", stderr);
    kept->presented |= presented;
    for (const struct Line *line = lines; line < lines + line_count; line++)
        if (line->saved)
            fprintf(stderr, "%s %.0f ms\n", line->text, (system_now() - line->saved) * 1e3);
        else
            fprintf(stderr, "%s\n", line->text);
    line_count = 0;
}

WindowState *library_open(HostApi *host, char **words) {
    root = host->data_folder;
    library_path = host->options.checkout ? folders_join(root, "build/live/" GAME_LIBRARY)
                                          : folders_join(folders_executable().text, GAME_LIBRARY);
    kept = keeper_start(host, words);
    if (!kept) {
        perror("the game's memory");
        return NULL;
    }
    host->window = &kept->window.wanted;
    host->announce = announce;
    host->watch_file = changes_watch;
    host->set_loading = guard_set_loading;
    host->fence = guard_fence;
    bool restarted = kept->last_change > 0;
    if (!restarted) {
        kept->window.wanted = (HostWindow){.fullscreen = host->options.fullscreen, .vsync = true};
        kept->last_change = calendar_now();
    }
    changes_start(root, library_path.text, kept->last_change);
    if (restarted)
        keeper_restore();
    else
        take_library(NULL, 0);
    if (kept->loader_crashed)
        refuse_library("it crashed the system's loader");
    kept->loader_crashed = false;
    return &kept->window;
}

void library_frame(HostFrame *frame) {
    take_changes();
    static const char *paths[FILES_PER_FRAME];
    for (int i = 0; i < file_count; i++)
        paths[i] = files[i]->text;
    frame->changed_files = paths;
    frame->changed_count = file_count;
    frame->build_error = build_error[0] ? build_error : NULL;
    bool drawn = keeper_frame(frame);
    while (file_count > 0)
        free(files[--file_count]);
    follow_health(frame->seconds, drawn);
    print_lines(drawn && frame->width > 0);
}

void library_wait(double time) {
    changes_wait(time);
}

int library_close(void) {
    changes_stop();
    return keeper_stop();
}
