"""Draws the entities into assets/sprites/things.png, their editor tiles, and the particles into effects.png."""
import numpy as np

from canvas import Picture, blank, ellipse, emboss, grown, outline, paste, polygon, save, shifted
from palette import INK
from sheet import KEY, Sheet, inked, mould, read_grids, recoloured, shades, stroke
from wanderer import standing

GRIDS = read_grids("things.txt")
GLYPH_RAMPS = ["qst", "3UV", "CEG", "Yyz", "cXQ", "356"]  # shadow, body and light, in place of OPQ


def per_glyph(picture: Picture) -> list[Picture]:
    return [recoloured(picture, "OPQ", ramp) for ramp in GLYPH_RAMPS]


def medal(glyph: int, lit: bool) -> Picture:
    body, light = GLYPH_RAMPS[glyph][1], GLYPH_RAMPS[glyph][2]
    ink = light if not lit else "e" if body == "y" else "w"
    p = recoloured(GRIDS["medal"][0], "OPQ", light + body + "w" if lit else body + "0" + body)
    paste(p, recoloured(GRIDS["glyph"][glyph], "w", ink), 2, 2)
    return inked(p)


def pepper(pod: int, sway: int) -> Picture:
    p = blank(20, 20)
    paste(p, GRIDS["bush"][0], 2, 3)
    paste(p, GRIDS["pod"][pod], 1, 6)
    paste(p, GRIDS["pod"][pod or 3], 13, 8)
    p[:11] = np.roll(p[:11], int(sway > 0), axis=1)
    p[11:16, :9] = np.roll(p[11:16, :9], int(sway < 0), axis=1)
    outline(p, INK)
    return p


