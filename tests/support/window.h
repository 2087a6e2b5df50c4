// The game in a real window, on an X server (Xvfb) of this test program's own. Nothing started here outlives it.
//
//     Window *game = WINDOW_OPEN(NOSEDIVE, "--level", "Forest_1");
//     window_wait(game, "ready");
//     window_tap("F1");
//     assert_int_equal(window_quit(game), 0);
//
// Saves go to scratch_path("saves/nosedive"), and sound to OpenAL's silent device. A wait that times out fails the
// test.
#ifndef TESTS_SUPPORT_WINDOW_H
#define TESTS_SUPPORT_WINDOW_H

#include "engine/core/geometry.h"
#include "tests/support/support.h"

enum { SCREEN_WIDTH = 1400, SCREEN_HEIGHT = 900 };

typedef struct Window {
    int pid;
    int pipe;
    char *log;           // all of its stdout and stderr so far
    size_t length, seen; // waits go on from `seen`
} Window;

#define NOSEDIVE (BUILD_FOLDER "/nosedive")
#define WINDOW_OPEN(...) window_start((const char *[]){__VA_ARGS__, NULL})
Window *window_start(const char *const *words);
// Sends SIGTERM, and then does as window_end.
int window_quit(Window *game);
// Waits for the process to end. Returns its exit status, or 128 and the signal that killed it.
int window_end(Window *game);
// A cmocka teardown, which kills what a failed test has left running.
int window_teardown(void **state);

// Returns the next line that starts with these words, skipping others.
char *window_wait(Window *game, const char *start);
// How many lines so far start with these words.
int window_count(Window *game, const char *start);
// Repeats a check until it holds. The braces after it may be empty.
#define WINDOW_UNTIL(condition) for (int tries = 0; !(condition); window_retry(tries++, #condition))
void window_retry(int tries, const char *condition);
void window_sleep(int milliseconds);

// Keys have xdotool's names: "Right", "space", "Escape", "F6".
void window_tap(const char *key);
void window_hold(const char *key, bool down);
// The X window, as xdotool takes it, once there is one.
char *window_id(const Window *game);
char *window_title(const Window *game);
Rect window_bounds(const Window *game);

// A pixel of the screen as 0xRRGGBB, and how many in an area have that colour.
uint32_t screen_pixel(int x, int y);
int screen_count(Rect area, uint32_t color);

#endif
