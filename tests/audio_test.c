// Captures what would reach the speakers, through OpenAL Soft's loopback device. Samples differ between its versions,
// so these tests look at onsets, lengths, pitches and levels.
#define AL_ALEXT_PROTOTYPES
#include "engine/core/file.h"
#include "host/audio.h"
#include "tests/support/menus.h"

#include <AL/alext.h>
#include <math.h>
#include <string.h>

enum { RATE = 48000, TICK = RATE / TICKS_PER_SECOND, CAPTURE_TICKS = 80 * TICKS_PER_SECOND };

static ALCdevice *speakers;
static float heard[CAPTURE_TICKS * TICK][2];
static int ticks_heard;

static void copy_data(const char *folder) {
    char *names = list_folder(path_join(SOURCE_FOLDER, folder).text);
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        Arena arena = {0};
        Error error;
        size_t size;
        const char *file = format_text("%s/%s", folder, name), *copy = scratch_path(format_text("data/%s", file));
        if (file_exists(copy))
            return;
        const char *bytes = file_read(path_join(SOURCE_FOLDER, file).text, SIZE_MAX, &arena, &size, &error);
        assert_true(bytes && file_write(copy, bytes, size, &error));
        arena_release(&arena);
    }
}

static int open_speakers(void **state) {
    const ALCint format[] = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, RATE, 0};
    speakers = alcLoopbackOpenDeviceSOFT(NULL);
    alcMakeContextCurrent(alcCreateContext(speakers, format));
    ticks_heard = 0;
    audio_open(scratch_path("data"));
    copy_data("assets/music");
    copy_data("assets/sounds");
    return forget_saves(state);
}

static int close_speakers(void **state) {
    (void)state;
    int failed = alGetError() != AL_NO_ERROR;
    audio_close();
    return failed;
}

static void listen_without_updates(int ticks) {
    alcRenderSamplesSOFT(speakers, heard[ticks_heard * TICK], ticks * TICK);
    ticks_heard += ticks;
}

// Runs the game too, if there is one. Returns the first of these ticks.
static int listen_for(int ticks, FakeHost *host) {
    for (int i = 0; i < ticks; i++) {
        if (host)
            fake_host_run(host, 1);
        audio_update(1.0 / TICKS_PER_SECOND);
        listen_without_updates(1);
    }
    return ticks_heard - ticks;
}

static double side_level(int tick, int ticks, int side) {
    double sum = 0;
    for (int i = tick * TICK; i < (tick + ticks) * TICK; i++)
        sum += heard[i][side] * heard[i][side];
    return sqrt(sum / (ticks * TICK));
}

static double level(int tick, int ticks) {
    return hypot(side_level(tick, ticks, 0), side_level(tick, ticks, 1));
}

static bool silent(int tick, int ticks) {
    return level(tick, ticks) < 1e-5;
}

static int hertz(int tick, int ticks) {
    int rises = 0;
    for (int i = tick * TICK + 1; i < (tick + ticks) * TICK; i++)
        rises += heard[i - 1][0] < 0 && heard[i][0] >= 0;
    return rises * TICKS_PER_SECOND / ticks;
}

// Half a second of a sine.
static char *write_tone(const char *name, int frequency) {
    struct {
        char header[44];
        int16_t samples[RATE / 2];
    } file = {"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x80\xbb\0\0\0\x77\1\0\2\0\x10\0data\x80\xbb\0", {0}};
    for (int i = 0; i < RATE / 2; i++)
        file.samples[i] = (int16_t)(16000 * sin(2 * M_PI * frequency * i / RATE));
    char *path = scratch_path(format_text("data/%s", name));
    Error error;
    assert_true(file_write(path, &file, sizeof file, &error));
    return path;
}

static void an_effect_has_its_onset_length_pitch_gain_and_side(void **state) {
    (void)state;
    write_tone("tone.wav", 600);
    assert_true(silent(listen_for(5, NULL), 5));
    audio_play_sound("tone.wav", 1, 1, 0);
    int plain = listen_for(40, NULL);
    assert_true(!silent(plain, 1) && !silent(plain + 29, 1) && silent(plain + 32, 8));
    assert_in_range(hertz(plain + 1, 20), 594, 606);

    audio_play_sound("tone.wav", 0.5f, 2, 0);
    int high = listen_for(20, NULL);
    assert_true(silent(high + 17, 3));
    assert_in_range(hertz(high + 1, 10), 1188, 1212);
    assert_float_equal(level(high + 2, 10) / level(plain + 2, 10), 0.5, 0.05);

    audio_play_sound("tone.wav", 1, 1, -0.6f);
    int left = listen_for(20, NULL);
    assert_true(side_level(left, 20, 0) > 1.3 * side_level(left, 20, 1));
}

