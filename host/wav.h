// WAV files as editors save them: 8 to 32-bit integers or 32 and 64-bit floats, at any rate, with any extra chunks.
#ifndef HOST_WAV_H
#define HOST_WAV_H

#include <stddef.h>
#include <stdint.h>

// The channels are mixed into one, so that the sound can be panned. The caller frees `samples`.
typedef struct Wav {
    int16_t *samples;
    int count, rate;
} Wav;

// Returns NULL, or why the file can't be played.
const char *wav_decode(Wav *wav, const uint8_t *bytes, size_t size);

#endif
