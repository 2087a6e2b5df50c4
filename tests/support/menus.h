// A small game, and a player who works its menus with one device, for tests on the fake host.
//
//     FakeHost *host = small_game_start("Forest_1 Chamber_01", (HostOptions){0});
//     choose(host, DEVICE_PAD, "New game");
#ifndef TESTS_SUPPORT_MENUS_H
#define TESTS_SUPPORT_MENUS_H

#include "tests/support/fake_host.h"
#include "tests/support/support.h"
#include "ui/ui.h"

// Writes a world with these levels in this order, and returns its data folder. Each is a bare room with a relic on the
// way to an exit on the right. Its iid is "id-" and its name, and its look is Ruins if the name starts with C.
char *small_game_write(const char *level_names);
FakeHost *small_game_start(const char *level_names, HostOptions options);
// A cmocka set-up.
int forget_saves(void **state);

Shell *shell_of(const FakeHost *host);
const char *level_of(const FakeHost *host);
// The labels on the screen, with a comma between them.
char *menu_labels(const FakeHost *host);

void pad_tap(FakeHost *host, PadCode button);
// Uses the arrows, Enter and Esc, or the d-pad, A, B and Start.
void give(FakeHost *host, Device device, MenuCommand command);
void point_at(FakeHost *host, Device device, const char *label);
void choose(FakeHost *host, Device device, const char *label);
// Runs right until the level changes or the game ends.
void walk_out(FakeHost *host);

#endif
