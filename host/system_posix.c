#include "host/system.h"

#include <math.h>
#include <signal.h>
#include <spawn.h>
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

static void on_crash(int number) {
    alarm(PATIENCE_SECONDS);
    crash_handler();
    raise(number);
}

void system_catch_crash(void (*last_words)(void)) {
    static char stack[256 << 10];
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    crash_handler = last_words;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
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

void system_alert(const char *message) {
    struct iovec line[] = {{(void *)message, strlen(message)}, {"\n", 1}};
    (void)!writev(STDERR_FILENO, line, 2);
    // A player who has double-clicked the game has neither a terminal nor a program that reads its messages.
    struct stat log;
    bool is_read = isatty(STDERR_FILENO) || (fstat(STDERR_FILENO, &log) == 0 && S_ISFIFO(log.st_mode));
    if (!DEVELOPER_BUILD && !is_read)
        show_dialog(message);
}
