"""Draws the fall down the hole and the temple's sneeze into assets/sprites/scenes.png."""
from random import Random

import numpy as np

from canvas import Picture, blank, ellipse, emboss, grown, outline, paste, polygon, shifted
from flora import SMALL_LEAVES, clump
from palette import CLEAR, INK
from sheet import KEY, Sheet, inked, mould, read_grids, recoloured, shades, stroke


def boulder(seed: int, letters: str) -> Picture:
    random = np.random.default_rng(seed)
    p = blank(72, 72)
    corners = [(36 + r * np.cos(a), 36 + r * np.sin(a))
               for a, r in zip(np.linspace(0, 5.5, 8) + random.uniform(0, 0.5, 8), random.uniform(28, 35, 8))]
    shape = polygon(p, corners)
    emboss(p, shape, shades(letters[1:4]), 6)
    top = polygon(p, [(8 + x * 0.68, 7 + y * 0.64) for x, y in corners])
    emboss(p, top & shape, shades(letters[2:]), 2)
    for x, y in random.integers(18, 42, (5, 2)):
        p[y, x:x + 3], p[y + 1, x + 1:x + 4] = shades(letters[2] + letters[4])
    p[stroke(p, [corners[1], (40, 47), (43, 40), (38, 35)], 1.2, 0.5) & shape] = KEY[letters[1]]
    outline(p, KEY[letters[0]])
    return p


def rooted(p: Picture) -> Picture:
    root, fork = [(6, 20), (22, 30), (38, 27), (52, 40), (68, 46)], [(30, 29), (34, 46), (26, 64)]
    for path, girth in ((root, 4.5), (fork, 2.5)):
        mould(p, stroke(p, path, girth, 1), "bcdef", "a")
    return p


def mossy(p: Picture) -> Picture:
    moss, rng = blank(72, 72), Random(1)
    for x, y, radius in ((40, 20, 11), (20, 38, 10), (26, 22, 14)):
        clump(moss, (x, y), radius, shades("Bjlm"), rng, SMALL_LEAVES)
    return np.where((moss > 0) & (p > 0), moss, p)


def engraved(p: Picture) -> Picture:
    curl = stroke(p, [(33 + 1.3 * turn * np.cos(turn), 31 + 1.3 * turn * np.sin(turn))
                      for turn in np.linspace(0, 12, 40)], 1.3)
    p[shifted(curl, -1, -1)], p[curl] = shades("1Y")
    return p


def floor() -> Picture:
    p = blank(320, 320)
    ys, xs = np.indices(p.shape) - 159.5
    radius, turn = np.hypot(xs, ys), np.arctan2(ys, xs) / (2 * np.pi) + 0.5
    for inner, outer, count, ramps in ((142, 158, 40, "123 234"), (122, 142, 32, "234 345 345"),
                                       (112, 122, 64, "eYy CDE"), (90, 112, 24, "345 456"), (62, 90, 16, "CDE")):
        p[(radius >= inner) & (radius < outer)] = KEY["0"]
        for index in range(count):
            tile = (radius >= inner + 1) & (radius < outer) & ((turn * count).astype(int) == index)
            emboss(p, tile & ~grown(~tile), shades(ramps.split()[index % len(ramps.split())]))
    emboss(p, (radius > 60) & (radius < 88 - 52 * abs(turn * 16 % 1 - 0.5)), shades("Yyz"), 2)
    mould(p, radius < 62, "34556", "0", 30)
    for side in (-1, 1):
        mould(p, stroke(p, [(160 + side * x, y) for x, y in ((12, 128), (26, 122), (42, 130))], 4, 2), "3456", "2")
        p[stroke(p, [(160 + side * x, y) for x, y in ((16, 140), (22, 145), (32, 145), (39, 140))], 1.5)] = KEY["1"]
    p[stroke(p, [(143, 202), (153, 206), (167, 206), (177, 202)], 1.5)] = KEY["1"]
    mould(p, stroke(p, [(160, 136), (160, 176)], 6, 19) | ellipse(p, 160, 182, 30, 12), "eYYyyz", "1")
    p[ellipse(p, 145, 189, 6, 3) | ellipse(p, 175, 189, 6, 3)] = KEY["b"]
    return p


