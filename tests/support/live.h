// A scratch copy of the checkout for the real host to run from, so that a test can save files as a developer would.
// Its folder's name has a space and an accent in it. Files are named from that folder.
#ifndef TESTS_SUPPORT_LIVE_H
#define TESTS_SUPPORT_LIVE_H

#include "tests/support/window.h"

#include <cjson/cJSON.h>

// A cmocka setup. It copies the checkout afresh and builds its library.
int live_setup(void **state);
#define LIVE_TEST(test) cmocka_unit_test_setup_teardown(test, live_setup, window_teardown)

#define LIVE_LIBRARY "build/live/game.so"
char *live_path(const char *file);
Output live_build(void);
#define LIVE_SHADER "shaders/sprite.frag"

// Starts Forest_1 in a 640x360 window. The words are further options. live_play also waits for `ready`.
#define LIVE_COMMAND \
    NOSEDIVE, "--checkout", live_path(""), "--state-out", scratch_path("state.json"), "--window", "640x360"
#define LIVE_OPEN(...) WINDOW_OPEN(LIVE_COMMAND, __VA_ARGS__)
Window *live_play(void);
// Quits, and returns the state that the game wrote.
const cJSON *live_finish(Window *game);
// A number in that state, by a path such as "player.x" or "entities.2.age".
double live_number(const cJSON *state, const char *path);
const cJSON *live_value(const cJSON *state, const char *path);

typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

Bytes live_read(const char *file);
// These write in place.
void live_write(const char *file, Bytes bytes);
void live_save(const char *file, const char *text);
void live_edit(const char *file, const char *old, const char *replacement);
// Writes the original file with a line of code at the top of a function. Returns "file:line" of that line.
char *live_inject_into(const char *file, const char *function, const char *code);
char *live_inject(const char *code); // into sim_tick
// Code to inject, which logs the tick and a hash of the state.
#define TELL_STATE \
    "fprintf(stderr, \"state %u %llx\\n\", state->tick, (unsigned long long)hash_bytes(0, state, sizeof *state));"
// Writes the original state.h with more types before GameState, and more fields at its start.
void live_add_state(const char *types, const char *fields);
// Gives a constant of tuning.h another value.
void live_tune(const char *name, int value);

// Has the running game do this once in a tick, and waits until it has. The code may use `state` and stdio.h.
void live_run(Window *game, const char *code);
// Whether the engine's panel for faults and errors is over the picture.
bool live_shows_panel(Rect window);

#endif
