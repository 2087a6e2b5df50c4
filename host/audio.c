#include "host/audio.h"

#include "host/wav.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

enum { NAME_SIZE = 128, FILE_LIMIT = 32 << 20, EFFECT_LIMIT = 128, VOICE_COUNT = 24, TRACK_COUNT = 3 };
// About two seconds are queued, to ride out a stalled frame. They are decoded a little at a time, so as not to cause
// one.
enum { QUEUE_LENGTH = 24, BUFFER_FRAMES = 4096, BUFFERS_PER_UPDATE = 2 };
#define FADE_SECONDS 2.5

typedef struct Effect {
    char name[NAME_SIZE];
    ALuint buffer; // 0 when the file can't be played
} Effect;

// Decoded from memory, so the file may be overwritten while it plays.
typedef struct Song {
    uint8_t *bytes;
    stb_vorbis *decoder;
} Song;

typedef struct Track {
    char name[NAME_SIZE];
    Song song;
    ALuint source, buffers[QUEUE_LENGTH];
    int next_buffer;
    double fade; // from 0, silent, to 1
} Track;

static struct {
    const char *folder; // NULL while there is no device
    Effect effects[EFFECT_LIMIT];
    ALuint voices[VOICE_COUNT];
    int effect_count, next_voice;
    Track tracks[TRACK_COUNT], *current;
    float music_gain;
} audio;

// The loaders return NULL, or the cause of their failure.
static const char *read_file(const char *path, uint8_t **bytes, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode) || status.st_size > FILE_LIMIT)
        return "this is not a file of at most 32 MB";
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    *bytes = malloc((size_t)status.st_size + 1);
    *size = *bytes ? fread(*bytes, 1, (size_t)status.st_size, file) : 0;
    fclose(file);
    return NULL;
}

// With no effect this only checks the file. On failure the effect keeps the sound that it had.
static const char *load_effect(Effect *effect, const char *path) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    Wav wav = {0};
    const char *cause = read_file(path, &bytes, &size);
    if (!cause)
        cause = wav_decode(&wav, bytes, size);
    if (!cause && effect) {
        if (!effect->buffer)
            alGenBuffers(1, &effect->buffer);
        alBufferData(effect->buffer, AL_FORMAT_MONO16, wav.samples, wav.count * (int)sizeof *wav.samples, wav.rate);
    }
    free(wav.samples);
    free(bytes);
    return cause;
}

static void free_song(Song *song) {
    stb_vorbis_close(song->decoder);
    free(song->bytes);
    *song = (Song){0};
}

static const char *load_song(Song *song, const char *path) {
    size_t size = 0;
    const char *cause = read_file(path, &song->bytes, &size);
    if (cause)
        return cause;
    song->decoder = stb_vorbis_open_memory(song->bytes, (int)size, NULL, NULL);
    if (song->decoder && stb_vorbis_stream_length_in_samples(song->decoder) > 0)
        return NULL;
    free_song(song);
    return "this is not Ogg Vorbis, or it is empty";
}

static const char *full_path(const char *name) {
    static char path[2048];
    snprintf(path, sizeof path, "%s/%s", audio.folder, name);
    return path;
}

static void report(const char *name, const char *cause) {
    if (cause)
        fprintf(stderr, "error asset %s: %s\n", full_path(name), cause);
}

static ALCdevice *open_device(void) {
#ifdef __linux__
    // ALSA prints a dozen lines when there is no sound card.
    int log = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice *device = alcOpenDevice(NULL);
    dup2(log, STDERR_FILENO);
    close(nowhere);
    close(log);
    return device;
#else
    return alcOpenDevice(NULL);
#endif
}

void audio_open(const char *data_folder) {
    ALCdevice *device = alcGetCurrentContext() ? NULL : open_device();
    if (device)
        alcMakeContextCurrent(alcCreateContext(device, NULL));
    if (!alcGetCurrentContext())
        return;
    audio.folder = data_folder;
    alGenSources(VOICE_COUNT, audio.voices);
    for (Track *track = audio.tracks; track < audio.tracks + TRACK_COUNT; track++) {
        alGenSources(1, &track->source);
        alGenBuffers(QUEUE_LENGTH, track->buffers);
    }
}

void audio_close(void) {
    if (!audio.folder)
        return;
    alDeleteSources(VOICE_COUNT, audio.voices);
    for (int i = 0; i < audio.effect_count; i++)
        alDeleteBuffers(1, &audio.effects[i].buffer);
    for (Track *track = audio.tracks; track < audio.tracks + TRACK_COUNT; track++) {
        alDeleteSources(1, &track->source);
        alDeleteBuffers(QUEUE_LENGTH, track->buffers);
        free_song(&track->song);
    }
    ALCcontext *context = alcGetCurrentContext();
    ALCdevice *device = alcGetContextsDevice(context);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(context);
    alcCloseDevice(device);
    memset(&audio, 0, sizeof audio);
}

static ALint source_value(ALuint source, ALenum property) {
    ALint value = 0;
    alGetSourcei(source, property, &value);
    return value;
}

static void clear_source(ALuint source) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
}

static ALuint effect_buffer(const char *name) {
    for (int i = 0; i < audio.effect_count; i++)
        if (strcmp(audio.effects[i].name, name) == 0)
            return audio.effects[i].buffer;
    if (audio.effect_count == EFFECT_LIMIT)
        return 0;
    Effect *effect = &audio.effects[audio.effect_count++];
    snprintf(effect->name, sizeof effect->name, "%s", name);
    report(name, load_effect(effect, full_path(name)));
    return effect->buffer;
}

