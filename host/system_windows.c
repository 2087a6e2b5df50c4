#include "host/system.h"

#include <io.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATIENCE_MILLISECONDS = 15000 }; // with a process that should be ending, and may hang instead
enum { ABORT_STATUS = 3 };

static volatile bool asked_to_quit;
static void (*crash_handler)(void);
static char alerts[4096];

// For a player who has double-clicked the game. The box waits until the end, when no full screen is in its way.
static void show_alerts(void) {
    HANDLE log = (HANDLE)_get_osfhandle(fileno(stderr));
    bool is_read = GetConsoleMode(log, &(DWORD){0}) || GetFileType(log) == FILE_TYPE_PIPE;
    if (alerts[0] && !DEVELOPER_BUILD && !is_read)
        MessageBoxA(NULL, alerts, GAME_TITLE, MB_ICONERROR | MB_TOPMOST | MB_SETFOREGROUND);
}

static void send_to_console(FILE *stream) {
    if (fileno(stream) < 0 || _get_osfhandle(fileno(stream)) < 0)
        freopen("CONOUT$", "w", stream);
}

__attribute__((constructor)) static void prepare_process(void) {
    // A program that opens no console isn't given its parent's either, where --help is to be read.
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        send_to_console(stdout);
        send_to_console(stderr);
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    timeBeginPeriod(1); // waits are otherwise rounded to 16 ms
    atexit(show_alerts);
}

double system_now(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

void system_sleep_until(double time) {
    double left = time - system_now();
    if (left > 0)
        Sleep((DWORD)ceil(left * 1e3));
}

// This gets a thread of its own, and the process ends when it returns.
static BOOL WINAPI on_quit(DWORD event) {
    (void)event;
    asked_to_quit = true;
    Sleep(PATIENCE_MILLISECONDS);
    return FALSE;
}

void system_catch_quit(void) {
    SetConsoleCtrlHandler(on_quit, TRUE);
}

bool system_asked_to_quit(void) {
    return asked_to_quit;
}

static DWORD WINAPI say_last_words(void *unused) {
    (void)unused;
    crash_handler();
    return 0;
}

static void end_after_crash(DWORD status) {
    SetUnhandledExceptionFilter(NULL);
    // Another thread has a whole stack, which this one may have used up.
    WaitForSingleObject(CreateThread(NULL, 0, say_last_words, NULL, 0, NULL), PATIENCE_MILLISECONDS);
    show_alerts();
    TerminateProcess(GetCurrentProcess(), status);
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *exception) {
    end_after_crash(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    (void)number;
    end_after_crash(ABORT_STATUS);
}

void system_catch_crash(void (*last_words)(void)) {
    crash_handler = last_words;
    SetThreadStackGuarantee(&(ULONG){256 << 10}); // for the message box
    SetUnhandledExceptionFilter(on_crash);
    signal(SIGABRT, on_abort);
}

void system_alert(const char *message) {
    size_t used = strlen(alerts);
    snprintf(alerts + used, sizeof alerts - used, "%s\n", message);
    write(fileno(stderr), alerts + used, (unsigned)strlen(alerts + used));
}