static void a_changed_effect_is_reloaded_and_a_bad_one_is_refused(void **state) {
    (void)state;
    char problem[2048];
    write_tone("tone.wav", 600);
    audio_play_sound("tone.wav", 1, 1, 0);
    listen_for(2, NULL);
    assert_int_equal(audio_reload(write_tone("tone.wav", 900), problem, sizeof problem), AUDIO_RELOADED);
    assert_int_equal(audio_reload(scratch_file("data/tone.wav", "RIFF"), problem, sizeof problem), AUDIO_REFUSED);
    assert_contains(problem, "tone.wav: this is not a WAV file");
    assert_int_equal(audio_reload(scratch_file("data/a.ogg", "OggS"), problem, sizeof problem), AUDIO_REFUSED);
    assert_int_equal(audio_reload(scratch_file("data/a.png", ""), problem, sizeof problem), AUDIO_NOT_A_SOUND);
    audio_play_sound("missing.wav", 1, 1, 0);
    audio_play_music("a.ogg", 1);
    audio_play_sound("tone.wav", 1, 1, 0);
    assert_in_range(hertz(listen_for(25, NULL) + 2, 20), 891, 909);
}

static void music_loops_without_a_gap_and_rides_out_a_stall(void **state) {
    (void)state;
    audio_play_music("assets/music/forest.ogg", 1);
    listen_for(200, NULL);
    listen_without_updates(90);
    listen_for(72 * TICKS_PER_SECOND, NULL);
    for (int tick = 150; tick < ticks_heard; tick++)
        assert_true(level(tick, 1) > 0.005);

    listen_without_updates(150);
    assert_true(silent(ticks_heard - 1, 1));
    assert_false(silent(listen_for(2, NULL), 2));
}

static void music_cross_fades_and_fades_out(void **state) {
    (void)state;
    const char *names[] = {"assets/music/forest.ogg", "assets/music/ruins.ogg", "assets/music/halls.ogg",
                           "assets/music/sanctum.ogg"};
    audio_play_music(names[0], 1);
    listen_for(240, NULL);
    assert_true(level(0, 10) < level(180, 60) / 5);
    audio_play_music(names[1], 1);
    for (int tick = listen_for(180, NULL); tick < ticks_heard; tick += 30)
        assert_in_range(100 * level(tick, 30) / level(180, 60), 40, 250);
    for (int i = 0; i < 20; i++) {
        audio_play_music(names[i % 4], 1);
        assert_false(silent(listen_for(5, NULL), 5));
    }
    audio_play_music(NULL, 1);
    int fade = listen_for(170, NULL);
    assert_true(!silent(fade, 10) && silent(fade + 160, 10));
}

// How well the loudness over time, from this tick, matches that of a shipped effect: 1 at best.
static double likeness(int tick, const char *name) {
    audio_play_sound(format_text("assets/sounds/%s.wav", name), 1, 1, 0);
    int model = listen_for(60, NULL);
    double both = 0;
    for (int i = 0; i < 24; i++)
        both += level(tick + i, 1) * level(model + i, 1);
    return both / (24 * level(tick, 24) * level(model, 24));
}

static void the_game_sniffs_aloud_on_the_tick_of_the_press(void **state) {
    (void)state;
    FakeHost *host = small_game_start("Forest_1", (HostOptions){.level = "Forest_1"});
    host->api.play_sound = audio_play_sound;
    assert_true(silent(listen_for(30, host), 30));
    fake_host_key(host, 'X', true);
    int press = listen_for(60, host);
    assert_false(silent(press, 1));
    assert_true(likeness(press, "sniff") > 0.93);
    assert_true(likeness(press, "sneeze") < 0.8 && likeness(press, "jump") < 0.8);

    shell_of(host)->settings.values[SETTING_EFFECTS] = 0;
    fake_host_key(host, ' ', true);
    assert_true(silent(listen_for(60, host), 60));
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_effect_has_its_onset_length_pitch_gain_and_side, open_speakers,
                                        close_speakers),
        cmocka_unit_test_setup_teardown(a_changed_effect_is_reloaded_and_a_bad_one_is_refused, open_speakers,
                                        close_speakers),
        cmocka_unit_test_setup_teardown(music_loops_without_a_gap_and_rides_out_a_stall, open_speakers, close_speakers),
        cmocka_unit_test_setup_teardown(music_cross_fades_and_fades_out, open_speakers, close_speakers),
        cmocka_unit_test_setup_teardown(the_game_sniffs_aloud_on_the_tick_of_the_press, open_speakers, close_speakers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
