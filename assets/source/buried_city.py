"""The city seen through the arches: rows of small towers, so that any window frames some."""
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from canvas import Mask, Picture, blank, ellipse, paste, polygon, save, shifted
from carving import box, face, tinted
from light import bands
from palette import BLUE, CLAY, CLEAR, FIRE, HAZE, JADE, LEAF, ROSE, SLATE, VIOLET
from temple_backdrops import glow, opening

WIDTH, HEIGHT = 720, 460


class Mood(NamedTuple):
    tones: list[int]  # five, from the nearest towers to the brightest mist
    lamps: int
    domed: bool


MOODS = {"ruins_garden": Mood([JADE[2], LEAF[0], *HAZE[:3]], HAZE[2], True),
         "halls": Mood([CLAY[2], CLAY[3], FIRE[0], FIRE[1], ROSE[1]], FIRE[3], False),
         "halls_night": Mood(SLATE[1:6], FIRE[4], False),
         "sanctum": Mood([SLATE[2], SLATE[3], BLUE[0], BLUE[0], BLUE[1]], JADE[6], True),
         "sanctum_dusk": Mood([CLAY[2], CLAY[3], VIOLET, ROSE[0], ROSE[1]], FIRE[4], True)}


def tower(like: Picture, x: int, top: int, half: int, domed: bool) -> Mask:
    shape = box(like, x - half, top, 2 * half + 1, HEIGHT) | box(like, x - half - 1, top + 1, 2 * half + 3, 2)
    if domed:
        return shape | ellipse(like, x + 0.5, top - half * 0.45, half + 0.5, half * 0.9) | polygon(
            like, [(x - half // 2, top - half), (x, top - half * 1.7), (x, top - half * 2 - 2), (x, top - half * 1.7),
                   (x + half // 2, top - half)])
    for step in range(1, (half + 1) // 2):
        shape |= box(like, x - half + step * 2, top - step * 3, 2 * (half - step * 2) + 1, 3)
    return shape


def terrace(ground: int, size: int, tones: Sequence[int], mood: Mood, rng: Random) -> Picture:
    """Towers on a viaduct, with their feet lost in mist. The tones run from their own to lighter."""
    picture = blank(WIDTH, HEIGHT)
    picture[ground:] = picture[ground - 2, ::3] = picture[ground - 1, ::3] = tones[0]
    style = "pointed" if mood.domed else "round"
    for x in range(size, WIDTH, size * 2):
        picture[opening(picture, style, x, ground + 4, size - 2, ground + size * 3)] = tones[1]
    x = size
    while x < WIDTH - 2 * size:
        half, top = rng.randint(size // 2 + 1, size + 2), ground - rng.randint(size, size * 5)
        shape = tower(picture, x + half, top, half, mood.domed)
        picture[shape] = tones[0]
        picture[shape & shifted(shape, 1, 1) & ~shifted(shape, 2, 2)] = tones[1]
        for y in range(top + 6, ground + size * 3, size + 2):
            for column in range(x + 3, x + 2 * half - 1, 4):
                if rng.random() < 0.45:
                    picture[y:y + size // 4 + 1, column] = mood.lamps if rng.random() < 0.4 else tones[1]
        x += 2 * half + rng.choice((2, 4, size * 2, size * 4))
    ys, xs = np.indices(picture.shape)
    mist = bands((ys - ground - size * 4 + 4 * np.sin(xs * np.pi / 45)) / 26, [CLEAR, *tones[1:3]], 0.5)
    return np.where(mist > 0, mist, picture)


def stalactites(tone: int, longest: int, rng: Random) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for x in range(0, WIDTH, 7):
        spike, length = blank(24, longest), longest * rng.uniform(0.45, 1)
        spike[polygon(spike, [(0, 0), (7, length * 0.7), (11, length), (14, length * 0.75), (23, 0)])] = tone
        paste(picture, spike, x, 0, wrap=True)
    return picture


def layers(mood: Mood, rng: Random) -> dict[str, Picture]:
    tones = mood.tones
    far, near = stalactites(tones[1], 90, rng), stalactites(tones[0], 60, rng)
    paste(far, terrace(152, 5, tones[2:], mood, rng), 0, 0)
    paste(far, terrace(246, 7, tones[1:], mood, rng), 0, 0)
    paste(near, terrace(330, 9, tones, mood, rng), 0, 0)
    return {"glow": glow(tones[1:], (-20, 40, 120, 280)), "far": far, "near": near}


def colossus(mood: Mood) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for step in range(9):
        shape = box(picture, 30 - step * 3, 216 + step * 16, 36 + step * 6, 16)
        picture[shape] = mood.tones[0]
        picture[shape & ~shifted(shape, 0, 1)] = mood.tones[1]
    paste(picture, tinted(face(66, 80), [CLAY[0], *mood.tones[:4]]), 15, 140)
    return picture


def falls(mood: Mood, rng: Random) -> Picture:
    picture = blank(WIDTH, 120)
    for left in range(30, WIDTH, 86):
        width = rng.randint(4, 12)
        picture[:, left:left + width] = mood.tones[3]
        for _ in range(width * 2):
            streak = blank(1, rng.randint(4, 16), rng.choice(mood.tones[3:] + mood.tones[4:]))
            x, y = left + rng.randrange(width), rng.randrange(120)
            paste(picture, streak, x, y)
            paste(picture, streak, x, y - 120)
    return picture


if __name__ == "__main__":
    for look, each in MOODS.items():
        for name, layer in layers(each, Random(len(look))).items():
            save(layer, f"backdrops/{look}_{name}.png")
    save(colossus(MOODS["halls"]), "backdrops/halls_colossus.png")
    save(falls(MOODS["sanctum"], Random(1)), "backdrops/sanctum_falls.png")
