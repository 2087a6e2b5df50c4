"""Furniture for the temple's back walls. Nothing here has a bright flat top, a flame or the size of a block."""
import math
from random import Random

import numpy as np

from back_wall import shaft
from canvas import Picture, blank, ellipse, from_text, outline, paste, polygon, shifted
from carving import box, face, form, profile, tinted, weather
from flora import SMALL_LEAVES, clump, curve, limb, vine
from looks import HALLS, RUINS, SANCTUM, Look
from palette import BLUE, BRASS, CLAY, CLEAR, FIRE, JADE, SLATE

PILGRIM = """
    .......xx....... ......xxxx...... .....xxxxxx..... ...xxxxxxxxxx... ................ .....xxxx.x..... .....xxxxxxxx...
    .....xxxxxxxxxx. .....xxxxxxxxxxx .....xxxxx.xxxx. ......xxx....... ................ ..xxxxxxxx...... .xx.xxxxxx...x..
    ....xxxxxxxxxx.. ....xxxxxx...... ....xxxxxx...... ...xxxxxxxx..... ...xxxxxxxx..... ................ ....xx..xx......
    ...xx....xx..... ..xx......xx.... ..xxx.....xxx..."""


def carved(look: Look, relief: Picture, rng: Random) -> Picture:
    """Weathers a relief and gives it the look's stone. Moss takes the upper edges where it is damp."""
    weather(relief, rng)
    picture = tinted(relief, look.wall)
    ledges = np.argwhere((relief > 0) & ~shifted(relief > 0, 0, 1))
    if look not in (HALLS, SANCTUM):
        for y, x in ledges[rng.randrange(9)::23]:
            moss = blank(*picture.shape[::-1])
            clump(moss, (x, y + 1), rng.uniform(3, 3 + len(relief) / 22), look.plants[:3], rng, SMALL_LEAVES)
            paste(picture, np.where(relief > 0, moss, CLEAR).astype(np.uint8), 0, 0)
    outline(picture, look.wall[0])
    return picture


