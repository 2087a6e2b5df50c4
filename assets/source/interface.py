"""Draws the logo, the menu panel and the key cap into assets/sprites/interface.png, and assets/icon.png."""
from random import Random

import numpy as np

from canvas import Picture, blank, ellipse, emboss, grown, outline, paste, polygon, save, shifted
from flora import SMALL_LEAVES, clump, vine
from palette import INK, LEAF, WHITE
from sheet import KEY, Sheet, inked, mould, read_grids, recoloured, shades, stroke
from things import kerchief

Path = list[tuple[float, float]]


def arc(x: float, y: float, radius_x: float, radius_y: float, start: int, end: int) -> Path:
    return [(x + radius_x * np.cos(a), y + radius_y * np.sin(a)) for a in np.radians(np.linspace(start, end, 9))]


E: list[Path] = [[(18, 0), (0, 1), (0, 34), (19, 33)], [(0, 17), (13, 16)]]
LETTERS: list[tuple[int, int, list[Path]]] = [
    (10, 22, [[(0, 40), (1, -3), (25, 38), (26, -4)]]),
    (114, 24, [arc(11, 8, 10, 8, -35, -260) + arc(10, 25, 11, 9, -80, 150)]),
    (151, 22, E),
    (186, 25, [[(0, 0), (0, 34)] + arc(4, 17, 18, 17, 90, -90) + [(0, 0)]]),
    (224, 28, [[(0, 0), (0, 34)]]),
    (239, 32, [[(0, 0), (13, 35), (25, -1)]]),
    (280, 38, E),
]


def portrait() -> Picture:
    p = blank(64, 64)
    mould(p, stroke(p, [(18, 52), (9, 55), (5, 59)], 3.5, 2.5), "56ww", "k")
    mould(p, ellipse(p, 29, 52, 17, 8), "56ww", "k")
    mould(p, ellipse(p, 11, 36, 4, 5), "ePQ", "k")
    mould(p, ellipse(p, 29, 36, 17, 17), "PPQQi", "k")
    p[ellipse(p, 29, 36, 17, 17) & ellipse(p, 28, 19, 28, 7)] = KEY["P"]
    p[ellipse(p, 19, 41, 3.5, 2.5)] = KEY["P"]
    p[stroke(p, arc(25, 44, 5, 5, 80, 160), 0.7)] = KEY["d"]
    for x in (26, 37):
        p[ellipse(p, x, 31, 5, 6)] = KEY["e"]
        p[ellipse(p, x, 31, 4, 5)] = WHITE
        p[ellipse(p, x + 1, 31, 2, 3)] = INK
        p[29, x] = WHITE
    nose = stroke(p, [(32, 36), (39, 42), (49, 47)], 2, 11) | ellipse(p, 35, 47, 6, 5)
    p[grown(nose) & ~ellipse(p, 30, 36, 9, 6)] = KEY["d"]
    mould(p, nose, "ePPQQQi")
    p[ellipse(p, 38, 50.5, 3, 1.5)] = KEY["q"]
    p[stroke(p, [(48, 39), (51, 40)], 1.6)] = WHITE
    mould(p, stroke(p, [(19, 15), (11, 9), (6, 5)], 1.5, 3.5), "hiww", "k")
    mould(p, ellipse(p, 29, 20, 27, 4.5) | ellipse(p, 6, 22, 5, 3), "33UUV", "k")
    crown = ellipse(p, 29, 17, 14, 15) & ellipse(p, 29, 0, 30, 20)
    mould(p, crown, "33UUV", "2")
    emboss(p, crown & ~ellipse(p, 29, 0, 30, 16), shades("Yyz"))
    outline(p, INK)
    return p


def logo() -> Picture:
    p = blank(312, 88)
    for x, y, paths in LETTERS:
        letter = np.any([stroke(p, [(x + a, y + b) for a, b in path], 5.4) for path in paths], axis=0)
        side = np.any([shifted(letter, depth // 3, depth) for depth in range(6)], axis=0)
        p[grown(side)] = INK
        emboss(p, side, shades("cqq"))
        rows, columns = np.indices(p.shape)
        band = np.clip((rows - y + 4 + (rows + columns) % 2 * 2) // 15, 0, 2)
        for index, ramp in enumerate(("yzw", "tyz", "sty")):
            lit = blank(312, 88)
            emboss(lit, letter, shades(ramp), 2)
            p[letter & (band == index)] = lit[letter & (band == index)]
    paste(p, portrait(), 44, 8)
    outline(p, INK)
    return p


def panel() -> Picture:
    """Three tiles by three: a frame of carved stone, with gold at the corners."""
    p = blank(48, 48, KEY["1"])
    side = np.tile(read_grids("interface.txt")["frame"][0], 6)
    p[:len(side)], p[-len(side):] = side, recoloured(side[::-1], "gh", "ef")
    p[:, :len(side)][8:-8], p[:, -len(side):][8:-8] = side.T[8:-8], recoloured(side[::-1], "gh", "ef").T[8:-8]
    for x, y in np.ndindex(2, 2):
        paste(p, inked(read_grids("interface.txt")["corner"][0]), x * 35, y * 35)
    return p


def crest() -> Picture:
    """A golden nose between two curls of scent."""
    p = blank(88, 26)
    for side in (-1, 1):
        for x, size in ((33, 0.42), (19, 0.62)):
            curl = [size * turn * np.exp((turn + 5.4) * 1j) for turn in np.linspace(0, 8.7, 24)]
            path = [(44 + side * (x - at.real), 19 - size * 8 + at.imag) for at in curl] + [(44, 20)]
            mould(p, stroke(p, path, 1.1), "Yyz", "k")
    bridge = polygon(p, [(42, 2), (45, 2), (50, 17), (37, 17)])
    mould(p, bridge | ellipse(p, 44, 18, 11, 4.5) | ellipse(p, 44, 18, 6, 6), "eYyyz", "k")
    p[20:22, [37, 38, 39, 48, 49, 50]] = KEY["c"]
    return p


def ivy() -> Picture:
    p, rng = blank(48, 64), Random(2)
    for x, length in ((1, 54), (6, 30)):
        paste(p, vine(length, LEAF[:4], rng), x, 8)
    for x, y, radius in ((33, 7, 3), (8, 18, 5), (22, 8, 5), (11, 10, 7)):
        clump(p, (x, y), radius, LEAF[:4], rng, SMALL_LEAVES)
    outline(p, INK)
    return p


def main() -> None:
    grids = read_grids("interface.txt")
    sheet = Sheet("interface", 384)
    sheet.add("logo", [logo()], (156, 44))
    sheet.add("panel", [panel()])
    sheet.add("crest", [crest()], (44, 17))
    sheet.add("ivy", [ivy()], (7, 6))
    sheet.add("key", grids["key"])
    cursor = inked(grids["cursor"][0])
    sheet.add("cursor", [np.pad(cursor, ((0, 0), (x, 1 - x))) for x in (0, 1)], (12, 6), ticks=20, loop=True)
    relic = kerchief(0)
    sheet.add("relic", [recoloured(relic, "wizyYhr", "4433232"), relic], (9, 9), ticks=1)
    sheet.add("hint", [inked(hint) for hint in grids["hint"]], (6, 11), ticks=1)
    sheet.save()
    save(portrait(), "icon.png")


if __name__ == "__main__":
    main()
