#include "host/system.h"

#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 15 }; // with a process that should be ending, and may hang instead

static volatile sig_atomic_t asked_to_quit;
static void (*crash_handler)(void);

double system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void system_sleep_until(double time) {
    double whole, part = modf(time - system_now(), &whole);
    if (whole + part > 0)
        nanosleep(&(struct timespec){(time_t)whole, (long)(part * 1e9)}, NULL);
}

static void on_quit(int number) {
    (void)number;
    if (!asked_to_quit)
        alarm(PATIENCE_SECONDS);
    asked_to_quit = 1;
}

void system_catch_quit(void) {
    struct sigaction action = {.sa_handler = on_quit, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    // A log reader that has gone away must not cost the player's progress.
    signal(SIGPIPE, SIG_IGN);
}

bool system_asked_to_quit(void) {
    return asked_to_quit;
}

// A driver's threads may all crash at once. The first one speaks, and the others wait for it to end the process.
static void on_crash(int number) {
    static atomic_flag crashed = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&crashed))
        pause();
    alarm(PATIENCE_SECONDS);
    crash_handler();
    signal(number, SIG_DFL);
    raise(number);
}

void system_catch_crash(void (*last_words)(void)) {
    static char stack[256 << 10];
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    crash_handler = last_words;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaddset(&action.sa_mask, crashes[i]);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &action, NULL);
}

// Shows the first of three common dialogs that is installed, and doesn't wait for it.
static void show_dialog(const char *message) {
    char *script = "exec </dev/null >/dev/null 2>&1;"
                   "command -v zenity && exec zenity --error --no-markup --text=\"$1\";"
                   "command -v kdialog && exec kdialog --error \"$1\";"
                   "printf %s \"$1\" | xmessage -center -file -";
    posix_spawn(&(pid_t){0}, "/bin/sh", NULL, NULL, (char *[]){"sh", "-c", script, "sh", (char *)message, NULL},
                environ);
}

// A pipe has a script at its other end, except on a desktop, where it may be a launcher that shows nothing.
static bool log_is_read(void) {
    struct stat log;
    return isatty(STDERR_FILENO) ||
           (fstat(STDERR_FILENO, &log) == 0 && S_ISFIFO(log.st_mode) && !getenv("XDG_CURRENT_DESKTOP"));
}

// Only the first alert gets a dialog: it has the cause, and later ones follow from it.
void system_alert(const char *message) {
    static atomic_flag shown = ATOMIC_FLAG_INIT;
    struct iovec line[] = {{(void *)message, strlen(message)}, {"\n", 1}};
    (void)!writev(STDERR_FILENO, line, 2);
    if (!DEVELOPER_BUILD && !log_is_read() && !atomic_flag_test_and_set(&shown))
        show_dialog(message);
}
