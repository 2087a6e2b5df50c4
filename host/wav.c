#include "host/wav.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { WAV_INTEGER = 1, WAV_FLOAT = 3, WAV_EXTENSIBLE = 0xfffe, WAV_MAX_RATE = 384000 };
// A program that writes to a pipe can't go back to fill in a size, and leaves one at least this large.
enum { WAV_UNKNOWN_SIZE = 0x7fff0000 };

typedef struct Chunk {
    const uint8_t *bytes;
    size_t size;
} Chunk;

static uint64_t read_number(const uint8_t *bytes, int width) {
    uint64_t value = 0;
    for (int i = 0; i < width; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

// The bytes are NULL when the chunk is missing or cut short.
static Chunk find_chunk(const uint8_t *bytes, size_t size, const char *name) {
    for (size_t at = 12; at + 8 <= size;) {
        size_t length = (size_t)read_number(bytes + at + 4, 4), left = size - at - 8;
        if (length >= WAV_UNKNOWN_SIZE)
            length = left;
        if (length > left)
            break;
        if (memcmp(bytes + at, name, 4) == 0)
            return (Chunk){bytes + at + 8, length};
        at += 8 + length + length % 2;
    }
    return (Chunk){0};
}

static double read_sample(const uint8_t *bytes, int encoding, int width) {
    if (encoding == WAV_INTEGER && width == 1)
        return (bytes[0] - 128) / 128.0;
    if (encoding == WAV_INTEGER)
        return (int16_t)read_number(bytes + width - 2, 2) / 32768.0;
    union {
        float narrow;
        double wide;
    } sample;
    memcpy(&sample, bytes, (size_t)width);
    return width == 4 ? sample.narrow : sample.wide;
}

static int16_t to_16_bits(double level) {
    return (int16_t)(isnan(level) ? 0 : level >= 1 ? INT16_MAX : level < -1 ? INT16_MIN : level * 32768);
}

const char *wav_decode(Wav *wav, const uint8_t *bytes, size_t size) {
    if (size < 12 || memcmp(bytes, "RIFF", 4) != 0 || memcmp(bytes + 8, "WAVE", 4) != 0)
        return "this is not a WAV file";
    Chunk format = find_chunk(bytes, size, "fmt "), data = find_chunk(bytes, size, "data");
    if (format.size < 16 || !data.bytes)
        return "the file is cut short";

    int encoding = (int)read_number(format.bytes, 2), channels = (int)read_number(format.bytes + 2, 2);
    int width = ((int)read_number(format.bytes + 14, 2) + 7) / 8;
    uint64_t rate = read_number(format.bytes + 4, 4);
    if (encoding == WAV_EXTENSIBLE && format.size >= 26)
        encoding = (int)read_number(format.bytes + 24, 2);
    bool integers = encoding == WAV_INTEGER && width >= 1 && width <= 4;
    if (!integers && !(encoding == WAV_FLOAT && (width == 4 || width == 8)))
        return "the samples are compressed; save them as PCM";
    if (channels == 0 || rate == 0 || rate > WAV_MAX_RATE)
        return "the number of channels or the sample rate is out of range";

    int count = (int)(data.size / (size_t)(channels * width));
    *wav = (Wav){calloc((size_t)count + 1, sizeof *wav->samples), count, (int)rate};
    if (!wav->samples)
        return "there is not enough memory";
    for (int i = 0; i < count; i++) {
        double sum = 0;
        for (int channel = 0; channel < channels; channel++, data.bytes += width)
            sum += read_sample(data.bytes, encoding, width);
        wav->samples[i] = to_16_bits(sum / channels);
    }
    return NULL;
}
