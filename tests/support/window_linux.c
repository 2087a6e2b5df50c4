#include "tests/support/window.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 60000, RETRY_MILLISECONDS = 20, LOG_LIMIT = 1 << 20, WINDOW_LIMIT = 256 };
// The words of an XWD file's header that say where its pixels begin.
enum { XWD_HEADER_SIZE = 0, XWD_COLOR_COUNT = 19, XWD_COLOR_SIZE = 12 };

static Window windows[WINDOW_LIMIT], *server;
static int window_total;
static const unsigned char *pixels;

static Window *spawn(const char *const *words, int death_signal) {
    int ends[2];
    assert_true(window_total < WINDOW_LIMIT);
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    pid_t pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, death_signal);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(127);
    }
    close(ends[1]);
    windows[window_total] = (Window){pid, ends[0], calloc(1, LOG_LIMIT), 0, 0};
    return &windows[window_total++];
}

static bool read_more(Window *game, int milliseconds) {
    if (poll(&(struct pollfd){game->pipe, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    ssize_t count = read(game->pipe, game->log + game->length, LOG_LIMIT - 1 - game->length);
    game->length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

static void stop_server(void) {
    window_teardown(NULL);
    window_quit(server);
}

static void start_server(void) {
    const char *size = format_text("%dx%dx24", SCREEN_WIDTH, SCREEN_HEIGHT), *folder = scratch_path("");
    const char *words[] = {"Xvfb",   "-displayfd", "1",         "-screen", "0",        size,
                           "-fbdir", folder,       "-nolisten", "tcp",     "-noreset", NULL};
    server = spawn(words, SIGTERM);
    atexit(stop_server);
    const char *line;
    do
        line = window_wait(server, "");
    while (line[0] < '0' || line[0] > '9');
    setenv("DISPLAY", format_text(":%s", line), true);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_DATA_HOME", scratch_path("saves"), true);
    setenv("ALSOFT_DRIVERS", "null", false);

    int file = open(scratch_path("Xvfb_screen0"), O_RDONLY);
    const uint32_t *header = mmap(NULL, (size_t)lseek(file, 0, SEEK_END), PROT_READ, MAP_SHARED, file, 0);
    assert_ptr_not_equal(header, MAP_FAILED);
    close(file);
    pixels = (const unsigned char *)header + ntohl(header[XWD_HEADER_SIZE]) +
             ntohl(header[XWD_COLOR_COUNT]) * XWD_COLOR_SIZE;
}

Window *window_start(const char *const *words) {
    if (!server)
        start_server();
    return spawn(words, SIGKILL);
}

int window_quit(Window *game) {
    kill(game->pid, SIGTERM);
    return window_end(game);
}

int window_end(Window *game) {
    int status;
    WINDOW_UNTIL(waitpid(game->pid, &status, WNOHANG) == game->pid) {
        window_count(game, "");
    }
    window_count(game, "");
    close(game->pipe);
    game->pid = 0;
    game->pipe = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int window_teardown(void **state) {
    (void)state;
    for (Window *game = windows; game < windows + window_total; game++)
        if (game->pid && game != server) {
            kill(game->pid, SIGKILL);
            window_end(game);
            print_message("%s", game->log);
        }
    return 0;
}

char *window_wait(Window *game, const char *start) {
    for (;;) {
        const char *line = game->log + game->seen, *end = strchr(line, '\n');
        if (end) {
            game->seen += (size_t)(end + 1 - line);
            if (strncmp(line, start, strlen(start)) == 0)
                return format_text("%.*s", (int)(end - line), line);
        } else if (!read_more(game, PATIENCE_MILLISECONDS)) {
            fail_msg("no further line starts with \"%s\" in:\n%s", start, game->log);
        }
    }
}

int window_count(Window *game, const char *start) {
    while (read_more(game, 0))
        continue;
    int count = 0;
    for (const char *line = game->log, *end; (end = strchr(line, '\n')); line = end + 1)
        count += strncmp(line, start, strlen(start)) == 0;
    return count;
}

void window_retry(int tries, const char *condition) {
    if (tries * RETRY_MILLISECONDS > PATIENCE_MILLISECONDS)
        fail_msg("this never came true: %s", condition);
    window_sleep(RETRY_MILLISECONDS);
}

void window_sleep(int milliseconds) {
    poll(NULL, 0, milliseconds);
}

void window_tap(const char *key) {
    assert_int_equal(RUN("xdotool", "key", key).status, 0);
}

void window_hold(const char *key, bool down) {
    assert_int_equal(RUN("xdotool", down ? "keydown" : "keyup", key).status, 0);
}

char *window_id(const Window *game) {
    Output found;
    WINDOW_UNTIL(
        (found = RUN("xdotool", "search", "--all", "--pid", format_text("%d", game->pid), "--name", ".")).status == 0) {
    }
    return format_text("%.*s", (int)strcspn(found.out, "\n"), found.out);
}

char *window_title(const Window *game) {
    const char *title = RUN("xdotool", "getwindowname", window_id(game)).out;
    return format_text("%.*s", (int)strcspn(title, "\n"), title);
}

static int number_after(const char *text, const char *label) {
    assert_contains(text, label);
    return (int)strtol(strstr(text, label) + strlen(label), NULL, 10);
}

Rect window_bounds(const Window *game) {
    const char *text = RUN("xdotool", "getwindowgeometry", "--shell", window_id(game)).out;
    return (Rect){number_after(text, "\nX="), number_after(text, "\nY="), number_after(text, "WIDTH="),
                  number_after(text, "HEIGHT=")};
}

uint32_t screen_pixel(int x, int y) {
    uint32_t pixel;
    memcpy(&pixel, pixels + sizeof pixel * (size_t)(y * SCREEN_WIDTH + x), sizeof pixel);
    return pixel & 0xffffff;
}

int screen_count(Rect area, uint32_t color) {
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++)
        count += screen_pixel(area.x + i % area.w, area.y + i / area.w) == color;
    return count;
}
