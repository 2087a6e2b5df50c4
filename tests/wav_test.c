#include "host/wav.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

enum { INTEGER = 1, FLOAT = 3, FRAMES = 4 };
static const double levels[FRAMES] = {0, 0.5, -0.25, -1};

typedef struct Style {
    int encoding, bits, channels;
    bool extensible, tagged, piped;
} Style;

typedef struct Bytes {
    uint8_t data[512];
    size_t size;
} Bytes;

static void put(Bytes *bytes, const void *data, size_t size) {
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
}

static void put_number(Bytes *bytes, int64_t value, int width) {
    put(bytes, &value, (size_t)width);
}

static void put_sample(Bytes *bytes, Style style, double level) {
    if (style.encoding == FLOAT)
        put(bytes, style.bits == 32 ? (void *)&(float){(float)level} : (void *)&level, (size_t)style.bits / 8);
    else
        put_number(bytes, (int64_t)(level * (double)(1ll << (style.bits - 1))) + (style.bits == 8 ? 128 : 0),
                   style.bits / 8);
}

static Bytes make_wav(Style style) {
    static const char odd_chunk[] = "LIST\3\0\0\0abc";
    int frame_size = style.channels * style.bits / 8;
    Bytes bytes = {0};
    put(&bytes, "RIFF\0\0\0\0WAVE", 12);
    put(&bytes, odd_chunk, style.tagged ? sizeof odd_chunk : 0);
    put(&bytes, "fmt ", 4);
    put_number(&bytes, style.extensible ? 40 : 16, 4);
    put_number(&bytes, style.extensible ? 0xfffe : style.encoding, 2);
    put_number(&bytes, style.channels, 2);
    put_number(&bytes, 48000, 4);
    put_number(&bytes, 48000 * frame_size, 4);
    put_number(&bytes, frame_size, 2);
    put_number(&bytes, style.bits, 2);
    put(&bytes, (uint8_t[24]){22, [8] = (uint8_t)style.encoding}, style.extensible ? 24 : 0);
    put(&bytes, "data", 4);
    put_number(&bytes, style.piped ? -1 : FRAMES * frame_size, 4);
    for (int i = 0; i < FRAMES * style.channels; i++)
        put_sample(&bytes, style, levels[i / style.channels]);
    put(&bytes, odd_chunk, style.tagged ? sizeof odd_chunk : 0);
    return bytes;
}

static void every_editors_format_reads_the_same(void **state) {
    (void)state;
    const Style styles[] = {
        {.encoding = INTEGER, .bits = 8, .channels = 1},
        {.encoding = INTEGER, .bits = 16, .channels = 1},
        {.encoding = INTEGER, .bits = 16, .channels = 2, .tagged = true},
        {.encoding = INTEGER, .bits = 16, .channels = 1, .piped = true},
        {.encoding = INTEGER, .bits = 24, .channels = 6, .extensible = true},
        {.encoding = INTEGER, .bits = 32, .channels = 1},
        {.encoding = FLOAT, .bits = 32, .channels = 2, .extensible = true, .tagged = true},
        {.encoding = FLOAT, .bits = 64, .channels = 1},
    };
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        Bytes bytes = make_wav(styles[i]);
        Wav wav;
        assert_null(wav_decode(&wav, bytes.data, bytes.size));
        assert_int_equal(wav.rate, 48000);
        assert_int_equal(wav.count, FRAMES);
        assert_memory_equal(wav.samples, ((int16_t[]){0, 16384, -8192, -32768}), FRAMES * sizeof(int16_t));
        free(wav.samples);
    }
}

static void other_files_are_refused_with_the_cause(void **state) {
    (void)state;
    Wav wav;
    assert_contains(wav_decode(&wav, (const uint8_t *)"OggS and so on", 14), "not a WAV");
    Bytes bytes = make_wav((Style){.encoding = 2, .bits = 8, .channels = 1});
    assert_contains(wav_decode(&wav, bytes.data, bytes.size), "PCM");
    bytes = make_wav((Style){.encoding = INTEGER, .bits = 16, .channels = 0});
    assert_contains(wav_decode(&wav, bytes.data, bytes.size), "channels");
    bytes = make_wav((Style){.encoding = INTEGER, .bits = 16, .channels = 2});
    for (size_t size = 12; size < bytes.size; size++)
        assert_contains(wav_decode(&wav, bytes.data, size), "cut short");
}

static void damage_never_yields_more_samples_than_bytes(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        Bytes bytes = make_wav((Style){.encoding = FLOAT, .bits = 32, .channels = 2, .extensible = round % 2});
        for (int i = 0; i < 3; i++)
            bytes.data[random_below(&seed, (int)bytes.size)] = (uint8_t)random_below(&seed, 256);
        Wav wav = {0};
        wav_decode(&wav, bytes.data, bytes.size);
        assert_in_range(wav.count, 0, bytes.size);
        free(wav.samples);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_editors_format_reads_the_same),
        cmocka_unit_test(other_files_are_refused_with_the_cause),
        cmocka_unit_test(damage_never_yields_more_samples_than_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
