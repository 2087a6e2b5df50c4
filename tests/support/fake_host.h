// Runs the real library through host/game_api.h without a window, on a clock and input that the test sets.
//
//     FakeHost *host = fake_host_start((HostOptions){.level = "Forest_1"}, WITHOUT_GL);
//     fake_host_key(host, KEY_RIGHT, true);
//     fake_host_run(host, 60);
//     assert_int_equal(fake_host_stop(host), 0);
//
// Saves go to scratch_path("saves"). Sounds go nowhere unless the test sets `api.play_sound`.
#ifndef TESTS_SUPPORT_FAKE_HOST_H
#define TESTS_SUPPORT_FAKE_HOST_H

#include "engine/core/keys.h"
#include "engine/memory.h"
#include "sim/state.h"

typedef struct FakeHost {
    HostApi api;
    HostWindow window;
    HostFrame frame; // the next one; its input may be set directly
    Memory *memory;
    GameState *state;
} FakeHost;

typedef enum FakeGl { WITHOUT_GL, WITH_GL } FakeGl;

// Only the table, for a library that the test loads itself.
HostApi fake_host_api(HostWindow *window);

// fake_host_start is the next two, for a load that must succeed.
FakeHost *fake_host_start(HostOptions options, FakeGl gl);
FakeHost *fake_host_new(HostOptions options, FakeGl gl);
bool fake_host_load(FakeHost *host, GameLoad reason, Error *error);
// Returns the exit status, and frees the host.
int fake_host_stop(FakeHost *host);

void fake_host_frame(FakeHost *host, double seconds);
// Frames of one tick each.
void fake_host_run(FakeHost *host, int frames);
// Runs a frame as after a crash in this kind of code. Setting `frame.fault` to NULL mends it.
void fake_host_fault(FakeHost *host, Running running);

void fake_host_key(FakeHost *host, int key, bool down);
// These two press and release, and run one frame. The point is in the 640x360 picture.
void fake_host_tap(FakeHost *host, int key);
void fake_host_click(FakeHost *host, Point point);

#endif
