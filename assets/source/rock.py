"""Solid ground. A tile is drawn from the cells of air near it, and each stone darkens with its depth.

A stone that crosses a tile's border takes its tone from the point where it crosses, so any two tiles join.
"""
import itertools
import math
from collections.abc import Sequence
from random import Random

from canvas import Picture, blank, ellipse, from_text, grown, paste, polygon, shifted
from carving import face, form, spiral, tinted
from flora import curve, limb
from looks import FOREST, HALLS, RUINS, SANCTUM, TILE, Look
from palette import BRASS, CLAY, CLEAR, FIRE, INK, JADE, LEAF

Cell = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
SIDES = [UP, DOWN, LEFT, RIGHT]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def surroundings() -> list[list[Cell]]:
    """Each way that air can touch a tile, then each place two cells away where it still lights one."""
    choices = (list(air) for count in range(4, 0, -1) for air in itertools.combinations(SIDES + CORNERS, count))
    touching = [air for air in choices if not any(x and y and ((x, 0) in air or (0, y) in air) for x, y in air)]
    aslant = [[(x * across, y * down)] for across, down in ((1, 2), (2, 1)) for x, y in CORNERS]
    return touching + [[(x * 2, y * 2)] for x, y in SIDES] + aslant


def tone_at(air: Sequence[Cell], x: float, y: float, shade: float = 0) -> int:
    """`shade` dims the stones beside the air, for a rock whose colour is loud."""
    tone = 1.4
    for column, row in air:
        depth = math.hypot(max(column * TILE - x, x - (column + 1) * TILE, 0),
                           max(row * TILE - y, y - (row + 1) * TILE, 0))
        edge = 6.9 - shade if row < 0 else 5.0 - shade if row > 0 else 6.2 - shade * 1.5
        tone = max(tone, edge - (edge - 3.5) * depth / TILE if depth < TILE else 3.5 - (depth - TILE) / 7)
    return min(int(tone), 6)


