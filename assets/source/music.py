"""Composes assets/music. Each loop is a tune, a middle and the tune again, and all open on the same rising figure.

A score has a word for each step: a note, "-" to hold it or "." to rest. In a pattern, a digit picks a note of the bar's
chord: 0 is the root, then the fifth, octave, tenth, twelfth and double octave. Needs vorbis-tools.
"""
import subprocess
from pathlib import Path

import numpy as np

from synth import (CHANCE, RATE, Instrument, Wave, bass, bell, bird, choir, droplet, drum, flute, harp, hertz, kalimba,
                   lute, marimba, reed, reverb)

FOLDER = Path(__file__).resolve().parent.parent / "music"
LOUDNESS = 0.085  # root mean square
SEAM_LIMIT = 70  # of 32767


def fold(frequency: float, lowest: str) -> float:
    return float(hertz(lowest) * 2 ** (np.log2(frequency / hertz(lowest) + 1e-9) % 1))


def chord_notes(name: str) -> list[float]:
    root = fold(hertz(name.rstrip("m") + "4"), "F2")
    return [root * 2 ** (semitones / 12) for semitones in (0, 7, 12, 15 if name.endswith("m") else 16, 19, 24)]


def encode(sound: Wave, path: Path) -> int:
    """Returns the sharpest kink in the decoded samples where the end meets the start."""
    samples = (sound.T * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", "-Q", "-r", "-q", "2", "--serial", "1", "-o", path, "-"], input=samples, check=True)
    decoded = np.frombuffer(subprocess.check_output(["oggdec", "-Q", "-R", "-o", "-", path]), "<i2").reshape(-1, 2)
    return int(np.abs(np.diff(decoded[[-2, -1, 0, 1]], 2, axis=0)).max())


class Loop:
    def __init__(self, step: float, steps_per_bar: int, tune_chords: str, middle_chords: str) -> None:
        self.step, self.steps_per_bar = step, steps_per_bar
        self.chords = [chord_notes(name) for name in f"{tune_chords} {middle_chords} {tune_chords}".split()]
        self.middle = len(tune_chords.split())
        self.reprise = len(self.chords) - self.middle
        self.sound = np.zeros((2, round(len(self.chords) * steps_per_bar * step * RATE)))

    def add(self, wave: Wave, step: int, gain: float, pan: float) -> None:
        start = round((step * self.step + CHANCE.uniform(0.01, 0.025)) * RATE)
        gain *= CHANCE.uniform(0.85, 1) * (1 if step % self.steps_per_bar == 0 else 0.85)
        places = (start + np.arange(len(wave))) % self.sound.shape[1]
        self.sound[:, places] += np.outer(np.sqrt([1 - pan, 1 + pan]), wave * gain)

    def play(self, instrument: Instrument, gain: float, pan: float, bar: int, score: str, shift: float = 1) -> None:
        words = score.replace("|", " ").split()
        assert len(words) % self.steps_per_bar == 0
        for index, word in enumerate(words):
            if word not in "-.":
                step = bar * self.steps_per_bar + index
                held = next(n for n, later in enumerate(words[index + 1:] + ["."], 1) if later != "-")
                pitch = self.chords[step // self.steps_per_bar][int(word)] if word.isdigit() else hertz(word)
                self.add(instrument(pitch * shift, held * self.step), step, gain, pan)

    def repeat(self, instrument: Instrument, gain: float, pan: float, bar: int, pattern: str, shift: float = 1) -> None:
        times = (len(self.chords) - bar) // (pattern.count("|") + 1)
        self.play(instrument, gain, pan, bar, "|".join([pattern] * times), shift)

    def hum(self, gain: float) -> None:
        for bar, chord in enumerate(self.chords):
            for note, pan in (0, -0.6), (3, 0), (1, 0.6):
                wave = choir(fold(chord[note], "G3"), self.steps_per_bar * self.step)
                self.add(wave, bar * self.steps_per_bar, gain, pan)

    def scatter(self, instrument: Instrument, gain: float, count: int, notes: str) -> None:
        for step in CHANCE.choice(len(self.chords) * self.steps_per_bar, count, replace=False):
            self.add(instrument(hertz(CHANCE.choice(notes.split())), 0), step, gain, CHANCE.uniform(-0.9, 0.9))

    def save(self, name: str, room: float, wet: float) -> None:
        sound = np.array([side + wet * reverb(side, room) for side in self.sound])
        sound *= LOUDNESS / sound.std(axis=1, keepdims=True)
        # Vorbis errs differently at the two ends, so the seam is moved until they meet.
        while encode(sound, FOLDER / f"{name}.ogg") > SEAM_LIMIT:
            sound = np.roll(sound, 37, axis=1)


def forest() -> None:
    loop = Loop(0.29, 6, "G D Em C G Am C D G Bm C G Am D G G", "Em Bm C G Am Em F D")
    tune = """B4 - D5 G5 - - | F#5 - E5 D5 - - | E5 - G5 E5 - B4 | C5 - - - - . | B4 - D5 G5 - A5 | E5 - - C5 - E5 |
              G5 - E5 C5 D5 E5 | D5 - - - - . | B4 - D5 G5 - - | F#5 - G5 F#5 - D5 | E5 - G5 A5 - G5 | D5 - - B4 - - |
              C5 - E5 A4 - C5 | A4 - B4 C5 - A4 | G4 - - - - - | . . . . . ."""
    middle = """G3 - B3 E4 - - | D4 - B3 F#3 - - | G3 - C4 E4 - D4 | B3 - - - - . | A3 - C4 E4 - - | G4 - E4 B3 - - |
                A3 - C4 F4 - E4 | D4 - - F#4 - ."""
    answer = """G3 - - B3 - - | A3 - - F#3 - - | G3 - - - - . | E3 - G3 C4 - E4 | D4 - - B3 - - | C4 - - A3 - - |
                E4 - - - - . | F#4 - E4 D4 - C4 | B3 - - - - . | D4 - - B3 - - | C4 - - E4 - - | G4 - - D4 - - |
                E4 - - C4 - - | F#3 - G3 A3 - F#3 | B3 - - - - - | . . . . . ."""
    loop.play(flute, 0.6, 0.15, 0, tune)
    loop.play(reed, 0.65, -0.15, loop.middle, middle)
    loop.play(kalimba, 0.72, 0.25, loop.reprise, tune)
    loop.play(reed, 0.3, -0.25, loop.reprise, answer)
    loop.repeat(harp, 0.5, -0.35, 0, ". 2 3 4 3 2 | . 2 4 5 4 3")
    loop.repeat(bass, 0.45, 0, 0, "0 - - - - -")
    loop.repeat(marimba, 0.12, 0.6, loop.middle, ". . 4 . . 3", shift=2)
    loop.hum(0.07)
    loop.scatter(bird, 0.035, 11, "G7 A7 B7 D7")
    loop.save("forest", room=2.0, wet=0.5)


def ruins() -> None:
    loop = Loop(0.4, 8, "Dm G Dm C F G Am Am", "Bb F C Dm Bb F G Am")
    tune = """F4 - A4 D5 - - - . | D5 - B4 G4 - - - . | F4 - A4 D5 - E5 F5 - | E5 - - C5 - - G4 - |
              A4 - C5 F5 - - E5 - | D5 - B4 - G4 - B4 D5 | E5 - - C5 - B4 A4 - | - - - - . . . ."""
    middle = """D5 - - - F5 - D5 - | C5 - - - A4 - - . | G4 - C5 - E5 - D5 C5 | D5 - - - - - . . |
                F5 - - - G5 - F5 - | C5 - - - A4 - C5 - | B4 - - - D5 - B4 - | A4 - - - - - . ."""
    loop.play(kalimba, 0.95, 0.15, 0, tune)
    loop.play(flute, 0.4, -0.1, loop.middle, middle)
    loop.play(reed, 0.35, -0.2, loop.reprise, tune, shift=0.5)
    loop.play(kalimba, 0.6, 0.3, loop.reprise, tune)
    loop.repeat(marimba, 0.4, -0.45, 0, ". 2 - 4 - 3 - 2 | . 2 - 3 - 4 3 -")
    loop.repeat(harp, 0.2, 0.5, loop.middle, ". . . . . . . . | . . . . 2 3 4 5", shift=2)
    loop.repeat(bass, 0.45, 0, 0, "0 - - - - - 1 - | 0 - - - - - - -")
    loop.hum(0.11)
    loop.scatter(droplet, 0.12, 22, "D6 F6 G6 A6 C7")
    loop.save("ruins", room=3.5, wet=0.8)


def halls() -> None:
    loop = Loop(0.36, 8, "Am Am F E Am Dm F E", "Dm Am Bb Am Dm C F E")
    tune = """C4 - E4 - A4 - - - | G4 - F4 E4 - - . . | F4 - A4 - C5 - B4 A4 | G#4 - - - E4 - - . |
              C4 - E4 - A4 - B4 C5 | D5 - - C5 A4 - F4 - | A4 - - G4 F4 - E4 F4 | E4 - - - - - . ."""
    middle = """D5 . A4 D5 F5 . E5 D5 | E5 . C5 . A4 . . . | Bb4 . D5 F5 . D5 Bb4 . | C5 B4 A4 . E4 . . . |
                F4 . A4 D5 . E5 F5 . | G5 . E5 . C5 . D5 E5 | F5 . C5 . A4 . C5 A4 | B4 . G#4 . E4 . . ."""
    loop.play(reed, 0.42, 0.1, 0, tune)
    loop.play(harp, 1.1, 0.25, loop.middle, middle)
    loop.play(flute, 0.36, 0.15, loop.reprise, tune, shift=2)
    loop.play(reed, 0.15, -0.15, loop.reprise, tune)
    loop.repeat(lute, 0.5, -0.4, 0, "2 . 1 3 . 2 4 . | 2 . 1 3 . 4 3 2")
    loop.repeat(bass, 0.4, 0, 0, "0 - - - - - - -")
    loop.repeat(drum, 0.45, 0.1, 0, "A2 . . E2 . . . . | A2 . . E2 . . E2 .")
    loop.repeat(drum, 0.14, 0.5, loop.middle, ". . E4 . . A3 E4 . | . . E4 . A3 . . E4")
    loop.hum(0.09)
    loop.save("halls", room=3.0, wet=0.6)


def sanctum() -> None:
    loop = Loop(0.5, 6, "D E F#m A Bm E D D", "Bm G D A Bm G Em A")
    tune = """F#5 - A5 - D6 - | B5 - - G#5 E5 - | F#5 - A5 - C#6 - | E5 - - - - . | D5 - F#5 - B5 - |
              G#5 - - F#5 E5 - | F#5 - - - A4 - | D5 - - - - ."""
    middle = """B4 - - - D5 F#5 | G5 - - - D5 - | F#5 - - E5 D5 - | C#5 - - - - . | D5 - F#5 - B5 - | B5 - A5 - G5 - |
                E5 - - F#5 G5 - | E5 - - - - ."""
    loop.play(bell, 0.55, 0.2, 0, tune)
    loop.play(flute, 0.3, -0.1, loop.middle, middle)
    loop.play(bell, 0.4, 0.3, loop.reprise, tune)
    loop.play(flute, 0.22, -0.2, loop.reprise, tune, shift=0.5)
    loop.repeat(harp, 0.36, -0.45, 0, ". 1 2 3 4 . | . 2 3 5 4 3")
    loop.repeat(kalimba, 0.1, 0.7, loop.middle, ". . . 5 . 4 | . . . 3 . .", shift=4)
    loop.repeat(bass, 0.45, 0, 0, "0 - - - - -")
    loop.hum(0.2)
    loop.save("sanctum", room=5.5, wet=1.0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for compose in forest, ruins, halls, sanctum:
        compose()
