"""The layers of the forest at golden hour."""
import math
from collections.abc import Sequence
from random import Random

import numpy as np

import props
from canvas import Mask, Picture, blank, ellipse, paste, polygon, save, shifted
from fittings import flower, tuft
from flora import SMALL_LEAVES, clump, crown, fern, tree, vine
from light import bands, save_light, shafts
from looks import FOREST, TILE
from palette import CLAY, CLEAR, FIRE, HAZE, JADE, LEAF, ROSE, WHITE
from rock import earth

SUN = (168, 138)


def sky() -> Picture:
    ys, xs = np.mgrid[:360, :640]
    streaks = 7 * np.sin(xs * np.pi / 160 + ys / 3.1) + 5 * np.sin(xs * np.pi / 64 - ys / 1.7)
    picture = bands(np.interp(ys + streaks, (-30, 46, 120), (0, 1, 2)), [ROSE[2], CLAY[7], CLAY[8]], 0)
    picture[np.hypot(xs - SUN[0], ys - SUN[1]) < 35 + (ys % 6 < 2) * (ys > SUN[1] - 20) * (7 + streaks)] = FIRE[5]
    picture[ellipse(picture, *SUN, 23, 23)] = WHITE
    return picture


def cloud(width: int, rng: Random) -> Picture:
    picture = blank(width + 40, 44)
    for tone, lift, share in ((WHITE, 1, 1.0), (ROSE[2], -4, 0.5)):
        puffs = Random(width)
        for x in range(20, width + 20, 11):
            size = (4 + width / 11 * math.sin(math.pi * (x - 16) / width) ** 2 * puffs.uniform(0.4, 1)) * share
            picture[ellipse(picture, x - lift, 34 - lift - size * 0.4, size * 1.7, size)] = tone
    picture[36:] = CLEAR
    for y in (35, 38):
        left = rng.randrange(width // 2)
        picture[y:y + 1, left:left + width * 2 // 3] = ROSE[2] if y == 35 else CLAY[7]
    return picture


def clouds(rng: Random) -> Picture:
    picture = blank(900, 120)
    for x, y, width in ((10, 22, 150), (250, 66, 90), (380, 4, 190), (590, 74, 70), (690, 38, 130)):
        paste(picture, cloud(width, rng), x, y, wrap=True)
    return picture


def ridge(like: Picture, level: float, waves: Sequence[tuple[int, float]]) -> Mask:
    """All below a skyline, which wraps because each wave fits a whole number of times."""
    ys, xs = np.indices(like.shape)
    return np.asarray(ys > level + sum(size * np.abs(np.sin(xs * math.pi * count / like.shape[1] + count))
                                       for count, size in waves))


def temple() -> Picture:
    """A stepped pyramid under a head in profile."""
    picture = blank(130, 104)
    for step in range(5):
        y, half = 44 + step * 12, 22 + step * 9
        picture[polygon(picture, [(65 - half + 3, y), (65 + half - 3, y), (65 + half, y + 12),
                                  (65 - half, y + 12)])] = HAZE[2]
        picture[y:y + 2, 65 - half + 2:65 + half - 12] = CLAY[8]
        picture[y + 2:y + 10, 65 - half + 3:58] = HAZE[3]
        picture[y + 4:y + 8, 65 - half + 7:56:6] = HAZE[2]
    picture[46::3, 60:70] = HAZE[3]
    head = polygon(picture, [(56, 2), (78, 2), (81, 44), (55, 44), (54, 34), (57, 31), (42, 31), (40, 26), (55, 13),
                             (52, 11)])
    picture[head] = HAZE[2]
    picture[head & ~shifted(head, 4, 2)] = HAZE[3]
    picture[head & ~shifted(head, 1, 1)] = WHITE
    picture[14:16, 60:66] = picture[36:37, 55:63] = HAZE[1]
    return picture


def hills(rng: Random) -> Picture:
    picture = blank(800, 170)
    peaks = ridge(picture, 8, [(3, 44), (7, 18), (23, 5), (53, 2)])
    picture[peaks] = CLAY[7]
    picture[peaks & ~np.roll(peaks, (2, -16), (0, 1))] = ROSE[2]
    picture[ridge(picture, 96, [(2, -22), (5, -9)])] = HAZE[3]
    paste(picture, temple(), 400, 0)
    thicket(picture, 106, 8, [HAZE[2], HAZE[2]], rng)
    return picture


def thicket(onto: Picture, y: int, radius: int, tones: Sequence[int], rng: Random) -> None:
    """A line of bushes with solid shade beneath."""
    width = onto.shape[1]
    bushes = blank(width, len(onto))
    for x in range(0, width, radius * 2):
        bush, size = blank(radius * 6, radius * 6), radius * rng.uniform(1.2, 2.1)
        clump(bush, (radius * 3, radius * 2), size, [1], rng, SMALL_LEAVES)
        bush[ellipse(bush, radius * 3, radius * 3.4, radius * 1.9, radius * 1.8)] = 1
        swell = math.sin(x * math.tau * 3 / width) * radius * 0.4 + rng.uniform(0, radius * 0.8)
        paste(bushes, bush, x, int(y + swell - radius * 1.9), wrap=True)
    bushes[y + radius * 3 // 2:] = 1
    onto[bushes > 0] = tones[0]
    onto[(bushes > 0) & (np.roll(bushes, (radius // 4, radius // 4), (0, 1)) == 0)] = tones[1]


def far_trees(rng: Random) -> Picture:
    picture = blank(720, 180)
    for x, height in ((0, 100), (48, 78), (130, 66), (225, 84), (275, 118), (330, 90), (440, 62), (530, 84),
                      (585, 124), (650, 92)):
        grown = tree(height * 3 // 4, height, height / 20, [HAZE[1]], [HAZE[1], HAZE[2], HAZE[3]], rng)
        paste(picture, grown, x, 124 - height, wrap=True)
    thicket(picture, 106, 10, [HAZE[1], HAZE[2]], rng)
    return picture


def middle_trees(rng: Random) -> Picture:
    picture = blank(860, 320)
    for x, width, height in ((-40, 150, 250), (205, 120, 190), (285, 140, 262), (560, 150, 236), (670, 110, 176)):
        grown = tree(width, height, width / 12, [HAZE[0], HAZE[0], HAZE[1]], HAZE[:3], rng)
        paste(picture, grown, x, 270 - height, wrap=True)
    thicket(picture, 232, 13, HAZE[:2], rng)
    return picture


def near_trees(rng: Random) -> Picture:
    picture = blank(1100, 460)
    leaves = [JADE[2], LEAF[0], LEAF[1], LEAF[2]]
    for x in range(0, 1100, 31):
        paste(picture, vine(rng.randint(50, 130), [LEAF[0], LEAF[0], LEAF[1]], rng), x + rng.randrange(16), 60, True)
    for x, girth in ((-110, 30), (440, 36), (730, 22)):
        grown = tree(280, 440, girth, [JADE[2], LEAF[0], HAZE[0], HAZE[1]], leaves, rng)
        paste(picture, grown, x, 10, wrap=True)
    picture[:84] = JADE[2]
    for y, tones in ((52, leaves), (10, leaves[:3]), (-36, leaves[:2])):
        for x in range(0, 1100, 110):
            paste(picture, crown(170, 84, 16, tones, rng), x + y, y + rng.randint(-8, 12), wrap=True)
    thicket(picture, 380, 14, [LEAF[0], HAZE[0]], rng)
    for x in range(0, 1100, 100):
        paste(picture, fern(70, 40, [JADE[2]] * 2, rng), x + rng.randrange(50), 378 + rng.randrange(14), True)
    thicket(picture, 412, 12, [JADE[2], LEAF[0]], rng)
    return np.vstack([picture[79::-1], picture, blank(1100, 80, JADE[2])])  # a margin for the tallest levels


def ground(rng: Random) -> Picture:
    """The title screen's path, with its surface 64 pixels down."""
    picture = blank(80 * TILE, 7 * TILE)
    plants = [props.bush, props.bracken, props.standing_stone, props.shrub, props.toadstools, props.bracken]
    for x, draw in zip(range(0, 80 * TILE, 107), plants * 2):
        plant = draw(props.SUNLIT, rng)
        paste(picture, plant, x + rng.randrange(50), 4 * TILE - len(plant), wrap=True)
    picture[4 * TILE:] = FOREST.rock[0]
    for x in range(0, 80 * TILE, TILE):
        paste(picture, flower(FOREST, rng) if rng.random() < 0.2 else tuft(FOREST, rng), x, 3 * TILE)
        for row in (1, 2):
            paste(picture, earth([(0, -row)], rng), x, (3 + row) * TILE)
    return picture


if __name__ == "__main__":
    save(sky(), "backdrops/forest_sky.png")
    for layer in (clouds, hills, far_trees, middle_trees, near_trees, ground):
        save(layer(Random(7)), f"backdrops/forest_{layer.__name__}.png")
    save_light(shafts(960, 300, [(90, 34), (150, 12), (420, 22), (465, 46), (700, 16)]), WHITE, 0.08,
               "backdrops/forest_shafts.png")
