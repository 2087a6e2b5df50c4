"""Makes assets/sounds."""
import wave
from pathlib import Path

import numpy as np

from synth import (CHANCE, RATE, Instrument, Wave, bell, choir, clock, curve, decay, drum, envelope, hertz, kalimba,
                   marimba, mix, noise, reverb, struck, tone, voice)

FOLDER = Path(__file__).resolve().parent.parent / "sounds"
FILE_RATE = 32000


def flutter(seconds: float, *rates: float) -> Wave:
    return 0.6 + 0.4 * tone(curve(seconds, *rates), 1)


def puff(seconds: float, *centres: float, attack: float = 0.01) -> Wave:
    return noise(seconds, *centres) * decay(seconds, attack)


def swell(seconds: float, *centres: float) -> Wave:
    return noise(seconds, *centres) * envelope(seconds, seconds * 0.7, seconds * 0.3)


def glide(seconds: float, *pitches: float) -> Wave:
    return tone(curve(seconds, *pitches), 1, 0.2, 0.06) * decay(seconds, 0.008)


def notes(instrument: Instrument, gap: float, names: str) -> Wave:
    return mix(*((i * gap, instrument(hertz(name), 0.12)) for i, name in enumerate(names.split())))


def stone(pitch: float, seconds: float) -> Wave:
    knock = struck(pitch, (3.1, 0.5, 0.09), (5.3, 0.4, 0.06), (8.7, 0.2, 0.04))
    return mix((0, drum(pitch, seconds)), (0, knock), (0.02, 0.2 * puff(seconds, 1400, 700)))


def grind(seconds: float, *centres: float) -> Wave:
    grit = noise(seconds, *centres, octaves=1.3) * flutter(seconds, 31, 43, 27)
    return (grit + 0.6 * noise(seconds, 140)) * envelope(seconds, 0.03, seconds / 3)


def ticks(seconds: float, count: int, centre: float) -> Wave:
    return mix(*((CHANCE.uniform(0, seconds), CHANCE.uniform(0.3, 1) * puff(0.02, centre, attack=0.001))
                 for _ in range(count)))


def ratchet(names: str) -> Wave:
    return mix((0, 0.6 * grind(0.35, 500, 600)), (0, 0.3 * notes(lambda pitch, _: marimba(pitch, 0), 0.06, names)))


def snuff(seconds: float, pitch: float) -> Wave:
    """One pull of air: a hiss that rises, with a whistle in the nostril."""
    hiss = swell(seconds, 1700 * pitch, 3100 * pitch) + 0.5 * swell(seconds, 600 * pitch, 900 * pitch)
    whistle = noise(seconds, 1500 * pitch, 2300 * pitch, octaves=0.03) * envelope(seconds, seconds * 0.8, 0.015)
    return hiss * flutter(seconds, 70, 110) + 0.35 * whistle


def gasp(seconds: float, low: float, high: float) -> Wave:
    """Ah!"""
    pitch = curve(seconds, low, (low + high) / 2.1, high) * (1 + 0.02 * noise(seconds, 30))
    return (voice(pitch, 800, 1200, 2600) + 0.35 * noise(seconds, 1100, 1500)) * envelope(seconds, seconds * 0.6, 0.03)


def choo(seconds: float, pitch: float) -> Wave:
    """A burst of "ch", then an "oo" that falls away and honks through the nose."""
    fall = pitch * curve(seconds, 1.1, 1.25, 0.95, 0.75, 0.62, 0.55)
    vowel = voice(fall, curve(seconds, 480, 360, 300), curve(seconds, 2000, 950, 800, 750)) * flutter(seconds, 55, 30)
    return mix((0, 1.5 * puff(seconds / 2, 4200, 2600, attack=0.004)), (0, 0.5 * drum(pitch / 3, 0.12)),
               (0.045, vowel * envelope(seconds, 0.025, seconds * 0.8)), (0.04, 0.6 * puff(seconds, 1600, 600)))


def fire(seconds: float, *centres: float) -> Wave:
    roar = noise(seconds, *centres, octaves=1.2) * flutter(seconds, 24, 13) * envelope(seconds, 0.04, seconds * 0.8)
    return mix((0, roar), (0.04, 0.35 * ticks(seconds, 9, 3200)))


def slide_whistle(seconds: float, *pitches: float) -> Wave:
    pitch = curve(seconds, *pitches) * (1 + 0.015 * np.sin(38 * clock(seconds)))
    return (tone(pitch, 1, 0.1) + 0.4 * noise(seconds, *pitches)) * envelope(seconds, 0.1, seconds * 0.6)


