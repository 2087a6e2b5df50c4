"""The quiet architecture behind the wanderer: walls, pillars, friezes and arches."""
from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import Picture, blank, ellipse, from_text, paste
from looks import HALLS, SANCTUM, TILE, Look
from palette import CLEAR

JAMB = 7
FRIEZES = {
    "meander": "cccccccb cbbbbbcb cbcccbcb cbcbbbcb cbcccccb cbbbbbbb cccccccc",
    "zigzag": "...cc... ..cbbc.. .cb..bc. cb.cc.bc b.cbbc.b .cb..bc. cb....bc",
    "scrolls": "..cccc.. .cbbbbc. cb.cc.c. c.cbb.c. c.bcccb. bc.bbb.c .bcccccb",
}


def brick(onto: Picture, x: int, y: int, width: int, tones: Sequence[int]) -> None:
    """In (mortar, body, light)."""
    stone = blank(width, 8, tones[0])
    stone[:7, :-1] = tones[1]
    stone[0, 1:width * 2 // 3] = tones[2]
    stone[0, 0] = stone[6, -2] = tones[0]
    paste(onto, stone, x, y)


def wall(look: Look, wear: int, rng: Random) -> Picture:
    """Bricks that are mostly lost in the gloom. With more wear, more of one shows."""
    dark, body, light = look.wall[:3]
    tile = blank(TILE, TILE, body)
    for y, joint in ((0, 0), (8, 8)):
        if wear and rng.random() < 0.75:
            start = rng.randrange(6)
            tile[y + 7, start:start + rng.randint(7, 16)] = dark
            tile[y + rng.randrange(4):y + 7, joint - 1] = dark
    if wear > 1:
        brick(tile, 0, 0, TILE, [dark, light, light] if wear > 2 else [dark, body, light])
    return tile


def broken_wall(look: Look, gaps: str, rng: Random) -> Picture:
    """The toothed edge of a wall that has fallen away up, down, left or right."""
    tile = blank(TILE, TILE)
    for y in (0, 8):
        if ("u" in gaps and y == 0) or ("d" in gaps and y == 8):
            if len(gaps) == 1 and rng.random() < 0.8:
                brick(tile, rng.randrange(4), y, rng.randint(6, 13), look.wall[:3])
        else:
            width = rng.randint(3, 7) + y if "l" in gaps or "r" in gaps else TILE
            brick(tile, TILE - width if "l" in gaps else 0, y, width, look.wall[:3])
    return tile


def frieze(look: Look) -> Picture:
    tile = blank(TILE, TILE, look.wall[1])
    tile[0] = tile[13] = look.wall[2]
    tile[1] = tile[14] = look.wall[0]
    pattern = FRIEZES["zigzag" if look is HALLS else "scrolls" if look is SANCTUM else "meander"]
    paste(tile, np.tile(from_text(pattern, {"b": look.wall[0], "c": look.wall[2]}), 2), 0, 4)
    return tile


def drum(width: int, height: int, tones: Sequence[int]) -> Picture:
    """A slice of a round column, in four tones."""
    steps = np.interp(np.linspace(0, 1, width), (0, 0.08, 0.2, 0.45, 0.8, 1), (1, 2.4, 3.2, 2.4, 1.4, 0.8))
    return np.tile(np.array(tones, np.uint8)[np.rint(steps).astype(int)], (height, 1))


def shaft(look: Look, rng: Random) -> Picture:
    picture = drum(2 * TILE, TILE, look.wall)
    for x, tone in ((4, 2), (9, 2), (15, 1), (21, 1), (26, 0)):
        picture[:, x] = look.wall[tone]
    picture[:, 0] = picture[:, -1] = look.wall[0]
    if rng.random() < 0.5:
        picture[-2], picture[-1] = drum(2 * TILE, 1, [look.wall[0], *look.wall]), drum(2 * TILE, 1, look.wall)
        x = rng.randrange(3, 20)
        paste(picture, from_text("..a. .aa. .ab. aaab", {"a": look.wall[1], "b": look.wall[2]}), x, 10)
    return picture


def capital(look: Look) -> Picture:
    """Upside down, it is a base."""
    picture, y = blank(3 * TILE, 2 * TILE), 0
    for width, height in ((46, 5), (42, 3), (38, 3), (34, 9), (36, 3)):
        paste(picture, drum(width, height + 1, [look.wall[0], *look.wall]), 24 - width // 2, y)
        paste(picture, drum(width, height - 1, look.wall), 24 - width // 2, y)
        y += height
    for x in range(10, 36, 6):
        paste(picture, from_text("aaaaa .aaa. .aaa. ..a.. ..a..", {"a": look.wall[1 if x < 24 else 0]}), x, 12)
    return picture


def jamb(look: Look) -> Picture:
    """The left side of an opening."""
    tile = blank(TILE, TILE)
    for y in (0, 8):
        brick(tile, 0, y, JAMB, [look.wall[0], look.wall[2], look.wall[3]])
    return tile


def arch(look: Look, cells: int) -> Picture:
    """The head of an opening: a ring of wedges in a piece of wall."""
    radius = cells * TILE // 2
    picture = blank(2 * radius, radius, look.wall[1])
    ys, xs = np.indices(picture.shape)
    wedge = (np.arctan2(radius - ys - 0.5, xs + 0.5 - radius) / np.pi * (cells * 2 + 3)).astype(int)
    ring = ellipse(picture, radius, radius, radius, radius)
    picture[ring] = look.wall[0]
    picture[ellipse(picture, radius, radius, radius - 1, radius - 1)] = look.wall[2]
    picture[ring & (np.roll(wedge, 2, 1) != wedge) & (xs < radius * 1.2)] = look.wall[3]
    picture[ring & ((np.roll(wedge, 1, 1) != wedge) | (np.roll(wedge, 1, 0) != wedge) & (ys > 0))] = look.wall[0]
    picture[ellipse(picture, radius, radius, radius - JAMB + 1, radius - JAMB + 1)] = look.wall[0]
    picture[ellipse(picture, radius, radius, radius - JAMB, radius - JAMB)] = CLEAR
    return picture
