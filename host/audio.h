// Sound, through OpenAL: WAV effects and looping OGG music, named by their path from the data folder.
//
// Without a device, or without audio_open, playing does nothing and says nothing. A file that can't be played is
// reported on stderr, once.
#ifndef HOST_AUDIO_H
#define HOST_AUDIO_H

#include <stddef.h>

// Opens the default device, unless an OpenAL context is already current. `data_folder` must last until audio_close.
void audio_open(const char *data_folder);
void audio_close(void);
// Feeds and fades the music. Call it every frame with the time since the last.
void audio_update(double seconds);

// Gain runs from 0 to 1, a pitch of 2 is an octave up, and pan runs from -1 (left) to 1.
void audio_play_sound(const char *path, float gain, float pitch, float pan);
// Cross-fades when the path is not the one playing, and otherwise only sets the gain. NULL fades to silence.
void audio_play_music(const char *path, float gain);

typedef enum AudioReload { AUDIO_NOT_A_SOUND, AUDIO_RELOADED, AUDIO_REFUSED } AudioReload;

// Takes any changed file, with or without a device. When it is refused, the last good version stays and `problem`
// holds the path and the cause.
AudioReload audio_reload(const char *absolute_path, char *problem, size_t problem_size);

#endif