def ashlar(width: int, height: int, shades: Sequence[int], rough: bool, rng: Random) -> Picture:
    """One dressed stone in (shadow, body, light)."""
    stone = blank(width, height, shades[1])
    stone[-1, 1:] = stone[1:, -1] = shades[0]
    stone[0, :-1] = stone[:height // 2, 0] = shades[2]
    if rough:
        stone[0, 0] = stone[0, -1] = stone[-1, 0] = stone[-1, -1] = CLEAR
        stone[1, 1], stone[-2, -2] = shades[2], shades[0]
    marks = ["aa .c", "a. aa .c", "cc", "aaa ..a", "c. cc", "aa"] if rough else ["..c .c. c..", "cc", "aa", ".c c."]
    for x in range(2, width - 5, 6):
        if height > 4 and rng.random() < 0.55:
            mark = from_text(rng.choice(marks), {"a": shades[0], "c": shades[2]})
            paste(stone, mark, x + rng.randrange(2), rng.randint(1, max(1, height - 4)))
    return stone


def joints(air: Sequence[Cell], course: int, rng: Random) -> list[int]:
    """Where a course's stones begin and end. Beside the air, long and short stones alternate."""
    reach = rng.randint(6, 7) if course % 2 else rng.randint(10, 13)
    if LEFT in air and RIGHT in air:
        return [0, reach, TILE] if course % 2 else [0, TILE]
    if LEFT in air:
        return [0, reach, *([14] if course % 2 else []), 24]
    if RIGHT in air:
        return [-8, *([2] if course % 2 else []), TILE - reach, TILE]
    if rng.random() < 0.3:
        return [-8, rng.randint(2, 4), rng.randint(12, 14), 24]
    return [-8, rng.randint(3, 6) + course % 2 * 7, 24]


def masonry(look: Look, air: Sequence[Cell], rng: Random) -> Picture:
    tile, y = blank(TILE, TILE, INK), 0
    for course, height in enumerate(look.courses):
        for left, right in itertools.pairwise(joints(air, course, rng)):
            crosses = left < 0 or right > TILE
            x = 0 if left < 0 else TILE if right > TILE else (left + right) / 2
            tone = tone_at(air, x, y + height / 2, 0.9 * (look is SANCTUM))
            tone -= not crosses and tone < 5 and rng.random() < 0.3
            tone = max(tone, 4 - (look is SANCTUM) if left == 0 or right == TILE else 0)
            shades = look.rock[tone - 1:tone + 2] if tone > 1 else [look.rock[tone]] * 3
            paste(tile, blank(right - left, height, look.rock[max(0, tone - 3)]), left, y)
            paste(tile, ashlar(right - left - 1, height - 1, shades, look is not SANCTUM, rng), left, y)
        y += height
    if UP in air:
        coping(tile, look, rng)
    for side, edge in ((LEFT, tile[:, 0]), (RIGHT, tile[:, -1]), (DOWN, tile[-1])):
        if side in air:
            edge[:] = INK
    if LEFT in air:
        face = tile[:, 1]
        for tone in (5, 4):
            face[face == look.rock[tone]] = look.rock[tone + 1]
    return tile


def turf(tile: Picture, tones: Sequence[int], depth: int, shadow: int, rng: Random) -> None:
    """A mat with a fringe of hanging tufts, the same depth at both ends."""
    mat = blank(TILE, TILE) != CLEAR
    mat[:depth] = True
    for x, half in rng.choice((((4, 3.6), (12, 3.6)), ((5, 4.6), (13, 2.4)), ((3, 2.4), (10, 5)), ((8, 5.5),))):
        drop = rng.uniform(1.5, depth + 1)
        mat |= polygon(tile, [(x - half, depth - 1), (x - 1, depth + drop - 1), (x, depth + drop - 3),
                              (x + 1, depth + drop - 2), (x + half, depth - 1)])
    tile[shifted(mat, 0, 2) & (tile != CLEAR)] = shadow
    for tone, lift in zip(tones, (0, 1, 3)):
        tile[shifted(mat, 0, -lift)] = tone
    tile[0] = tones[-1]
    for x in rng.sample(range(0, TILE, 4), 2):
        tile[1, x:x + rng.randint(2, 4)] = tones[-1]


def coping(tile: Picture, look: Look, rng: Random) -> None:
    """The bright top that says "stand here"."""
    if look is RUINS:
        turf(tile, LEAF[1:], 3, look.rock[4], rng)
    elif look is HALLS:
        key = {"a": CLAY[2], "b": CLAY[4], "c": CLAY[5], "d": CLAY[6], "e": CLAY[7], "f": CLAY[8]}
        paste(tile, from_text(" ".join(row * 4 for row in "ffff eeee dddd bbbb cdba abaa".split()), key), 0, 0)
        x = rng.randrange(2, 13)
        tile[1:3, x] = CLAY[5]
        tile[2, x + 1:x + rng.randint(2, 5)] = CLAY[7]
    else:
        key = {"a": JADE[1], "b": BRASS, "c": FIRE[4], "d": JADE[5], "e": JADE[6], "f": JADE[7]}
        paste(tile, from_text(" ".join(row * 4 for row in "ffff eeee dddd ccbc abba aaaa".split()), key), 0, 0)
        x = rng.randrange(2, 13)
        tile[1, x:x + 3] = tile[2, x - 1] = JADE[7]


def boulder(onto: Picture, x: float, y: float, radius: float, tones: Sequence[int]) -> None:
    """A rounded stone in (gap, shadow, body, light)."""
    body = ellipse(onto, x, y, radius, radius * 0.85)
    onto[ellipse(onto, x + 0.3, y + 0.5, radius + 0.8, radius * 0.85 + 0.8)] = tones[0]
    onto[body] = tones[1]
    onto[body & ellipse(onto, x - radius * 0.2, y - radius * 0.3, radius * 0.95, radius * 0.72)] = tones[2]
    onto[body & ellipse(onto, x - radius * 0.3, y - radius * 0.5, radius * 0.5, radius * 0.26)] = tones[3]


def earth(air: Sequence[Cell], rng: Random) -> Picture:
    tile = blank(TILE, TILE, FOREST.rock[0])
    left, right, bottom = 4 * (LEFT in air), TILE - 4 * (RIGHT in air), TILE - 4 * (DOWN in air)
    tile[:, :left // 2] = tile[:, (right + TILE) // 2:] = tile[(bottom + TILE) // 2:] = CLEAR
    stones = [(float(x), float(y), 4.6) for x, y in ((8, 0), (8, bottom), (left, 0), (right, 0), (left, bottom),
                                                     (right, bottom), (left, 8), (right, 8))]
    for radius in rng.choice(([7.0], [6.4], [5.6], [4.2, 5.4], [3.4, 6.0])):
        stones.append((rng.uniform(radius + 0.4, 15 - radius), rng.uniform(radius, 15.5 - radius), radius))
    for x, y, radius in stones:
        tone = tone_at(air, x, y) - (radius < 5 and UP in air and LEFT not in air and RIGHT not in air)
        if tone > 1:
            boulder(tile, x, y, radius, [FOREST.rock[max(0, min(2, tone - 2))], *FOREST.rock[tone - 1:tone + 2]]
                    if tone > 2 else [*FOREST.rock[:2], FOREST.rock[1], FOREST.rock[2]])
    if UP in air:
        turf(tile, LEAF[1:], 5, CLAY[2], rng)
    return tile


def rock(look: Look, air: Sequence[Cell], rng: Random) -> Picture:
    return earth(air, rng) if look is FOREST else masonry(look, air, rng)


def strata(widths: Sequence[int], rng: Random) -> Picture:
    """Flat stones in the earth, with grit round it."""
    patch = blank(3 * TILE, 2 * TILE)
    for _ in range(14):
        left, row = rng.randrange(44), rng.randrange(32)
        patch[row, left:left + rng.randint(1, 5)] = CLAY[rng.choice((1, 1, 2))]
    for width in widths:
        depth = 3 + width * 0.36
        x, y = rng.uniform(1, 46 - width), rng.uniform(1, 30 - depth)
        stone = polygon(patch, [(x, y + depth / 3), (x + width / 5, y), (x + width * 0.7, y),
                                (x + width, y + depth / 2), (x + width * 0.8, y + depth),
                                (x + width / 8, y + depth - 1)])
        patch[grown(stone)] = CLAY[0]
        patch[stone] = CLAY[1]
        patch[stone & ~shifted(stone, 1, 1 + width // 10)] = CLAY[2]
    return patch


def buried(look: Look, rng: Random) -> Picture:
    """Stones, barely seen, deep in the rock."""
    patch = blank(3 * TILE, 2 * TILE)
    dim, lit = look.rock[1:3]
    if look is FOREST:
        return strata(rng.choice([[4], [6, 9], [8, 30], [5, 12, 19], [7, 5, 13]]), rng)
    for y in range(0, 32, 8):
        for x in range(y // 8 % 2 * 8, 33, 16):
            if rng.random() < (0.75 if 0 < y < 24 else 0.35):
                paste(patch, ashlar(15, 7, [dim, dim, rng.choice((dim, lit))], True, rng), x, y)
    return patch


def taproot(look: Look, rng: Random) -> Picture:
    """Creeps down through the stones, into the dark."""
    picture = blank(2 * TILE, 3 * TILE)
    path = ((rng.uniform(10, 22), -1), (rng.uniform(0, 32), 22), (rng.uniform(6, 26), rng.uniform(36, 47)))
    root = limb(picture, *path, (4, 0))
    for side, (x, y) in zip((1, -1, 1), curve(*path, 6)[1:]):
        root |= limb(picture, (x, y), (x + side * 8, y + 3), (x + side * rng.uniform(5, 10), y + 14), (1.5, 0))
    picture[shifted(root, 1, 1)] = look.rock[0]
    for y, tone in ((0, 4), (12, 3), (26, 2)):
        picture[y:][root[y:]] = look.rock[tone - 1]
        picture[y:][(root & ~shifted(root, 1, 0))[y:]] = look.rock[tone]
    return picture


def fossil(look: Look, rng: Random) -> Picture:
    """Something lost in the rock: a shell, or a forgotten face."""
    relief = blank(2 * TILE, 2 * TILE)
    if rng.random() < 0.5:
        paste(relief, face(30, 32), 1, 0)
    else:
        form(relief, ellipse(relief, 16, 16, 11, 11), 3)
        relief[spiral(relief, 16, 16, 10, 2.5) > 0] = 1
    return tinted(relief, [look.rock[0], look.rock[0], look.rock[1], look.rock[2]])