def kerchief(phase: float) -> Picture:
    cloth = GRIDS["kerchief"][0]
    p = blank(16, 17)
    for y, x in np.ndindex(cloth.shape):
        wave = x * 0.55 + y * 0.3 - phase
        fold = "zw" if np.cos(wave) < -0.55 else "Yh" if np.cos(wave) > 0.6 else "yi"
        p[y + 3 + round(1.5 * np.sin(x * 0.55 - phase)), x + 2 - y // 4] = recoloured(cloth, "yw", fold)[y, x]
    return inked(p)


def duct(letters: str) -> Picture:
    """A face on a round plaque, with its nostril in the middle of the cell's right edge."""
    p = blank(30, 26)
    emboss(p, ellipse(p, 12, 13, 11, 12), shades(letters[:3]))
    mould(p, ellipse(p, 12, 13, 8.5, 9.5), "34556", "1")
    p[7, 6:10], p[9, 7:10], p[8, [6, 10]], p[19, 8:12] = shades("6111")
    snout = polygon(p, [(13, 4), (14, 4), (24, 12), (14, 16)]) | ellipse(p, 23.5, 15, 5, 4.5) | ellipse(p, 16, 16, 3, 3)
    mould(p, snout, letters + letters[-1], "k")
    p[17:19, 17:21] = INK
    outline(p, INK)
    return p


def flame(phase: float) -> Picture:
    p = blank(14, 20)
    step = 4.2 + np.sin(phase * 2) * 0.4
    spine = [(7 + np.sin(phase - rise) * rise * 0.6, 15.5 - rise * step) for rise in range(4)]
    for letter, radius, length in (("r", 5, 4), ("t", 4, 4), ("y", 3, 3), ("w", 1.8, 2)):
        p[stroke(p, spine[:length], radius, 0.6)] = KEY[letter]
    return p


def door(phase: int) -> Picture:
    p = blank(40, 56)
    rows, columns = np.indices(p.shape)
    arch = [stroke(p, [(20, 24), (20, 70)], radius) for radius in (18, 11, 9, 6.5 + phase % 2 * 0.5, 4)]
    for shape, letter in zip(arch[1:], "qtyz"):
        p[shape | grown(shape) & ((rows + columns + phase) % 2 == 0)] = KEY[letter]
    for step in range(3):
        p[53 - step * 3:56 - step * 3, 10 + step * 2:30 - step * 2] = np.array(shades("wgf"))[:, None]
    wedge = (np.arctan2(24 - rows, columns - 19.5) / np.pi * 5).astype(int)
    course = np.where(rows >= 24, (rows - 24) // 8, -1 - wedge)
    p[arch[0] & ~arch[1]] = INK
    for index in range(-6, 4):
        stone = arch[0] & ~grown(arch[1]) & (course == index)
        emboss(p, stone & shifted(stone, 0, 1), shades("456" if index % 2 else "345"))
    mould(p, polygon(p, [(18, 4), (21, 4), (25, 12), (14, 12)]) | ellipse(p, 20, 12.5, 7, 3), "eYyz", "k")
    p[13, [16, 17, 22, 23]] = INK
    outline(p, INK)
    return p


def idol(letters: str, swell: float) -> Picture:
    p = blank(72, 60)
    wings = stroke(p, [(19 - swell, 43), (53 + swell, 43)], 8 + swell)
    bridge = polygon(p, [(27, 5), (44, 5), (43, 15), (55, 42), (16, 42), (28, 15)])
    mould(p, bridge | wings | ellipse(p, 36, 43, 12, 11), letters, "k", 17)
    for side in (-1, 1):
        p[stroke(p, [(36 + side * x, y) for x, y in ((17, 34), (13, 36), (11, 40))], 0.7)] = KEY[letters[1]]
        p[ellipse(p, 36 + side * (15 + swell), 47.5, 6 + swell, 3 + swell / 2)] = INK
    outline(p, INK)
    return p


def glow(radius: float, letters: str) -> Picture:
    """Rings of light to add, each dithered into the next."""
    p = blank(112, 112)
    checker = np.indices(p.shape).sum(axis=0) % 2 == 0
    for index, letter in enumerate(letters):
        size = radius * (1 - index / (len(letters) + 0.3))
        p[ellipse(p, 56, 56, size - 4, size - 4) | ellipse(p, 56, 56, size, size) & checker] = KEY[letter]
    return p


def cloud(size: float) -> Picture:
    p = blank(48, 48)
    for x, y, radius in ((0.5, -0.4, 0.7), (-0.5, -0.1, 0.75), (0.7, 0.4, 0.55), (0, 0.4, 0.7)):
        mould(p, ellipse(p, 24 + x * size, 24 + y * size, radius * size, radius * size), "hiww")
    return p


def things() -> None:
    sheet = Sheet("things", 256)
    sheet.add("exit", [door(phase) for phase in range(2)], (20, 56), ticks=20, loop=True)
    sheet.add("idol", [idol("BCDEFG", 0)], (36, 53))
    sheet.add("idol_awake", [idol("deYYyz", swell) for swell in (0, 0.5)], (36, 53), ticks=40, loop=True)
    sheet.add("idol_fed", [idol("cqrrsQ", swell) for swell in (1, 2)], (36, 53), ticks=[14, 6], loop=True)
    sheet.add("pepper", [pepper(0, sway) for sway in (0, 1, 0, -1)], (10, 20), ticks=18, loop=True)
    sheet.add("pepper_regrowing", [pepper(2, 1), pepper(2, -1), pepper(2, 0), pepper(1, 0)], (10, 20), ticks=8)
    sheet.add("flame", [flame(i * np.pi / 4) for i in range(8)], (7, 26), ticks=5, loop=True)
    sheet.add("block", [inked(GRIDS["block"][0])], (8, 16))
    sheet.add("brazier", [inked(GRIDS["brazier"][0])[:-1]], (8, 10))
    sheet.add("relic", [kerchief(i * np.pi / 4) for i in range(8)], (9, 19), ticks=6, loop=True)
    sheet.add("duct", [duct(letters) for letters in ("ePQi", "3UVw", "eYyz")], (14, 24), ticks=1, loop=True)
    sheet.add("wheel", [inked(wheel) for wheel in GRIDS["wheel"]], (5, 5), ticks=4, loop=True)
    sheet.add("stop", [inked(GRIDS["stop"][0])], (3, 1))
    sheet.add("deck", GRIDS["deck"], ticks=1)
    sheet.add("chain", GRIDS["chain"])
    sheet.add("chain_flat", [GRIDS["chain"][0].T])
    sheet.add("lid", GRIDS["lid"])
    for name, lit in (("medal", False), ("medal_lit", True)):
        sheet.add(name, [medal(glyph, lit) for glyph in range(len(GLYPH_RAMPS))], (5, 5), ticks=1)
    bars, foot, head = GRIDS["gate"]
    for name, part in (("plate", GRIDS["plate"][0]), ("plate_pressed", GRIDS["plate"][1])):
        sheet.add(name, per_glyph(part), ticks=1)
    for name, part in (("gate", bars), ("gate_foot", foot[2:8]), ("gate_head", head[:5]), ("track", GRIDS["track"][0])):
        sheet.add(name, per_glyph(part), ticks=1)
        sheet.add(f"{name}_flat", per_glyph(part.T), ticks=1)
    sheet.save()


def editor_tiles() -> None:
    p = blank(192, 64)
    bars, _, head = (recoloured(part, "OPQ", GLYPH_RAMPS[1]) for part in GRIDS["gate"])
    left, middle, right = GRIDS["deck"]
    top_row = [inked(GRIDS["block"][0]), per_glyph(GRIDS["plate"][0])[1], pepper(0, 0)[4:, 2:18],
               inked(GRIDS["brazier"][0])[:-1], duct("ePQi")[5:21, 13:29], kerchief(0)[1:17, 1:17],
               read_grids("interface.txt")["key"][0], np.hstack([left, middle]), np.hstack([middle, right])]
    paste(p, flame(0)[8:], 49, 0)
    for column, picture in enumerate(top_row):
        paste(p, picture, column * 16, 16 - len(picture))
    paste(p, np.tile(GRIDS["lid"][0], 3), 144, 0)
    for picture, x in ((np.vstack([bars] * 3), 0), (head, 0), (door(0)[8:, 4:36], 16),
                       (idol("deYYyz", 0)[5:53, 12:60], 48), (standing(), 96)):
        paste(p, picture, x, 16)
    save(p, "sprites/editor.png")


def effects() -> None:
    sheet = Sheet("effects", 336)
    sheet.add("firelight", [glow(radius, "bcdef") for radius in (52, 54, 55)], (56, 56), ticks=[7, 5, 9], loop=True)
    sheet.add("doorlight", [glow(radius, "bcde") for radius in (46, 48)], (56, 56), ticks=20, loop=True)
    sheet.add("cloud", [cloud(size) for size in (7, 13, 17, 14, 10, 6, 3)], (24, 24),
              ticks=[2, 3, 6, 4, 3, 3, 3])
    sheet.add("halo", [glow(radius, "bcd")[28:84, 28:84] for radius in (25, 27)], (28, 28), ticks=20, loop=True)
    sheet.add("fire", [flame(i * np.pi / 2)[::-1].T for i in range(4)], (6, 7), ticks=2, loop=True)
    for name, frames in read_grids("effects.txt").items():
        height, width = frames[0].shape
        drifts = name in ("leaf", "autumn", "mote", "spark", "spore")
        ticks = 12 if drifts else 1 if name in ("dot", "scent") else 4
        sheet.add(name, frames, (width // 2, height // 2), ticks=ticks, loop=drifts)
    sheet.save()


if __name__ == "__main__":
    things()
    editor_tiles()
    effects()
