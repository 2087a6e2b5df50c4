#include "host/host.h"

#include "host/audio.h"
#include "host/folders.h"
#include "host/input.h"
#include "host/library.h"
#include "host/options.h"
#include "host/system.h"

#include <stdio.h>

#define MINIMISED_FRAME_SECONDS 0.1
// A longer gap is a dragged window, a breakpoint or a sleeping laptop, and the game doesn't catch up on it.
#define LONGEST_FRAME_SECONDS 0.25

static HostApi api;
static HostPath data_folder, save_folder;
static double last_frame, next_frame;
static bool failed;

static void fail(const char *message) {
    system_alert(message);
    failed = true;
}

static bool find_data(const char *checkout) {
    data_folder = checkout ? folders_resolve(checkout) : folders_data(GAME_NAME);
    if (data_folder.text[0] && folders_resolve(folders_join(data_folder.text, "shaders").text).text[0])
        return true;
    char message[2 * sizeof data_folder];
    snprintf(message, sizeof message, GAME_TITLE " can't find its data: there is no folder shaders/ in %s",
             checkout ? checkout : data_folder.text);
    system_alert(message);
    return false;
}

bool host_start(int count, char **words) {
    HostOptions options = options_parse(count, words);
    system_catch_quit();
    save_folder = folders_saves(GAME_NAME);
    if (!find_data(options.checkout))
        return false;
    api = (HostApi){
        .version = GAME_API_VERSION,
        .size = sizeof api,
        .data_folder = data_folder.text,
        .save_folder = save_folder.text,
        .options = options,
        .gl_function = window_gl_function,
        .key_name = input_key_name,
        .fail = fail,
        .play_sound = audio_play_sound,
        .play_music = audio_play_music,
    };
    WindowState *window = library_open(&api, words);
    if (!window || failed || !window_open(window, &api))
        return false;
    if (!options.mute)
        audio_open(data_folder.text);
    last_frame = next_frame = system_now();
    return true;
}

bool host_frame(void) {
    HostFrame frame = {0};
    window_poll(&frame);
    double now = system_now(), period = frame.width > 0 ? window_frame_seconds() : MINIMISED_FRAME_SECONDS;
    frame.seconds = now - last_frame > LONGEST_FRAME_SECONDS ? period : now - last_frame;
    last_frame = now;
    // Counting from when the frame was due, and not from when the sleep ended, keeps the rate exact.
    next_frame = (now >= next_frame && now < next_frame + period ? next_frame : now) + period;

    library_frame(&frame);
    audio_update(frame.seconds);
    window_follow();
    return !failed && !window_should_close() && !system_asked_to_quit();
}

void host_wait(void) {
    library_wait(next_frame);
}

int host_stop(void) {
    int status = library_close();
    audio_close();
    window_close();
    return failed ? 1 : status;
}