def on_plinth(head: Picture, width: int, height: int) -> Picture:
    relief, top = blank(width, height), len(head) - 5
    for inset, y, depth in ((9, top, height), (5, top + 2, 4), (5, height - 9, 4), (2, height - 5, 5)):
        form(relief, box(relief, inset, y, width - 2 * inset, depth), 3)
    relief[top + 10:height - 12, 14:width - 13:5] = 2
    paste(relief, head, (width - head.shape[1]) // 2, 1)
    return relief


def statue(look: Look, rng: Random) -> Picture:
    return carved(look, on_plinth(face(46, 56), 48, 80), rng)


def sentinel_left(look: Look, rng: Random) -> Picture:
    return carved(look, on_plinth(profile(46, 70), 48, 96), rng)


def sentinel_right(look: Look, rng: Random) -> Picture:
    return carved(look, on_plinth(profile(46, 70)[:, ::-1], 48, 96), rng)


def colossus(look: Look, rng: Random) -> Picture:
    relief = blank(112, 144)
    paste(relief, profile(108, 143), 2, 1)
    return carved(look, relief, rng)


def sun_mask(look: Look, rng: Random) -> Picture:
    relief = blank(112, 112)
    for ray in range(16):
        turn, reach = ray * math.tau / 16, 54 - ray % 2 * 7
        form(relief, polygon(relief, [(55.5 + math.cos(turn + spread) * far, 55.5 + math.sin(turn + spread) * far)
                                      for spread, far in ((-0.2, 38), (0, reach), (0.2, 38))]), 3)
    form(relief, ellipse(relief, 56, 56, 41, 41), 3, 2, 2)
    relief[ellipse(relief, 56, 56, 36, 36)] = 2
    paste(relief, face(62, 70), 25, 19)
    return carved(look, relief, rng)


def spiral(like: Picture, x: float, y: float, radius: float) -> Picture:
    marks = blank(*like.shape[::-1])
    for t in np.linspace(0, 1, int(radius * 30)):
        marks[int(y + math.sin(t * radius * 2.1) * radius * t), int(x + math.cos(t * radius * 2.1) * radius * t)] = 1
    return marks


def mural(look: Look, rng: Random) -> Picture:
    """Pilgrims follow a scent."""
    relief = blank(96, 48)
    form(relief, box(relief, 1, 3, 94, 42), 3)
    relief[7:41, 5:91] = 1
    relief[9:41, 6:91] = 2
    figures = spiral(relief, 78, 20, 8) | spiral(relief, 82, 34, 4)
    for x in (10, 29, 48):
        paste(figures, from_text(PILGRIM, {"x": 1}), x, 14)
    relief[shifted(figures > 0, 1, 1)] = 1
    relief[figures > 0] = 3
    relief[(figures > 0) & ~shifted(figures > 0, 0, 1)] = 4
    return carved(look, relief, rng)


def banner(look: Look, rng: Random) -> Picture:
    shadow, cloth, trim = ((CLAY[2], FIRE[0], BRASS) if look is HALLS else
                           (CLAY[1], CLAY[2], CLAY[4]) if look is RUINS else (SLATE[1], SLATE[2], BRASS))
    picture = blank(32, 80)
    shape = polygon(picture, [(6, 3), (25, 3), (25, 74), (16, 63), (15, 63), (6, 74)])
    picture[shifted(shape, 2, 3)] = look.wall[0]
    picture[shape] = cloth
    for x, bend in ((10, 13), (19, 17), (25, 24)):
        picture[shape & limb(picture, (x, 2), (bend, 20), (x, rng.randint(35, 70)), (2, 0))] = shadow
    picture[shifted(shape, 0, -4) & ~shifted(shape, 0, -5) & shape] = picture[10, 6:26] = picture[13, 7:26:2] = trim
    picture[spiral(picture, 16, 34, 7) > 0] = trim
    picture[46, 12:21:4] = picture[49, 14:19:4] = trim
    picture[2, 3:29] = picture[1:4, 2:4] = picture[1:4, 28:30] = look.wall[4]
    return picture


def urn(relief: Picture, x: int, bottom: int, radius: float, height: int) -> None:
    top, belly = bottom - height, ellipse(relief, x, bottom - height * 0.42, radius, height * 0.42)
    form(relief, belly | box(relief, x - radius // 2, top, radius // 2 * 2, height), 3, 3)
    form(relief, ellipse(relief, x, top + 1, radius * 0.7, 2), 4)
    row = int(bottom - height * 0.5)
    for band in (np.s_[row - 2], np.s_[row, ::2], np.s_[row + 2]):
        relief[band][belly[band]] -= 1


def pots(look: Look, rng: Random) -> Picture:
    relief = blank(48, 32)
    for x, radius, height in ((23, 10, 28), (10, 7, 17), (36, 7, 12)):
        urn(relief, x, 32, radius, height)
    picture = tinted(relief, CLAY[1:6] if look is HALLS else look.wall)
    outline(picture, look.wall[0])
    return picture


def niche(look: Look, rng: Random) -> Picture:
    relief = blank(32, 48)
    form(relief, ellipse(relief, 16, 18, 15, 15) | box(relief, 1, 18, 30, 27), 3)
    relief[ellipse(relief, 16, 18, 11, 11) | box(relief, 5, 18, 22, 24)] = 1
    urn(relief, 16, 42, 7, 21)
    return carved(look, relief, rng)


def stump_of_pillar(look: Look, rng: Random) -> Picture:
    picture = blank(48, 64)
    paste(picture, np.vstack([shaft(look, rng) for _ in range(4)]), 8, 0)
    picture[polygon(picture, [(0, 0), (48, 0), (48, 38), (35, 30), (32, 20), (25, 19), (20, 8), (14, 3), (0, 14)])] = 0
    picture[(picture > 0) & ~shifted(picture > 0, 0, 2)] = look.wall[3]
    for x, radius in ((11, 7), (37, 5)):
        clump(picture, (x, 61), radius, look.plants[:3], rng, SMALL_LEAVES)
    outline(picture, look.wall[0])
    return picture


def lamp(look: Look, rng: Random) -> Picture:
    """Shut behind a lattice, so that nobody tries to sniff it."""
    light = {RUINS.name: (JADE[5], JADE[7]), HALLS.name: (FIRE[3], FIRE[5])}.get(look.name, (BLUE[1], JADE[7]))
    picture = blank(16, 48)
    picture[:30, 7] = picture[1:30:3, 6:9] = look.wall[3]
    paste(picture, from_text("""
        ....kbk.... ...kbbak... .kkbbaaakk. kbbbbaaaaak .kkkkkkkkk. .kxkxyxkxk. .kxkyyykxk. .kkkkkkkkk. .kxkyyykxk.
        .kxkxyxkxk. ..kkkkkkk.. ..kbbaaak.. ....kak....""", dict(zip("kabxy", (*look.wall[::2], *light)))), 2, 28)
    return picture


def ivy(look: Look, rng: Random) -> Picture:
    picture = blank(64, 96)
    for x in range(6, 54, 7):
        paste(picture, vine(int(90 - abs(x - 28) * 2 - rng.randrange(24)), look.plants[:3], rng), x, 0)
    for y, half in ((26, 6), (15, 15), (3, 23)):
        for x in range(32 - half, 33 + half, 11):
            clump(picture, (x, y + rng.randint(-3, 3)), rng.uniform(6, 8), look.plants[:3], rng, SMALL_LEAVES)
    return picture


def roots(look: Look, rng: Random) -> Picture:
    """The forest overhead, breaking in."""
    relief = blank(96, 112)
    for x, end, length, girth in ((60, 86, 70, 7), (36, 10, 82, 8), (50, 58, 110, 12)):
        path = ((x, -4), (x + rng.choice((-22, 18)), length * 0.55), (end, length))
        wood = limb(relief, *path, (girth, 0))
        for side, (fork_x, fork_y) in zip((-1, 1, -1), curve(*path, 6)[1:]):
            wood |= limb(relief, (fork_x, fork_y), (fork_x + side * 14, fork_y + 8),
                         (fork_x + side * rng.randint(8, 18), fork_y + 30), (girth * 0.35, 0))
        form(relief, wood, 3, 2, 2)
    return tinted(relief, CLAY[:5] if look is not SANCTUM else look.wall)


def fountain(look: Look, rng: Random) -> Picture:
    """A runny nose."""
    relief = blank(64, 112)
    form(relief, ellipse(relief, 32, 30, 29, 29) | box(relief, 3, 30, 58, 82), 3, 2)
    relief[ellipse(relief, 32, 30, 25, 25) | box(relief, 7, 30, 50, 82)] = 1
    paste(relief, face(46, 54), 9, 8)
    form(relief, ellipse(relief, 32, 99, 27, 14) & box(relief, 0, 99, 64, 13), 3, 3)
    picture = carved(look, relief, rng)
    water = [CLAY[4], CLAY[5]] if look is HALLS else [look.wall[3], BLUE[0] if look is RUINS else JADE[5]]
    for x in (24, 38):
        picture[48:99, x:x + 2] = water[0]
        for y in range(48, 94, 7):
            picture[y:y + rng.randint(2, 6), x + rng.randrange(2)] = water[1]
        paste(picture, from_text("x..x..x. .xxxxxx.", {"x": water[1]}), x - 3, 97)
    return picture


PROPS = [colossus, sun_mask, roots, fountain, ivy, sentinel_left, sentinel_right, statue, banner, stump_of_pillar,
         mural, niche, lamp, pots]
