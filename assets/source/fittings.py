"""Platforms, ladders, grates and spikes, and the growth and litter that rules scatter round the rock."""
from random import Random

import numpy as np

from canvas import Picture, blank, from_text, outline, paste
from flora import SMALL_LEAVES, clump, limb, vine
from looks import FOREST, HALLS, TILE, Look
from palette import CLAY, CLEAR, INK, SLATE, WHITE
from rock import boulder

PLANK = """
    eeeeeeeeeeeeeeee
    ddddedddddddcdde
    cdccccddccbacdcc
    cccbbcccccbacccb
    bbbbbbbbbbbabbbb
    kkkkkkkkkkkkkkkk"""
PLANK_END = ".ke kee kdd kdc kcb .kk"
BRACKET = "cbbbbkkdcbk bkkkkkdcbk. bk..kdcbk.. bk.kdcbk... bkkdcbk.... bkdcbk..... bdcbk...... bcbk....... kkk........"
RUNG = """
    .kdbk......kdbk.
    .kdbkkkkkkkkdbk.
    .kecddeeedddeck.
    .kcabbbbbbbbcak.
    .kdbkkkkkkkkdbk.
    .kdbk......kdbk.
    .kdbk......kdbk.
    .kcbk......kcbk."""
MESH = """
    kdbdk......kdcbk
    kdbkdk....kdkcbk
    kdb.kdk..kdk.cbk
    kdb..kdkkdk..cbk
    kdb...keek...cbk
    kdb..kckkck..cbk
    kdb.kck..kck.cbk
    kdbkck....kckcbk"""
GRATE_CAP = "keeeeeeeeeeeeeek kdkddddddddddkck kbbbbbbbbbbbbbak kkkkkkkkkkkkkkkk"
SPIKE = """
    ...w... ...w... ...wc.. ..wec.. ..wec.. ..wdcb. .wedcb. .wedcb. .wedcba eedcbba eddcbba"""
BLOOMS = [".p. pyp .p.", "p.p ppp .p.", ".ppp. ppppp ..y..", ".p. pp. .pp pp."]
IRON = {"k": INK, "w": WHITE, **dict(zip("abcde", [*SLATE[3:], WHITE]))}


def timber(look: Look) -> dict[str, int]:
    return {"k": CLAY[0], **dict(zip("abcde", look.timber))}


def platform(look: Look, left: str, right: str, rng: Random) -> Picture:
    """Each end is "more", "free" or "wall"."""
    tile = blank(TILE, TILE)
    paste(tile, np.roll(from_text(PLANK, timber(look)), rng.randrange(-6, 3), 1), 0, 0)
    for end, view in ((left, tile), (right, tile[:, ::-1])):
        if end == "free":
            view[:6, :3] = from_text(PLANK_END, timber(look))
            paste(view, from_text("kcbk kbak .kk.", timber(look)), 4, 5)
        elif end == "wall":
            paste(view, from_text(BRACKET, timber(look)), 0, 5)
    return tile


def ladder(look: Look, top: bool) -> Picture:
    tile = np.vstack([from_text(RUNG, timber(look))] * 2)
    return np.roll(tile, -1, 0) if not top else np.vstack([from_text("k" + "e" * 14 + "k", timber(look)), tile[2:],
                                                           tile[:1]])


def grate(top: bool, bottom: bool) -> Picture:
    tile = np.vstack([from_text(MESH, IRON)] * 2)
    if top:
        tile[:4] = from_text(GRATE_CAP, IRON)
    if bottom:
        tile[-5], tile[-4:] = INK, from_text(GRATE_CAP, IRON)
    return tile


def spikes() -> Picture:
    tile = blank(TILE, TILE)
    for x, y in ((1, 3), (8, 5)):
        paste(tile, from_text(SPIKE, IRON), x, y)
    tile[14:] = SLATE[2]
    outline(tile, INK)
    return tile


def tuft(look: Look, rng: Random) -> Picture:
    tile = blank(TILE, TILE)
    if look is HALLS:
        for x in rng.sample(range(2, 13, 3), 2):
            paste(tile, from_text(rng.choice([".bb. baaa", "ba", "..b.. .bba. baaaa"]),
                                  {"a": CLAY[4], "b": CLAY[5]}), x, 14)
        return tile
    for tones, tallest, count in ((look.plants[1:3], 8, 4), (look.plants[2:4], 5, 5)):
        for x in rng.sample(range(1, 15), count):
            height, lean = rng.randint(2, tallest), rng.choice((-1, 1))
            tile[-height // 2:, x:x + 2] = tones[0]
            tile[-height:, x] = tones[0]
            tile[-height - 1, x + lean * (height > 3)] = tones[1]
    return tile


def flower(look: Look, rng: Random) -> Picture:
    if look is HALLS:
        return rubble(look, rng)
    tile = tuft(look, rng)
    key = {"p": rng.choice(look.petals), "y": look.petals[0]}
    bloom = from_text(rng.choice(BLOOMS), key)
    for x in rng.sample((3, 7, 12), 2):
        y = rng.randint(3, 8)
        tile[y + 1:, x] = look.plants[2]
        paste(tile, bloom, x - bloom.shape[1] // 2, y)
    return tile


def rubble(look: Look, rng: Random) -> Picture:
    tile = blank(TILE, TILE)
    x = rng.uniform(6, 9)
    for at, radius in ((x, rng.uniform(3.5, 5)), (x + rng.choice((-4, 4)), 2.4)):
        boulder(tile, at, TILE - radius * 0.45, radius, [look.wall[0], *look.wall[2:]])
    return tile


def hanging(look: Look, length: int, rng: Random) -> Picture:
    """Roots where it is dry, and vines where it is damp."""
    picture = blank(TILE, length)
    for x in rng.sample((3, 6, 9, 12), 3):
        reach = int(length * rng.uniform(0.35, 1))
        if look is HALLS or (look is FOREST and length == TILE):
            root = limb(picture, (x, -1), (x + rng.uniform(-6, 6), reach / 2), (x + rng.uniform(-2, 2), reach),
                        (1.2, 0))
            picture[root] = rng.choice(CLAY[2:4] if look is HALLS else CLAY[3:5])
        elif length > TILE and x % 2 == 0:
            paste(picture, vine(reach, look.plants[1:4], rng), x - 5, 0)
        else:
            picture[:min(reach, 11), x] = look.plants[1]
    if look is not HALLS:
        clump(picture, (8, -1), 5, look.plants[:3], rng, SMALL_LEAVES)
    return picture


def creeper(look: Look, rng: Random) -> Picture:
    """Leaves on a wall to the left."""
    tile = blank(TILE, TILE)
    for y in (11, 5):
        if look is HALLS:
            tile[limb(tile, (-1, y - 4), (rng.uniform(3, 7), y - 3), (rng.uniform(1, 4), y + 4), (1.5, 0))] = CLAY[3]
        else:
            clump(tile, (rng.uniform(-1, 2), y), rng.uniform(3, 4.5), look.plants[1:4], rng, SMALL_LEAVES)
    return tile


def cobweb(look: Look) -> Picture:
    return from_text("""
        xxxxxxxxxxxxxxx. xx...x....x..... x.x..x....x..... x..xx....x...... x..xx....x......
        xxx..x..x....... x.....xx........ x.....xx........ x....x..x....... x..xx....x......
        xxx............. x............... x............... x............... x...............
        ................""", {"x": look.wall[3]})


def shade(rows: int, columns: int) -> Picture:
    tile = blank(TILE, TILE, CLEAR)
    tile[:rows] = tile[:, :columns] = INK
    return tile