def temple(eyes: str, mouth: int, lift: int) -> Picture:
    """The temple's head above ground, facing right."""
    p = blank(232, 260)
    random = np.random.default_rng(4)
    mould(p, ellipse(p, 26, 112, 16, 30), "23456", "0")
    p[ellipse(p, 25, 110, 6, 16)] = KEY["2"]
    face = stroke(p, [(95, 105), (93, 196)], 66, 62)
    mould(p, face, "123455", "0", 60)
    rows, columns = np.indices(p.shape)
    joints = ((rows + (columns - 95) ** 2 // 700) % 26 == 0) | ((columns + rows // 26 * 19) % 44 == 0)
    joints &= face & (np.sin(rows * 0.13) + np.sin(columns * 0.09 + rows * 0.05) > -0.4)
    p[joints] = recoloured(p, "23456", "12334")[joints]
    for width, top, size, letters in ((42, 8, 14, "2345"), (57, 23, 18, "deYy"), (72, 42, 23, "2345")):
        for index, x in enumerate(range(95 - width, 95 + width, width // 3)):
            right, shade = x + width // 3 - 2, letters[:3] if index > 3 else letters[1:]
            stone = polygon(p, [(x + 1, top), (right - 1, top + index % 2), (right, top + size), (x, top + size)])
            p[grown(grown(stone))] = KEY["0"]
            emboss(p, stone, shades(shade), 2)
            spiral = [size / 26 * a * np.exp(a * 1j) for a in np.linspace(0, 9, 24)]
            curl = stroke(p, [((x + right + 1) / 2 + at.real, top + size / 2 + at.imag) for at in spiral], 0.75)
            p[shifted(curl, 1, 1)], p[curl] = shades(shade[2] + shade[0])
    for x in (76, 132):
        mould(p, stroke(p, [(x - 19, 84), (x, 77 - lift / 3), (x + 18, 82)], 4, 5), "3456", "2")
        if eyes == "open":
            mould(p, ellipse(p, x, 97, 14, 10), "tyzw", "0")
            p[ellipse(p, x + (6 if x < 100 else -4), 99, 4, 5)] = INK
        else:
            line = stroke(p, [(x - 14, 95), (x - 6, 95 + (6 if eyes == "asleep" else -5)),
                              (x + 6, 95 + (6 if eyes == "asleep" else -5)), (x + 14, 95)], 1.8)
            p[shifted(line, 1, 2)], p[line] = shades("60")
    mould(p, ellipse(p, 102, 178, 30, mouth + 6), "3456", "2")
    p[ellipse(p, 102, 178, 25, mouth)] = INK
    nose = stroke(p, [(106, 96), (136, 124 - lift / 2), (186, 138 - lift)], 5, 31) | ellipse(p, 128, 142, 22, 16)
    p[shifted(nose, 2, 7) & face] = KEY["2"]
    p[grown(nose) & (rows > 108) | grown(nose) & ~face] = KEY["0"]
    mould(p, nose, "1234556", reach=40)
    p[ellipse(p, 150, 153 - lift / 2, 14, 6)] = INK
    for x, y in random.integers((30, 70), (215, 195), (90, 2)):
        p[y, x:x + 2] = recoloured(p[y, x:x + 2], "3456", "2345")
    for x, size in ((22, 13), (44, 8), (152, 10), (170, 6)):
        mould(p, ellipse(p, x, 198, size * 1.3, size), "12345", "0")
    leaves = read_grids("effects.txt")["leaf"]
    tops = np.argwhere((p != CLEAR) & ~shifted(p != CLEAR, 0, 1) & (columns < 170) & (rows < 70))
    for y, x in tops[np.sin(tops[:, 1] * 0.17) > -0.2]:
        p[y - 1:y + random.integers(2, 6), x] = KEY["m"]
        p[y - random.integers(1, 4):y + 1, x] = KEY["n"]
    for x, length in ((24, 30), (36, 90), (47, 50), (165, 28)):
        for y in range(62, 62 + length, 4):
            paste(p, inked(leaves[y // 4 % 3], KEY["j"]), x + round(2 * np.sin(y)), y)
    for x in range(6, 182):
        p[200 - random.integers(1, 9):, x] = KEY["lmmn"[x * 7 % 4]]
    outline(p[:193], INK)
    return p[:200]


def main() -> None:
    sheet = Sheet("scenes", 696)
    for name, look in (("asleep", ("asleep", 2, 0)), ("gasp", ("open", 13, 12)), ("sneeze", ("shut", 6, -4))):
        sheet.add(f"temple_{name}", [temple(*look)], (95, 198), anchors=[(60, -48)])
    sheet.add("floor", [floor()], (160, 160))
    earth = [boulder(seed, letters) for seed, letters in enumerate(["acdef", "abcde", "adefg"] * 2 + ["acdef"] * 2)]
    stone = [boulder(seed, letters) for seed, letters in enumerate(["02345", "01234", "03456", "02345"] * 2, 8)]
    sheet.add("earth", [rooted(earth[0]), rooted(earth[1])[::-1].T, *earth[2:]], (36, 36), ticks=1, loop=True)
    sheet.add("stone", [mossy(stone[0]), mossy(stone[1]), *stone[2:7], engraved(stone[7])], (36, 36), ticks=1,
              loop=True)
    sheet.save()


if __name__ == "__main__":
    main()