def effects() -> dict[str, tuple[float, Wave]]:
    """Each sound with its peak level."""
    return {
        "step": (0.09, mix((0, drum(150, 0.06)), (0, 1.5 * puff(0.06, 1100, 700, attack=0.003)))),
        "climb": (0.10, mix((0, marimba(310, 0)), (0, puff(0.06, 900)))),
        "jump": (0.22, mix((0, glide(0.2, 230, 420, 500)), (0, 0.6 * puff(0.14, 900, 1800)))),
        "land": (0.24, mix((0, drum(105, 0.13)), (0, puff(0.13, 900, 450, attack=0.003)))),
        "hurt": (0.40, mix((0, 0.5 * drum(170, 0.1)),
                           (0, voice(curve(0.26, 430, 500, 330, 220), 520, 1300) * envelope(0.26, 0.01, 0.18)))),
        "respawn": (0.18, mix((0, glide(0.12, 300, 620)), (0.07, 0.6 * glide(0.16, 620, 800)))),
        "push": (0.28, grind(0.3, 520, 600, 480)),
        "sniff": (0.50, mix((0, 0.6 * snuff(0.065, 0.9)), (0.09, snuff(0.17, 1.1)))),
        "windup": (0.34, mix((0, 0.6 * gasp(0.11, 250, 300)), (0.13, gasp(0.19, 300, 430)))),
        "sneeze": (0.70, choo(0.42, 360)),
        "sneeze_fire": (0.68, mix((0, choo(0.32, 320)), (0.03, 1.1 * fire(0.6, 1100, 600, 350)))),
        "pepper": (0.24, mix((0, ticks(0.25, 22, 5000)), (0.03, 0.4 * notes(marimba, 0.045, "D6 E6 D6 G6")))),
        "flame": (0.32, mix((0, fire(0.28, 400, 1300)), (0.16, 0.6 * glide(0.2, 330, 190, 260)))),
        "flame_home": (0.24, mix((0, fire(0.45, 1200, 450)), (0.05, 0.25 * notes(marimba, 0.11, "A5 E5")))),
        "brazier": (0.40, mix((0, fire(0.6, 300, 800, 500)), (0.08, 0.3 * notes(bell, 0.07, "A4 E5")))),
        "block_slide": (0.24, grind(0.2, 600, 900)),
        "block_hit": (0.42, stone(125, 0.18)),
        "block_land": (0.52, stone(78, 0.3)),
        "plate_on": (0.28, mix((0, stone(190, 0.08)), (0.04, 0.6 * notes(marimba, 0.07, "D5 A5")))),
        "plate_off": (0.20, mix((0, stone(230, 0.06)), (0.03, 0.6 * notes(marimba, 0.07, "A4 D4")))),
        "gate_open": (0.26, ratchet("D3 E3 G3 A3 D4")),
        "gate_shut": (0.36, mix((0, 0.6 * grind(0.14, 800, 500)), (0.1, stone(92, 0.25)))),
        "lift_start": (0.24, ratchet("A3 E3 A3 E3 A3 E3 A3")),
        "lift_stop": (0.32, mix((0, stone(100, 0.2)), (0.02, 0.4 * ticks(0.14, 6, 2600)))),
        "relic": (0.42, notes(bell, 0.085, "A5 D6 E6 A6 D7")),
        "undo": (0.18, glide(0.14, 380, 640)[::-1]),
        "restart": (0.24, mix((0, swell(0.2, 2000, 600)), (0.02, 0.4 * notes(marimba, 0.055, "A5 E5 D5 A4")))),
        "exit": (0.36, notes(kalimba, 0.11, "E4 A4 D5 A5")),
        "hole": (0.42, mix((0, stone(85, 0.3)), (0.03, ticks(0.4, 14, 1100)),
                           (0.2, 0.35 * slide_whistle(2.0, 1300, 900, 600, 420)))),
        "idol_fed": (0.45, mix((0, snuff(0.25, 0.3)), (0.33, 1.3 * snuff(0.45, 0.36)), (0, 0.5 * choir(73.4, 0.3)))),
        "idol_inhale": (0.55, mix((0, 0.5 * gasp(0.5, 70, 85)), (0.65, 0.7 * gasp(0.6, 82, 104)),
                                  (1.4, gasp(1.0, 98, 150)), (0, 0.5 * swell(2.4, 70, 160)))),
        "idol_sneeze": (0.80, mix((0, choo(1.3, 125)), (0.02, 1.2 * drum(52, 1.4)), (0.3, 0.3 * ticks(1.2, 30, 900)),
                                  (0.5, 0.14 * slide_whistle(1.4, 420, 900, 1400)))),
        "menu_move": (0.12, marimba(hertz("D5"), 0)),
        "menu_choose": (0.20, notes(marimba, 0.06, "D5 A5")),
        "menu_back": (0.17, notes(marimba, 0.06, "D5 A4")),
        "menu_refuse": (0.20, notes(marimba, 0.09, "E3 E3")),
    }


def save(name: str, peak: float, dry: Wave) -> None:
    sound = np.pad(dry, (0, RATE))
    sound += 0.25 * reverb(sound, min(0.7, len(dry) / RATE))
    sound = sound[:np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 100)[-1]]
    sound *= envelope(len(sound) / RATE, 0.001, len(sound) / RATE / 8)
    sound = np.fft.irfft(np.fft.rfft(sound), len(sound) * FILE_RATE // RATE)
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, FILE_RATE, 0, "NONE", ""))
        file.writeframes((sound * (32767 * peak / np.abs(sound).max())).astype("<i2").tobytes())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for title, (level, samples) in effects().items():
        save(title, level, samples)
