// Windows programs under Wine, on the X server of window.h, with a C: drive of this test program's own.
#ifndef TESTS_SUPPORT_WINE_H
#define TESTS_SUPPORT_WINE_H

#include "tests/support/window.h"

// A cmocka group's setup and teardown. The second ends every Windows program.
int wine_setup(void **state);
int wine_teardown(void **state);

// For scratch_path. The user's name has an accent.
#define WINE_APPDATA "wine/drive_c/users/Zoë/AppData/Roaming"

// The path as Windows programs spell it.
char *wine_path(const char *path);
// Runs a program to its end, however long it is silent. The log has Unix line ends.
#define WINE_RUN(...) wine_run((const char *[]){"wine", __VA_ARGS__, NULL})
Output wine_run(const char *const *words);
// The X window with exactly this title, once one is shown. It is given the keyboard.
char *wine_window(const char *title);
// Closes the window that has the keyboard, as a player would, and returns the program's exit status.
int wine_close(Window *program);

#endif
