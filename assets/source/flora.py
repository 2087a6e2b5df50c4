"""Leaves, trees and ferns for backdrops, tiles and props. `tones` run from shadow to light."""
import math
from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import Mask, Picture, Point, blank, ellipse, from_text, paste, polygon, shifted

SMALL_LEAVES = [".xx. xxxx .xx.", "xx. xxx .xx", ".xx xxx xx.", ".xxx xxx."]
LARGE_LEAVES = ["..xxx. .xxxxx xxxxx. xxx...", ".xxx.. xxxxx. .xxxxx ...xxx", ".xxx. xxxxx xxxxx .xxx. ..x..",
                "..xxxx. xxxxxxx .xxx.xx .x....."]


def curve(start: Point, bend: Point, end: Point, steps: int) -> list[Point]:
    return [((1 - t) ** 2 * start[0] + 2 * t * (1 - t) * bend[0] + t * t * end[0],
             (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * bend[1] + t * t * end[1]) for t in np.linspace(0, 1, steps)]


def limb(like: Picture, start: Point, bend: Point, end: Point, widths: tuple[float, float]) -> Mask:
    """A bent stroke that tapers from one width to the other."""
    path = np.array(curve(start, bend, end, 24))
    across = np.gradient(path, axis=0)[:, ::-1] * (1, -1)
    across *= (np.linspace(*widths, len(path)) / 2 / np.hypot(*across.T))[:, None]
    return polygon(like, [(x, y) for x, y in [*(path + across), *(path - across)[::-1]]])


def clump(onto: Picture, at: Point, radius: float, tones: Sequence[int], rng: Random, leaves: Sequence[str]) -> None:
    """A ball of leaves: each lighter tone is a smaller cap, nearer the light, with a leafy edge."""
    for step, tone in enumerate(tones):
        share = step / len(tones)
        size = radius * (1 - 0.8 * share)
        x, y = at[0] - radius * 0.36 * share, at[1] - radius * 0.52 * share
        if step < len(tones) - 1 or len(tones) < 3 or size > 7:
            onto[ellipse(onto, x, y, size * 0.9, size * 0.6)] = tone
        sprigs = [from_text(leaf, {"x": tone}) for leaf in leaves]
        count = int(size * 7 / sprigs[0].shape[1]) + 2
        for i in range(count):
            turn, reach = math.tau * (i + rng.random()) / count, size * rng.uniform(0.7 - share * 0.5, 1.05)
            paste(onto, rng.choice(sprigs), int(x + math.cos(turn) * reach) - 2,
                  int(y + math.sin(turn) * reach * 0.68) - 1)


def crown(width: int, height: int, radius: float, tones: Sequence[int], rng: Random) -> Picture:
    """A dome of clumps, those below and to the right in shade."""
    picture = blank(width, height)
    leaves = LARGE_LEAVES if radius > 11 else SMALL_LEAVES
    reach_x, reach_y = width / 2 - radius * 1.2 - 4, height / 2 - radius * 0.8 - 4
    count = int(width * height / radius ** 2 / 2.2)
    spots = [(math.sqrt((i + 0.5) / count), i * 2.4 + rng.random() * 0.6) for i in range(count)]
    for v, u in sorted(((far * math.sin(turn), far * math.cos(turn)) for far, turn in spots), reverse=True):
        shade = int(max(0.0, u * 0.5 + v + 0.45) * len(tones) * 0.27)
        clump(picture, (width / 2 + u * reach_x, height / 2 + v * reach_y), radius * rng.uniform(0.8, 1.15),
              tones[:max(1, len(tones) - shade)], rng, leaves)
    return picture


def bark(onto: Picture, wood: Mask, girth: float, tones: Sequence[int], rng: Random) -> None:
    """Rounds a trunk with bands of light whose edges are broken by furrows."""
    height, width = wood.shape
    furrows = blank(width, height)
    for _ in range(width * height // 60):
        x, y, length = rng.randrange(width), rng.randrange(height), rng.randint(5, 16)
        furrows[y:y + length, x:x + 1 + (length > 11)] = 1
    level = np.zeros(wood.shape, int)
    for step in range(1, len(tones)):
        reach = max(1, int(girth * 0.85 * (1 - step / len(tones)) ** 1.6))
        level += ~shifted(wood, reach, reach // 3)
    level -= (furrows > 0) & shifted(wood, 1, 0)
    onto[wood] = np.array(tones)[level.clip(0)][wood]


def tree(width: int, height: int, girth: float, wood_tones: Sequence[int], tones: Sequence[int],
         rng: Random) -> Picture:
    picture = blank(width, height)
    middle, radius = width / 2, min(19, width / 11)
    top = (middle + rng.uniform(-1, 1) * girth * 0.6, width * 0.25)
    bend = (middle + rng.choice((-1, 1)) * rng.uniform(1, 2) * girth, height * 0.55)
    spine = curve((middle, height + 4), bend, top, 100)
    wood = limb(picture, spine[0], bend, top, (girth * 1.1, girth * 0.5))
    for side in (-1, 1, -0.5, 0.55):
        wood |= limb(picture, spine[int(girth * 190 / height)], (middle + side * girth * 0.3, height - girth * 0.2),
                     (middle + side * girth * 1.35, height + 1), (girth * 0.7, girth * 0.16))
    boughs = []
    for side, drop in zip((-1, 1, rng.choice((-0.8, 0.8))), [*rng.sample((0.36, 0.44), 2), 0.68]):
        tip = (middle + side * width * 0.27, width * drop)
        fork = min(spine, key=lambda point: abs(point[1] - tip[1] - width * 0.22))
        if fork[1] < height * 0.6 or drop < 0.5:
            wood |= limb(picture, fork, (tip[0] - side * width * 0.05, tip[1] + width * 0.13), tip,
                         (girth * 0.42, girth * 0.14))
            boughs.append(tip)
    paste(picture, crown(int(width * 0.85), int(width * 0.4), radius, tones[:2], rng), width // 12, width // 7)
    bark(picture, wood, girth, wood_tones, rng)
    for x, y in [*boughs, (top[0], top[1] + width * 0.1)]:
        paste(picture, crown(int(width * 0.46), int(width * 0.3), radius * 0.8, tones, rng),
              int(x - width * 0.23), int(y - width * 0.15))
    paste(picture, crown(int(width * 0.8), int(width * 0.42), radius, tones, rng), width // 10, 0)
    return picture


def fern(width: int, height: int, tones: Sequence[int], rng: Random) -> Picture:
    """Arching fronds, each in (underside, leaflets, rib)."""
    picture = blank(width, height)
    for lean in (-0.2, 0.45, -0.7, 1, -1):
        tip = (width / 2 + lean * (width / 2 - 2), height * (abs(lean) ** 3 * 0.6 + rng.uniform(0.1, 0.2)))
        path = ((width / 2, height), (width / 2 + lean * width * 0.2, tip[1] - height * 0.45 * abs(lean)), tip)
        rib = limb(picture, *path, (0.5, 0))
        frond, points = rib.copy(), curve(*path, height // 3)
        for step, ((x, y), (next_x, next_y)) in enumerate(zip(points[2:], points[3:])):
            turn, reach = math.atan2(next_y - y, next_x - x), height / 7 * (1 - step / len(points)) + 0.6
            for side in (-1.1, 1.1):
                frond |= polygon(picture, [(x, y), (x + math.cos(turn + side) * reach,
                                                    y + math.sin(turn + side) * reach), (next_x, next_y)])
        for tone, shape in zip(tones, (shifted(frond, 0, 1), frond, rib)):
            picture[shape] = tone
    return picture


def vine(length: int, tones: Sequence[int], rng: Random) -> Picture:
    picture = blank(9, length)
    key, phase = {"a": tones[-2], "b": tones[-1]}, rng.random() * 6
    for y in range(length - 3):
        x = 4 + round(math.sin(y / 5 + phase))
        picture[y, x] = tones[0]
        if y % 4 == 0 and rng.random() < 0.85:
            leaf, left = (".bb baa aa.", x - 3) if y % 8 else ("bb. aab .aa", x + 1)
            paste(picture, from_text(leaf, key), left, y)
    return picture