// The next voice that is free, or failing that the next in turn.
static ALuint take_voice(void) {
    for (int tries = 0; tries <= VOICE_COUNT; tries++) {
        audio.next_voice = (audio.next_voice + 1) % VOICE_COUNT;
        if (source_value(audio.voices[audio.next_voice], AL_SOURCE_STATE) != AL_PLAYING)
            break;
    }
    clear_source(audio.voices[audio.next_voice]);
    return audio.voices[audio.next_voice];
}

void audio_play_sound(const char *path, float gain, float pitch, float pan) {
    ALuint buffer = audio.folder && gain > 0 ? effect_buffer(path) : 0;
    if (!buffer)
        return;
    ALuint voice = take_voice();
    float angle = pan * (float)M_PI / 6; // stereo speakers stand 30 degrees to each side
    alSourcei(voice, AL_BUFFER, (ALint)buffer);
    alSourcef(voice, AL_GAIN, gain);
    alSourcef(voice, AL_PITCH, pitch);
    alSource3f(voice, AL_POSITION, sinf(angle), 0, -cosf(angle));
    alSourcePlay(voice);
}

static void stop_track(Track *track) {
    clear_source(track->source);
    free_song(&track->song);
    track->name[0] = '\0';
    track->fade = 0;
}

// The track that is playing this name, or else the quietest one, loaded with it.
static Track *take_track(const char *name) {
    Track *quietest = audio.tracks;
    for (Track *track = audio.tracks; track < audio.tracks + TRACK_COUNT; track++) {
        if (strcmp(track->name, name) == 0)
            return track;
        if (track->fade < quietest->fade)
            quietest = track;
    }
    stop_track(quietest);
    snprintf(quietest->name, sizeof quietest->name, "%s", name);
    report(name, load_song(&quietest->song, full_path(name)));
    return quietest;
}

void audio_play_music(const char *path, float gain) {
    audio.current = audio.folder && path ? take_track(path) : NULL;
    audio.music_gain = gain;
}

static void queue_buffer(Track *track) {
    short samples[BUFFER_FRAMES * 2];
    stb_vorbis *decoder = track->song.decoder;
    int frames = stb_vorbis_get_samples_short_interleaved(decoder, 2, samples, BUFFER_FRAMES * 2);
    if (frames < BUFFER_FRAMES && stb_vorbis_seek_start(decoder))
        frames +=
            stb_vorbis_get_samples_short_interleaved(decoder, 2, samples + frames * 2, (BUFFER_FRAMES - frames) * 2);
    ALuint buffer = track->buffers[track->next_buffer];
    track->next_buffer = (track->next_buffer + 1) % QUEUE_LENGTH;
    ALsizei rate = (ALsizei)stb_vorbis_get_info(decoder).sample_rate;
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, frames * 2 * (int)sizeof *samples, rate);
    alSourceQueueBuffers(track->source, 1, &buffer);
}

static void feed_track(Track *track) {
    // Asked first: a source that ran dry after the unqueueing would be restarted on buffers already heard.
    bool playing = source_value(track->source, AL_SOURCE_STATE) == AL_PLAYING;
    ALuint heard[QUEUE_LENGTH];
    alSourceUnqueueBuffers(track->source, source_value(track->source, AL_BUFFERS_PROCESSED), heard);
    for (int i = 0; i < BUFFERS_PER_UPDATE && source_value(track->source, AL_BUFFERS_QUEUED) < QUEUE_LENGTH; i++)
        queue_buffer(track);
    if (!playing)
        alSourcePlay(track->source);
}

void audio_update(double seconds) {
    for (Track *track = audio.tracks; track < audio.tracks + TRACK_COUNT; track++) {
        if (!track->song.decoder)
            continue;
        track->fade = fmin(track->fade + (track == audio.current ? seconds : -seconds) / FADE_SECONDS, 1);
        if (track->fade < 0) {
            stop_track(track);
            continue;
        }
        // A sine keeps the power of a cross-fade even.
        alSourcef(track->source, AL_GAIN, audio.music_gain * (float)sin(track->fade * M_PI / 2));
        feed_track(track);
    }
}

static bool ends_with(const char *path, const char *end) {
    return strlen(path) >= strlen(end) && strcasecmp(path + strlen(path) - strlen(end), end) == 0;
}

static const char *reload_effect(const char *path) {
    Effect *effect = NULL;
    for (int i = 0; i < audio.effect_count; i++)
        if (ends_with(path, audio.effects[i].name))
            effect = &audio.effects[i];
    // OpenAL refuses to fill a buffer that a source holds.
    for (int i = 0; effect && i < VOICE_COUNT; i++)
        if ((ALuint)source_value(audio.voices[i], AL_BUFFER) == effect->buffer)
            clear_source(audio.voices[i]);
    return load_effect(effect, path);
}

// A track that loses its name fades out, as the next audio_play_music fades the new version in.
static const char *reload_song(const char *path) {
    Song song = {0};
    const char *cause = load_song(&song, path);
    free_song(&song);
    for (Track *track = audio.tracks; !cause && track < audio.tracks + TRACK_COUNT; track++)
        if (ends_with(path, track->name))
            track->name[0] = '\0';
    return cause;
}

AudioReload audio_reload(const char *absolute_path, char *problem, size_t problem_size) {
    bool is_effect = ends_with(absolute_path, ".wav");
    if (!is_effect && !ends_with(absolute_path, ".ogg"))
        return AUDIO_NOT_A_SOUND;
    const char *cause = is_effect ? reload_effect(absolute_path) : reload_song(absolute_path);
    if (cause)
        snprintf(problem, problem_size, "%s: %s", absolute_path, cause);
    return cause ? AUDIO_REFUSED : AUDIO_RELOADED;
}
