"""The face that fills the last chamber. Braziers stand in its eyes, and the idol is the tip of its nose."""
from random import Random

import numpy as np

from canvas import Mask, Picture, Point, blank, ellipse, paste, polygon, shifted
from carving import form, spiral
from flora import SMALL_LEAVES, clump, vine
from furniture import carved
from looks import Look
from palette import BRASS, CLAY, CLEAR
from sheet import recoloured

SHAPE = blank(400, 304)
MIDDLE = 200
EYE_X, EYE_Y = 96, 98


def oval(x: float, y: float, radius_x: float, radius_y: float) -> Mask:
    """On both sides of the face, like slab."""
    shape = ellipse(SHAPE, MIDDLE + x, y, radius_x, radius_y)
    return np.asarray(shape | shape[:, ::-1])


def slab(*points: Point) -> Mask:
    shape = polygon(SHAPE, [(MIDDLE + x, y) for x, y in points])
    return np.asarray(shape | shape[:, ::-1])


def head() -> Picture:
    relief = SHAPE.copy()
    for x in range(150, -1, -30):
        form(relief, oval(x, 26 + x / 12, 19, 26), 3, 3, 3)
        relief[oval(x, 22 + x / 12, 5, 13)] = 2
    form(relief, oval(168, 140, 22, 52), 3, 4)
    relief[oval(172, 136, 8, 32)] = 2
    form(relief, oval(170, 204, 25, 25), 3, 4, 4)
    form(relief, slab((0, 280), (96, 260), (112, 304), (0, 304)), 2, 2)
    form(relief, slab((0, 44), (150, 50), (156, 170), (0, 170)) | oval(0, 170, 156, 130), 3, 10, 6)
    form(relief, slab((0, 30), (156, 38), (162, 60), (0, 52)), 3, 3, 6)
    return relief


def features(relief: Picture) -> None:
    relief[oval(EYE_X - 4, EYE_Y, 56, 30)] = 2
    form(relief, oval(EYE_X, EYE_Y + 14, 50, 38) & oval(EYE_X, EYE_Y - 14, 50, 38), 3, 2, 3)
    relief[oval(EYE_X, EYE_Y + 15, 45, 34) & oval(EYE_X, EYE_Y - 15, 45, 34)] = 1
    form(relief, oval(EYE_X - 10, 96, 70, 36) & ~oval(EYE_X - 6, 106, 70, 35), 3, 3, 4)
    cheek = spiral(relief, MIDDLE + 104, 178, 25, 3) > 0
    cheek |= shifted(cheek, 1, 0) | shifted(cheek, 0, 1)
    cheek |= cheek[:, ::-1]
    relief[shifted(cheek, 1, 1)] = 4
    relief[cheek] = 2
    form(relief, slab((0, 66), (20, 66), (13, 96), (13, 146), (26, 176), (0, 186)), 3, 5, 8)
    smile = oval(0, 226, 84, 46) & ~oval(0, 200, 104, 40)
    relief[shifted(smile, 0, 3)] = 4
    relief[smile] = 1
    relief[oval(0, 278, 26, 8) & ~oval(0, 274, 30, 9)] = 2


def age(relief: Picture, rng: Random) -> None:
    """Turns the far side away from the light, and shows the blocks that it was built from, and their cracks."""
    ys, xs = np.indices(relief.shape)
    shaded = ~ellipse(relief, MIDDLE - 34, 130, 166, 176)
    rim = ~ellipse(relief, MIDDLE - 38, 126, 160, 170) & ((xs + ys) % 2 == 0)
    relief[(shaded | rim) & (xs > MIDDLE - 60) & (relief > 2)] -= 1
    joints = SHAPE > 0
    for top in range(60, 304, 22):
        x = -rng.randrange(40)
        while x < 400:
            width = rng.randint(30, 58)
            joints[top, max(0, x):x + width - rng.choice((0, 0, 9))] = True
            joints[top:top + rng.choice((22, 22, 12)), x + width:x + width + 1] = True
            x += width
    for x, y in ((96, 120), (250, 56), (286, 196), (150, 262)):
        for row in range(y, min(304, y + rng.randint(44, 70))):
            joints[row, x:x + 2] = True
            x += rng.choice((-1, 0, 0, 1, 1))
    relief[shifted(joints, 0, 1) & ~joints & (relief == 3) & (xs % 7 < 5) & (xs < MIDDLE + 40)] += 1
    relief[joints & (relief > 1)] -= 1


def overgrow(picture: Picture, look: Look, rng: Random) -> None:
    for x, y in ((52, 60), (74, 58), (128, 55), (312, 58), (338, 60), (24, 104), (372, 102)):
        paste(picture, vine(rng.randint(22, 54), look.plants[1:3], rng), x - 4, y)
        clump(picture, (x, y), rng.uniform(6, 10), look.plants[:3], rng, SMALL_LEAVES)


def great_face(look: Look, rng: Random) -> Picture:
    relief = head()
    features(relief)
    age(relief, rng)
    picture = carved(look, relief, rng)
    picture = recoloured(picture, "1234", "2345")
    gold = np.zeros_like(relief)
    form(gold, oval(170, 204, 16, 16) & ~oval(170, 204, 10, 10), 2, 2)
    for x in range(0, 150, 28):
        y = 41 + x / 20
        form(gold, slab((x - 7, y), (x, y - 7), (x + 7, y), (x, y + 7)), 2, 2)
    picture[gold > 0] = np.array([CLEAR, CLAY[3], CLAY[4], BRASS])[gold[gold > 0]]
    overgrow(picture, look, rng)
    return picture
