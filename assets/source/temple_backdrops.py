"""The depths of the ruins: a glow, with far and then near architecture against it."""
from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import Mask, Picture, blank, ellipse, paste, polygon, save, shifted
from carving import box, profile, tinted
from flora import SMALL_LEAVES, clump, vine
from light import bands, save_light, shafts
from palette import CLEAR, FIRE, HAZE, LEAF, SLATE

HEIGHT = 420


def glow(tones: Sequence[int], heights: Sequence[int]) -> Picture:
    """Wisps of mist, with each tone at its height."""
    ys, xs = np.mgrid[:360, :640]
    wisps = 9 * np.sin(xs * np.pi / 160 + ys / 14) + 5 * np.sin(xs * np.pi / 64 - ys / 5)
    return bands(np.interp(ys + wisps, heights, range(len(tones))), tones, 0.1)


def opening(like: Picture, style: str, x: float, top: int, half: int, bottom: int) -> Mask:
    if style == "round":
        return ellipse(like, x, top + half, half, half) | box(like, x - half, top + half, 2 * half, bottom - top - half)
    reach = half * 1.7
    head = ellipse(like, x - half + reach, top + reach * 0.92, reach, reach)
    head &= ellipse(like, x + half - reach, top + reach * 0.92, reach, reach)
    return head | box(like, x - half, top + reach * 0.92, 2 * half, bottom - top - reach * 0.92)


def bay(style: str, width: int, height: int, pier: int, tones: Sequence[int], rng: Random) -> Picture:
    """One arch of an arcade, in (shadow, body, light)."""
    picture, deck = blank(width, height, tones[1]), width // 6
    half = (width - pier) // 2
    for _ in range(width * height // 110):
        x, y = rng.randrange(width), rng.randrange(height) // 5 * 5
        picture[y:y + 1, x:x + rng.randint(4, 10)] = tones[rng.random() < 0.3 and 2]
    picture[:2], picture[deck // 2:deck // 2 + 2, ::4] = tones[2], tones[2]
    ring = opening(picture, style, width / 2, deck - pier // 5, half + pier // 5, height)
    picture[ring] = tones[1]
    picture[ring & ~(shifted(ring, 1, 1) & shifted(ring, -1, 1))] = tones[0]
    hole = opening(picture, style, width / 2, deck, half, height + 1)
    picture[shifted(hole, pier // 7 + 1, 0)] = tones[2]
    picture[hole] = CLEAR
    for y in (deck + int(half * 1.5), deck + int(half * 1.5) + 6):
        for x in (-pier // 2 - 3, width - pier // 2 - 3):
            paste(picture, blank(pier + 6, 4, tones[1]), x, y)
            paste(picture, blank(pier + 6, 1, tones[2]), x, y)
    return picture


def arcade(onto: Picture, style: str, y: int, width: int, height: int, tones: Sequence[int], rng: Random) -> None:
    for x in range(0, onto.shape[1], width):
        paste(onto, bay(style, width, height, width // 5, tones, rng), x, y)


def colossus(relief: Picture, tones: Sequence[int]) -> Picture:
    """A head on a stepped plinth that reaches down out of sight."""
    height, width = relief.shape
    picture = blank(width + 60, HEIGHT)
    for step, y in enumerate(range(height - 10, HEIGHT, 26)):
        left = max(0, 50 - step * 9)
        picture[y:, left:width + 60 - left] = tones[1]
        picture[y:y + 2, left:width + 30 - left] = tones[2]
        picture[y + 8:y + 16, left + 5:width + 55 - left:7] = tones[0]
    paste(picture, tinted(relief, [tones[0], tones[0], tones[1], tones[1], tones[2]]), 30, 0)
    return picture


def overgrow(onto: Picture, y: int, tones: Sequence[int], rng: Random) -> None:
    for x in range(0, onto.shape[1], 17):
        growth = blank(50, 140)
        paste(growth, vine(rng.randint(20, 110), [tones[0]] * 2, rng), 20, 16)
        clump(growth, (25, 16), rng.uniform(6, 14), tones, rng, SMALL_LEAVES)
        if rng.random() < 0.6 and onto[y + 24, (x + 25) % onto.shape[1]]:
            paste(onto, growth, x, y + rng.randrange(6), wrap=True)


def ruins(rng: Random) -> dict[str, Picture]:
    far, near = blank(720, HEIGHT), blank(800, HEIGHT)
    pale = [SLATE[3], SLATE[3], SLATE[4]]
    arcade(far, "round", 196, 36, 44, pale, rng)
    arcade(far, "round", 240, 72, 180, pale, rng)
    for left, right in ((90, 190), (470, 540)):
        far[polygon(far, [(left - 20, 190), (left, 226), (left + 22, 262), (right - 16, 270), (right, 222),
                          (right + 24, 190)])] = CLEAR
    overgrow(far, 180, [SLATE[3], HAZE[0]], rng)
    paste(far, colossus(profile(110, 140), [SLATE[2], SLATE[3], SLATE[4]]), 236, 124)
    dark = [SLATE[1], SLATE[2], SLATE[3]]
    near[:60] = SLATE[2]
    arcade(near, "round", 56, 200, 364, dark, rng)
    overgrow(near, 58, [SLATE[2], LEAF[0]], rng)
    arcade(near, "round", 356, 50, 64, dark, rng)
    overgrow(near, 334, [SLATE[2], LEAF[0]], rng)
    return {"glow": glow([HAZE[1], HAZE[0], SLATE[3], SLATE[2]], (40, 200, 340, 440)), "far": far, "near": near}


if __name__ == "__main__":
    for name, layer in ruins(Random(3)).items():
        save(layer, f"backdrops/ruins_{name}.png")
    save_light(shafts(700, 300, [(40, 40), (110, 14), (330, 26), (480, 50)]), FIRE[5], 0.035,
               "backdrops/ruins_shafts.png")
