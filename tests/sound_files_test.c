// The effects and the music as they are shipped: peaks, ends, seams, loudness and size.
#include "engine/core/file.h"
#include "engine/core/geometry.h"
#include "host/wav.h"
#include "tests/support/support.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

enum { PEAK_LIMIT = 29200, QUIET = 330, SIZE_LIMIT = 4000000 }; // -1 dB and -40 dB

static int peak(const int16_t *samples, int count) {
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = int_max(highest, abs(samples[i]));
    return highest;
}

static double decibels(const int16_t *samples, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += samples[i] * samples[i];
    return 10 * log10(sum / count / 32768 / 32768);
}

static void check_effect(const uint8_t *bytes, size_t size) {
    Wav wav;
    assert_null(wav_decode(&wav, bytes, size));
    assert_in_range(peak(wav.samples, wav.count), 5 * QUIET, PEAK_LIMIT);
    assert_in_range(abs(wav.samples[0]), 0, QUIET);
    assert_in_range(abs(wav.samples[wav.count - 1]), 0, QUIET);
    free(wav.samples);
}

// How far a frame lies from the line through the two before it. A click is a sudden large one.
static int kink(const int16_t *samples, int frames, int frame, int channel) {
    int values[3];
    for (int i = 0; i < 3; i++)
        values[i] = samples[floor_mod(frame - i, frames) * 2 + channel];
    return abs(values[0] - 2 * values[1] + values[2]);
}

static void check_music(const uint8_t *bytes, size_t size) {
    int channels, rate;
    int16_t *samples;
    int frames = stb_vorbis_decode_memory(bytes, (int)size, &channels, &rate, &samples);
    assert_int_equal(channels, 2);
    assert_true(frames >= 60 * rate);
    assert_in_range(peak(samples, frames * 2), QUIET, PEAK_LIMIT);
    assert_float_equal(decibels(samples, frames * 2), -21.5, 1);
    int stretch = 10 * rate;
    for (int frame = 0; frame + stretch <= frames; frame += stretch)
        assert_float_equal(decibels(samples + frame * 2, stretch * 2), -21.5, 3);
    for (int channel = 0; channel < 2; channel++)
        for (int frame = 0; frame < 2; frame++)
            assert_in_range(kink(samples, frames, frame, channel), 0, QUIET / 2);
    // Neither end fades to nothing, which would be heard as a gap.
    assert_true(decibels(samples, rate / 50) > -45 && decibels(samples + frames * 2 - rate / 50, rate / 50) > -45);
    free(samples);
}

static size_t check_all(const char *pattern, void (*check)(const uint8_t *, size_t)) {
    glob_t found;
    size_t total = 0, size;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++, total += size) {
        Arena arena = {0};
        Error error;
        print_message("%s\n", path_name(found.gl_pathv[i]));
        const char *bytes = file_read(found.gl_pathv[i], SIZE_LIMIT, &arena, &size, &error);
        assert_non_null(bytes);
        check((const uint8_t *)bytes, size);
        arena_release(&arena);
    }
    globfree(&found);
    return total;
}

static void every_sound_is_clean_and_all_are_small(void **state) {
    (void)state;
    size_t effects = check_all(SOURCE_FOLDER "/assets/sounds/*.wav", check_effect);
    size_t music = check_all(SOURCE_FOLDER "/assets/music/*.ogg", check_music);
    assert_in_range(effects + music, 1, SIZE_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sound_is_clean_and_all_are_small)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
