"""A small synthesiser for the effects and the music. A wave is an array of samples, and times are in seconds."""
from typing import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
Instrument = Callable[[float, float], Wave]  # takes a frequency and how long the note is held
CHANCE = np.random.default_rng(7)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / float(RATE)


def hertz(note: str) -> float:
    semitones = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitones - 57) / 12)


def curve(seconds: float, *points: float) -> Wave:
    """Runs through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def envelope(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    return np.asarray(np.sin(np.pi / 2 * np.minimum(1, np.minimum(time / attack, time[::-1] / release))) ** 2)


def decay(seconds: float, attack: float = 0.002) -> Wave:
    return np.asarray(np.exp(curve(seconds, 0, -5)) * envelope(seconds, attack, seconds / 4))


def resonance(frequency: Wave, centre: float | Wave, octaves: float) -> Wave:
    return np.asarray(np.exp(-np.log2(np.maximum(frequency, 1) / centre) ** 2 / octaves ** 2))


def tone(pitch: Wave, *harmonics: float | Wave) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return sum((level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)), np.zeros(len(pitch)))


def voice(pitch: Wave, *formants: float | Wave) -> Wave:
    """A buzz shaped by a throat or a bore."""
    return tone(pitch, *((0.25 / n + sum(resonance(pitch * n, f, 0.35) for f in formants)) / n for n in range(1, 17)))


def noise(seconds: float, *centres: float, octaves: float = 0.7) -> Wave:
    """A band of noise that glides through the centres."""
    count = len(clock(seconds))
    band = resonance(np.fft.rfftfreq(2 * count, 1 / RATE), max(centres), octaves)
    steady = np.fft.irfft(np.fft.rfft(CHANCE.normal(size=2 * count)) * band)
    places = np.cumsum(curve(seconds, *centres) / max(centres))
    return np.interp(places, np.arange(2 * count), steady / (3 * steady.std()))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds waves, each from its own starting time."""
    result = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        result[round(start * RATE):][:len(wave)] += wave
    return result


def reverb(wave: Wave, seconds: float) -> Wave:
    """The echoes alone. They wrap round from the end to the start, as a loop needs."""
    bands = [(300, 1.0, 0.5), (1000, 0.8, 0.7), (3500, 0.4, 0.6)]
    room = mix(*((0.02, level * noise(seconds * share, centre, octaves=1.4) * decay(seconds * share, 0.02))
                 for centre, share, level in bands))
    response = np.fft.rfft(room / np.sqrt(np.sum(room ** 2)), len(wave))
    return np.fft.irfft(np.fft.rfft(wave) * response / 3, len(wave))


def struck(frequency: float, *modes: tuple[float, float, float]) -> Wave:
    """Each mode is a ratio to the frequency, a level and how long it rings."""
    return mix(*((0, level * np.sin(2 * np.pi * frequency * ratio * clock(ring)) * decay(ring))
                 for ratio, level, ring in modes if frequency * ratio < 12000))


def vibrato(frequency: float, seconds: float, depth: float) -> Wave:
    time = clock(seconds)
    waver = np.sin(2 * np.pi * CHANCE.uniform(4.6, 5.4) * time) * np.clip(time * 2 - 0.3, 0, 1)
    return np.asarray(frequency * (1 + depth * waver - 0.012 * np.exp(-time * 40)))


def harp(frequency: float, _: float) -> Wave:
    return struck(frequency, *((n, abs(np.sin(n * 0.9)) / n ** 1.7, 3.2 / n ** 0.8) for n in range(1, 11)))


def lute(frequency: float, _: float) -> Wave:
    return struck(frequency, *((n * course, 0.6 * abs(np.sin(n * 0.55)) / n ** 1.2, 1.7 / n ** 0.6)
                               for n in range(1, 13) for course in (1, 1.002)))


def kalimba(frequency: float, _: float) -> Wave:
    return struck(frequency, (1, 1, 2.2), (2, 0.12, 0.9), (5.9, 0.2, 0.16), (0.5, 0.15, 0.05))


def marimba(frequency: float, seconds: float) -> Wave:
    return struck(frequency, (1, 1, seconds + 0.1), (4, 0.25, 0.1), (9.9, 0.05, 0.03))


def bell(frequency: float, seconds: float) -> Wave:
    ring = min(5, seconds * 8)
    return struck(frequency, (1, 0.7, ring), (1.003, 0.3, ring), (2, 0.2, ring / 2), (3.01, 0.1, ring / 4),
                  (4.2, 0.06, ring / 8))


def bass(frequency: float, seconds: float) -> Wave:
    return struck(frequency, (1, 1, seconds + 1.5), (2, 0.5, seconds + 0.6), (3, 0.2, 0.7), (4, 0.08, 0.3))


def flute(frequency: float, seconds: float) -> Wave:
    seconds += 0.08
    swell = envelope(seconds, 0.06, 0.14) * curve(seconds, 0.85, 1, 0.9, 0.7)
    breath = noise(seconds, frequency * 2, octaves=1.2) * (0.04 + 0.15 * decay(seconds) ** 3)
    return swell * (tone(vibrato(frequency, seconds, 0.005), 0.8, 0.22 * swell, 0.1 * swell, 0.025) + breath)


def reed(frequency: float, seconds: float) -> Wave:
    seconds += 0.06
    swell = envelope(seconds, 0.05, 0.12) * curve(seconds, 0.8, 1, 0.9, 0.65)
    return swell * voice(vibrato(frequency, seconds, 0.004), 380 + 120 * swell, 1150)


def choir(frequency: float, seconds: float) -> Wave:
    seconds += 0.9
    singers = (voice(vibrato(frequency * detune, seconds, 0.003), 330, 760) for detune in (0.996, 1, 1.0045))
    return sum(singers, np.zeros(1)) / 3 * envelope(seconds, 0.8, 1.0)


def drum(frequency: float, seconds: float) -> Wave:
    skin = tone(frequency * (1 + 0.6 * decay(seconds) ** 4), 1, 0.3, 0.1)
    return (skin + 0.5 * noise(seconds, frequency * 6, octaves=1.3) * decay(seconds) ** 3) * decay(seconds)


def droplet(frequency: float, _: float) -> Wave:
    return tone(frequency * curve(0.12, 0.6, 1, 1.1, 1.15), 1) * decay(0.12)


def bird(frequency: float, _: float) -> Wave:
    chirp = tone(frequency * curve(0.09, 0.8, 1.15, 1, 0.9), 1, 0.05) * envelope(0.09, 0.03, 0.05)
    return mix((0, chirp * 0.6), (0.13, chirp), (0.24, chirp * 0.8))
