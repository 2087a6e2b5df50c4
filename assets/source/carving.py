"""Sculpture, built up from rounded forms that each shade those under it. A relief holds brightness, from 1 to 6."""
from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import Mask, Picture, Point, blank, ellipse, grown, polygon, shifted
from palette import CLEAR


def form(relief: Picture, shape: Mask, level: int, roundness: int = 1, lift: int = 1) -> None:
    under = ~shape & (relief > 1)
    relief[under & shifted(shape, (lift + 1) // 2, lift)] -= 1
    relief[under & (relief > 1) & grown(shape) & shifted(grown(shape), 1, 1)] -= 1
    relief[shape] = level
    relief[shape & ~shifted(shape, -roundness, -roundness)] = level - 1
    relief[shape & ~shifted(shape, (roundness + 1) // 2, (roundness + 1) // 2)] = level + 1


def box(like: Picture, x: float, y: float, width: float, height: float) -> Mask:
    return polygon(like, [(x, y), (x + width - 1, y), (x + width - 1, y + height - 1), (x, y + height - 1)])


def spiral(like: Picture, x: float, y: float, radius: float, turns: float) -> Picture:
    """The temple's sign for a scent."""
    marks = np.zeros_like(like)
    for t in np.linspace(0, 1, int(radius * turns * 9)):
        turn = t * turns * np.pi * 2
        marks[int(y + np.sin(turn) * radius * t), int(x + np.cos(turn) * radius * t)] = 1
    return marks


def weather(relief: Picture, rng: Random) -> None:
    """Cracks and pits, each with a lit lower lip."""
    height, width = relief.shape
    cuts = blank(width, height)
    for _ in range(width * height // 450):
        x, y = rng.randrange(width), rng.randrange(height)
        for _ in range(rng.choice((1, 1, 2, 5))):
            cuts[y:y + 2, x:x + 1] = cuts[y + 1:y + 2, x:x + 2] = 1
            x, y = max(0, x + rng.choice((-1, 1))), y + 2
    relief[(cuts > 0) & (relief > 2)] -= 1


def tinted(relief: Picture, tones: Sequence[int]) -> Picture:
    """Spreads the tones over the relief's levels, and repeats the lightest if they are too few."""
    return np.array([CLEAR, *tones, *[tones[-1]] * 6], np.uint8)[relief]


def face(width: int, height: int) -> Picture:
    """The temple's sleeping god, from the front. Measures are hundredths of the picture, from its middle line."""
    relief, unit = blank(width, height), max(1, width // 44)

    def oval(x: float, y: float, radius_x: float, radius_y: float) -> Mask:
        shape = ellipse(relief, width * (50 + x) / 100, height * y / 100, width * radius_x / 100,
                        height * radius_y / 100)
        return np.asarray(shape | shape[:, ::-1])

    def slab(*points: Point) -> Mask:
        shape = polygon(relief, [(width * (50 + x) / 100, height * y / 100) for x, y in points])
        return np.asarray(shape | shape[:, ::-1])

    for x, y in ((34, 20), (19, 14), (0, 12)):
        form(relief, oval(x, y, 11, 12), 3, unit)
        relief[oval(x, y - 1, 3.5, 5.5)] = 2
    form(relief, oval(41, 50, 7, 16), 3, unit)
    form(relief, oval(42, 69, 7.5, 6.5), 4, unit)
    relief[oval(42.5, 69, 3, 2.6) | oval(42, 48, 2, 8)] = 2
    form(relief, slab((0, 24), (36, 24), (38, 70), (0, 70)) | oval(0, 70, 38, 29), 3, unit * 3, unit)
    form(relief, slab((0, 19), (38, 21), (41, 31), (0, 29)), 4, unit, unit * 2)
    for x in (0, 14, 28):
        relief[slab((x - 3.5, 25 + x / 20), (x, 22 + x / 20), (x + 3.5, 25 + x / 20), (x, 28 + x / 20))] = 2
    relief[oval(21, 45, 12.5, 7)] = 2
    form(relief, oval(21, 46, 10, 4.6), 3, unit)
    relief[oval(21, 47, 10.5, 4.8) & ~oval(21, 45, 11, 4.8)] = 1
    form(relief, oval(20, 41, 16, 7) & ~oval(21, 45, 16, 6.5), 4, unit, unit)
    smile = oval(0, 83, 15, 5) & ~oval(0, 81, 17, 5)
    relief[shifted(smile, 0, unit)] = 4
    relief[smile] = 1
    relief[oval(0, 92, 5, 0.9)] = 2
    form(relief, oval(16, 69, 8.5, 7), 4, unit * 2, unit * 2)
    form(relief, slab((0, 36), (5, 36), (7, 50), (12, 62), (0, 66)) | oval(0, 66, 14.5, 11.5), 4, unit * 2, unit * 3)
    relief[oval(15.5, 73.5, 4.5, 2.4)] = 1
    relief[ellipse(relief, width * 0.455, height * 0.62, width * 0.045, height * 0.035)] = 5
    return relief


def profile(width: int, height: int) -> Picture:
    """The same god, looking left."""
    relief, unit = blank(width, height), max(1, width // 44)

    def oval(x: float, y: float, radius_x: float, radius_y: float) -> Mask:
        return ellipse(relief, width * x / 100, height * y / 100, width * radius_x / 100, height * radius_y / 100)

    def slab(*points: Point) -> Mask:
        return polygon(relief, [(width * x / 100, height * y / 100) for x, y in points])

    form(relief, slab((44, 70), (90, 70), (92, 88), (97, 100), (34, 100), (42, 88)), 3, unit * 3)
    for x in range(44, 95, 12):
        form(relief, oval(x, 94, 6, 4), 3, unit)
    for x, y in ((88, 15), (72, 13), (56, 12), (41, 13)):
        form(relief, oval(x, y, 9, 12), 3, unit)
        relief[oval(x, y - 1, 2.5, 6)] = 2
    form(relief, slab((35, 22), (93, 20), (92, 66), (70, 80), (36, 82), (31, 77), (36, 66)), 3, unit * 3, unit * 3)
    relief[oval(42, 66, 13, 3.6) & ~oval(42, 64.3, 14, 3.6)] = 1
    relief[oval(50, 34, 13, 5.5)] = 2
    relief[oval(51, 35, 9, 3.2) & ~oval(51, 33.4, 10, 3.2)] = 1
    form(relief, slab((38, 28), (44, 50), (40, 58), (16, 58), (12, 45), (28, 38)) | oval(18, 51.5, 17, 8.5), 4,
         unit * 2, unit * 2)
    form(relief, oval(39, 53.5, 10, 5.5), 4, unit)
    relief[oval(33, 57.5, 6.5, 1.7)] = 1
    form(relief, slab((30, 22), (95, 17), (96, 24), (29, 29)), 4, unit, unit * 2)
    for x in range(40, 90, 14):
        relief[oval(x, 27.5 - x / 13, 3, 1.5)] = 2
    form(relief, oval(77, 44, 7, 13), 4, unit, unit)
    form(relief, oval(77, 60, 9, 5.5), 4, unit, unit)
    relief[oval(77, 43, 2.2, 8) | oval(77, 60, 3.5, 2.2)] = 2
    return relief
