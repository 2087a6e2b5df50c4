// Headless Chromium, driven through its DevTools pipe, with a folder served on loopback.
#ifndef TESTS_SUPPORT_BROWSER_H
#define TESTS_SUPPORT_BROWSER_H

#include "tests/support/picture.h"
#include "tests/support/window.h"

// Opens a blank page. `option` is one more for Chromium's command line.
void browser_open(const char *folder, const char *option);
// A cmocka teardown.
int browser_close(void **state);

// Sends a DevTools command with these JSON parameters, and waits for its answer.
void browser_command(const char *method, const char *parameters);
// Loads the folder's page, after running a script in it.
void browser_visit(const char *script);
// The expression's value as a string.
const char *browser_evaluate(const char *expression);
#define BROWSER_UNTIL(expression) WINDOW_UNTIL(strcmp(browser_evaluate(expression), "true") == 0)

// `code` is the DOM's name for the key, such as "ArrowRight".
void browser_key(const char *code, bool down);
void browser_click(int x, int y);
Bitmap browser_screenshot(void);

#endif
