"""Furniture for the temple's back walls. Nothing here has a bright flat top, a flame or the size of a block."""
from random import Random

import numpy as np

from back_wall import shaft
from canvas import Picture, blank, ellipse, from_text, outline, paste, polygon, shifted
from carving import box, face, form, profile, spiral, tinted, weather
from flora import SMALL_LEAVES, clump, curve, limb, vine
from looks import FOREST, HALLS, RUINS, SANCTUM, Look
from palette import BLUE, BRASS, CLAY, CLEAR, FIRE, JADE, SLATE

CLOTH = {"ruins": (CLAY[1], CLAY[2], CLAY[4]), "halls": (CLAY[2], FIRE[0], BRASS),
         "sanctum": (CLAY[1], CLAY[3], BRASS)}
PILGRIM = """
    .......xx....... ......xxxx...... .....xxxxxx..... ...xxxxxxxxxx... ................ .....xxxx.x.....
    .....xxxxxxxx... .....xxxxxxxxxx. .....xxxxxxxxxxx .....xxxxx.xxxx. ......xxx....... ................
    ..xxxxxxxx...... .xx.xxxxxx...x.. ....xxxxxxxxxx.. ....xxxxxx...... ....xxxxxx...... ...xxxxxxxx.....
    ...xxxxxxxx..... ................ ....xx..xx...... ...xx....xx..... ..xx......xx.... ..xxx.....xxx..."""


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


def mural(look: Look, rng: Random) -> Picture:
    """Pilgrims follow a scent."""
    relief = blank(96, 48)
    form(relief, box(relief, 1, 3, 94, 42), 3)
    relief[7:41, 5:91] = 1
    relief[9:41, 6:91] = 2
    figures = spiral(relief, 78, 20, 8, 2.5) | spiral(relief, 82, 34, 4, 1.5)
    for x in (10, 29, 48):
        paste(figures, from_text(PILGRIM, {"x": 1}), x, 14)
    relief[shifted(figures > 0, 1, 1)] = 1
    relief[figures > 0] = 3
    relief[(figures > 0) & ~shifted(figures > 0, 0, 1)] = 4
    return carved(look, relief, rng)


def banner(look: Look, rng: Random) -> Picture:
    shadow, cloth, trim = CLOTH[look.name]
    picture = blank(32, 80)
    shape = polygon(picture, [(6, 3), (25, 3), (25, 74), (16, 63), (15, 63), (6, 74)])
    picture[shifted(shape, 2, 3)] = look.wall[0]
    picture[shape] = cloth
    for x, bend in ((10, 13), (19, 17), (25, 24)):
        picture[shape & limb(picture, (x, 2), (bend, 20), (x, rng.randint(35, 70)), (2, 0))] = shadow
    picture[shifted(shape, 0, -4) & ~shifted(shape, 0, -5) & shape] = picture[10, 6:26] = picture[13, 7:26:2] = trim
    picture[spiral(picture, 16, 34, 7, 2.3) > 0] = trim
    picture[46, 12:21:4] = picture[49, 14:19:4] = trim
    picture[2, 3:29] = picture[1:4, 2:4] = picture[1:4, 28:30] = look.wall[4]
    return picture


def urn(relief: Picture, x: int, bottom: int, radius: float, height: int) -> None:
    top, belly = bottom - height, ellipse(relief, x, bottom - height * 0.42, radius, height * 0.42)
    form(relief, belly | box(relief, x - radius // 2, top, radius // 2 * 2, height), 3, 3)
    form(relief, ellipse(relief, x, top + 1, radius * 0.7, 2), 4)
    row = int(bottom - height * 0.5)
    relief[row - 2:row + 3:4] -= belly[row - 2:row + 3:4]
    relief[row, ::2] -= belly[row, ::2]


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
    return tinted(relief, [SLATE[0], CLAY[1], CLAY[2], CLAY[3]] if look is RUINS else look.wall)


def drapes(look: Look, rng: Random) -> Picture:
    relief = blank(96, 48)
    for x in (25, 71):
        for depth in (26, 19, 11):
            form(relief, ellipse(relief, x, 0, 24, depth), 3, 3)
    for x, length in ((5, 44), (48, 30), (90, 44)):
        form(relief, polygon(relief, [(x - 2, 0), (x + 2, 0), (x + 4, length - 6), (x - 4, length)]), 3, 2)
    shadow, cloth, trim = CLOTH[look.name]
    picture = tinted(relief, [look.wall[0], shadow, cloth])
    picture[shifted(relief > 0, 0, 1) & (relief == 0) & (np.arange(96) % 2 == 0)] = trim
    return picture


def post(look: Look, rng: Random) -> Picture:
    """Repeats downwards, to hold up a platform."""
    picture = blank(16, 16)
    picture[:, 6:10] = [CLAY[4], CLAY[3], CLAY[3], CLAY[2]] if look.name == FOREST.name else look.wall[3::-1]
    picture[3:8, 7] = picture[0, 8]
    picture[10:14, 8] = picture[0, 9]
    return picture
