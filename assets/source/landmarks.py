"""Large props, each of which marks a chamber or two."""
import math
from random import Random

import numpy as np

from canvas import Picture, blank, ellipse, outline, paste, polygon, shifted
from carving import box, face, form, profile, spiral, tinted
from flora import SMALL_LEAVES, clump, limb, tree
from furniture import carved, urn
from looks import HALLS, RUINS, Look
from palette import BLUE, BRASS, CLAY, FIRE, HAZE, JADE, SLATE, VIOLET

GLASS = {"ruins": [SLATE[3], JADE[4], HAZE[1], HAZE[2]], "halls": [FIRE[0], FIRE[1], BRASS, FIRE[3]],
         "sanctum": [SLATE[3], BLUE[0], VIOLET, BLUE[1]]}


def colossus_left(look: Look, rng: Random) -> Picture:
    return carved(look, np.pad(profile(108, 143), ((1, 0), (2, 2))), rng)


def colossus_right(look: Look, rng: Random) -> Picture:
    return carved(look, np.pad(profile(108, 143)[:, ::-1], ((1, 0), (2, 2))), rng)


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


def rose_window(look: Look, rng: Random) -> Picture:
    relief = blank(96, 96)
    form(relief, ellipse(relief, 48, 48, 46, 46), 3, 2)
    relief[ellipse(relief, 48, 48, 41, 41)] = 1
    form(relief, ellipse(relief, 48, 48, 39, 39), 3)
    picture, glass = carved(look, relief, rng), GLASS[look.name]
    ys, xs = np.indices(picture.shape) - 47.5
    far = np.hypot(xs, ys)
    across = np.abs((np.arctan2(ys, xs) * 12 / math.tau + 0.5) % 1 - 0.5) * far * math.tau / 12
    petals = (across < far * 0.26 - 1.4) & (far > 12) & ((far < 29) | (np.hypot(across, far - 29) < 6.6))
    for pane, tone in ((petals, 0), (petals & (far < 31), 1), (petals & (far < 21), 2), (far < 9, 2), (far < 5, 3),
                       (petals & (np.hypot(across, far - 28) < 2.6), 3)):
        picture[pane] = glass[tone]
    picture[petals & (np.abs(far - 22) < 0.6)] = look.wall[0]
    return picture


def wheel(look: Look, rng: Random) -> Picture:
    relief = blank(128, 128)
    for x, y, radius in ((98, 98, 24), (50, 50, 43)):
        cog = ellipse(relief, x, y, radius, radius) & ~ellipse(relief, x, y, radius * 0.72, radius * 0.72)
        for turn in np.linspace(0, math.tau, radius // 2, endpoint=False):
            cog |= ellipse(relief, x + math.cos(turn) * (radius + 1), y + math.sin(turn) * (radius + 1), 3.8, 3.8)
        for turn in np.linspace(0.3, math.tau + 0.3, 6, endpoint=False):
            rim = (x + math.cos(turn) * radius * 0.8, y + math.sin(turn) * radius * 0.8)
            cog |= limb(relief, (x, y), ((x + rim[0]) / 2, (y + rim[1]) / 2), rim, (radius / 6, radius / 8))
        form(relief, cog, 3, 2, 3)
        form(relief, ellipse(relief, x, y, radius / 4, radius / 4), 3, 2, 2)
        relief[ellipse(relief, x, y, radius / 10, radius / 10)] = 1
    return carved(look, relief, rng)


def gong(look: Look, rng: Random) -> Picture:
    relief = blank(80, 112)
    for x in (22, 57):
        relief[:56, x] = relief[:56:3, x - 1:x + 2] = 2
    form(relief, ellipse(relief, 40, 75, 35, 35), 3, 3)
    relief[ellipse(relief, 40, 75, 29, 29)] = 2
    form(relief, ellipse(relief, 40.5, 75.5, 27, 27), 3, 5, 0)
    groove = spiral(relief, 40, 75, 20, 3) > 0
    relief[shifted(groove, 1, 1)] = 4
    relief[groove] = 1
    picture = tinted(relief, [CLAY[1], CLAY[3], CLAY[4], BRASS] if look is HALLS else [*look.wall[:4]])
    outline(picture, look.wall[0])
    return picture


def shelves(look: Look, rng: Random) -> Picture:
    """Jars of scent, in pigeonholes."""
    relief = blank(96, 80)
    for x, y in ((32, 1), (17, 27), (47, 27), (2, 53), (32, 53), (62, 53)):
        form(relief, ellipse(relief, x + 15, y + 14, 15, 14) | box(relief, x, y + 14, 30, 13), 3)
        relief[ellipse(relief, x + 15, y + 14, 12, 11) | box(relief, x + 3, y + 14, 24, 10)] = 1
        for offset in rng.sample((9, 15, 21), 2):
            urn(relief, x + offset, y + 24, rng.randint(4, 5), rng.randint(10, 17))
    return carved(look, relief, rng)


def old_tree(look: Look, rng: Random) -> Picture:
    return tree(160, 176, 17, look.wall[:4] if look is not RUINS else CLAY[:4],
                look.plants[:4] if look is not RUINS else [JADE[1], *look.plants[:3]], rng)


def fountain(look: Look, rng: Random) -> Picture:
    """A runny nose."""
    relief = blank(64, 112)
    form(relief, ellipse(relief, 32, 30, 29, 29) | box(relief, 3, 30, 58, 82), 3, 2)
    relief[ellipse(relief, 32, 30, 25, 25) | box(relief, 7, 30, 50, 82)] = 1
    paste(relief, face(46, 54), 9, 8)
    form(relief, ellipse(relief, 32, 99, 27, 14) & box(relief, 0, 99, 64, 13), 3, 3)
    picture = carved(look, relief, rng)
    stream, glint = (CLAY[4], CLAY[5]) if look is HALLS else (BLUE[0], BLUE[1])
    for x in (24, 38):
        picture[48:99, x:x + 2] = stream
        for y in range(48, 94, 9):
            picture[y:y + rng.randint(1, 4), x + rng.randrange(2)] = glint
        clump(picture, (x + 1, 97), 2, [stream], rng, SMALL_LEAVES)
    return picture


def glowcaps(look: Look, rng: Random) -> Picture:
    picture = blank(48, 32)
    dark, middle, _, light = GLASS[look.name]
    for x, y, radius in ((21, 10, 9), (33, 19, 6), (11, 22, 5), (40, 27, 3), (26, 26, 3)):
        picture[limb(picture, (x + 2, 33), (x - 3, y + 6), (x, y), (radius / 3, radius / 5))] = look.wall[3]
        cap = ellipse(picture, x, y, radius, radius * 0.8) & box(picture, 0, 0, 48, y + 1)
        picture[cap] = dark
        picture[cap & shifted(cap, -1, -2)] = middle
        picture[y - radius // 2, x - radius // 2:x + 1:3] = light
    return picture
