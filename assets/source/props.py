"""The sheets of props: one for the forest, one for each look of the temple, and the pools of light."""
from dataclasses import replace
from random import Random

import numpy as np

import furniture
import landmarks
from canvas import Picture, blank, ellipse, from_text, outline, paste, polygon, save
from carving import box, face, form, spiral, tinted, weather
from flora import bark, crown, fern, limb, tree
from great_face import great_face
from light import save_light, shafts
from looks import FOREST, LOOKS, SANCTUM, Look
from palette import BRASS, CLAY, FIRE, JADE, LEAF, SLATE
from tilesets import Parts, pack

SHEET_WIDTH = 512
FOLIAGE = [JADE[2], *LEAF[:4]]
WOOD = CLAY[1:6]
SUNLIT = replace(FOREST, wall=[SLATE[1], *SLATE[3:]])  # grey stone, which shows against the trees


def oak(look: Look, rng: Random) -> Picture:
    return tree(208, 224, 22, WOOD, FOLIAGE, rng)


def amber_tree(look: Look, rng: Random) -> Picture:
    return tree(160, 176, 14, WOOD, [CLAY[3], CLAY[4], BRASS, FIRE[3], FIRE[4]], rng)


def sapling(look: Look, rng: Random) -> Picture:
    return tree(96, 112, 7, WOOD, [*LEAF], rng)


def bush(look: Look, rng: Random) -> Picture:
    return crown(80, 52, 10, FOLIAGE, rng)[:32]


def shrub(look: Look, rng: Random) -> Picture:
    picture = blank(48, 32)
    paste(picture, crown(48, 40, 7, FOLIAGE, rng), 0, 8)
    for x, y in ((15, 22), (23, 18), (30, 24), (21, 26)):
        paste(picture, from_text(".p. pyp .p.", {"p": look.petals[0], "y": FIRE[4]}), x, y)
    return picture


def bracken(look: Look, rng: Random) -> Picture:
    return fern(48, 32, [JADE[2], *LEAF[1:3]], rng)


def standing_stone(look: Look, rng: Random) -> Picture:
    relief = blank(48, 64)
    form(relief, polygon(relief, [(7, 64), (9, 22), (16, 6), (23, 2), (31, 11), (36, 34), (36, 64)]), 3, 6)
    relief[spiral(relief, 20, 30, 8, 2.5) > 0] = 2
    form(relief, ellipse(relief, 36, 62, 10, 10), 3, 4, 2)
    return furniture.carved(look, relief, rng)


def buried_head(look: Look, rng: Random) -> Picture:
    relief = blank(96, 96)
    paste(relief, face(92, 112), 2, 1)
    picture = furniture.carved(look, relief, rng)
    for x in (-8, 58):
        paste(picture, shrub(look, rng), x, 66)
    return picture


def toadstools(look: Look, rng: Random) -> Picture:
    relief = blank(32, 32)
    for x, y, radius in ((13, 14, 9), (24, 23, 6), (6, 26, 4)):
        form(relief, limb(relief, (x + 1, 33), (x - 2, y + 6), (x, y), (radius / 2, radius / 3)), 4)
        form(relief, ellipse(relief, x, y, radius, radius * 0.8) & box(relief, 0, 0, 32, y + 1), 3, 2, 2)
    picture = tinted(relief, CLAY[3:8])
    outline(picture, CLAY[2])
    return picture


def dead_tree(look: Look, rng: Random) -> Picture:
    picture = blank(64, 80)
    wood = polygon(picture, [(8, 80), (20, 70), (23, 14), (27, 22), (31, 4), (35, 20), (40, 16), (43, 68), (57, 80)])
    bark(picture, wood | limb(picture, (38, 48), (52, 42), (56, 24), (7, 1)), 20, WOOD, rng)
    picture[ellipse(picture, 32, 45, 5.5, 8.5)] = CLAY[5]
    picture[ellipse(picture, 31.5, 44.5, 4.5, 7.5)] = CLAY[0]
    paste(picture, fern(32, 20, [JADE[2], *LEAF[1:3]], rng), 2, 60)
    return picture


def tent(look: Look, rng: Random) -> Picture:
    relief = blank(80, 48)
    form(relief, limb(relief, (21, 0), (25, 6), (27, 12), (1, 1)) | limb(relief, (31, 0), (27, 6), (25, 12), (1, 1)), 2)
    form(relief, polygon(relief, [(26, 8), (42, 13), (58, 14), (77, 47), (26, 47)]), 3, 2)
    form(relief, polygon(relief, [(26, 8), (48, 47), (3, 47)]), 4, 2)
    form(relief, box(relief, 51, 28, 8, 7), 4)
    weather(relief, rng)
    relief[polygon(relief, [(26, 20), (29, 36), (36, 47), (15, 47), (23, 36)])] = 1
    picture = tinted(relief, [CLAY[1], CLAY[5], CLAY[6], CLAY[7], CLAY[8]])
    outline(picture, CLAY[2])
    return picture


SHARED_PROPS = [landmarks.colossus_left, landmarks.colossus_right, furniture.sentinel_left, furniture.sentinel_right,
                furniture.ivy, furniture.stump_of_pillar, furniture.post]
FOREST_PROPS = [oak, amber_tree, sapling, buried_head, dead_tree, standing_stone, tent, bush, shrub, bracken,
                toadstools]
TEMPLE_PROPS = [landmarks.old_tree, landmarks.wheel, landmarks.sun_mask, landmarks.gong, landmarks.fountain,
                landmarks.rose_window, landmarks.shelves, landmarks.glowcaps, furniture.roots, furniture.statue,
                furniture.banner, furniture.drapes, furniture.mural, furniture.niche, furniture.lamp, furniture.pots]


def all_props(look: Look) -> Parts:
    """The tallest come first, so that the rows pack tightly."""
    own = FOREST_PROPS if look is FOREST else TEMPLE_PROPS + [great_face] * (look is SANCTUM)
    drawn = {draw.__name__: [draw(SUNLIT if look is FOREST else look, Random(5))] for draw in SHARED_PROPS + own}
    return dict(sorted(drawn.items(), key=lambda prop: -len(prop[1][0])))


if __name__ == "__main__":
    for each in LOOKS:
        save(pack(all_props(each), SHEET_WIDTH)[0], f"tilesets/{each.name}_props.png")
    pool = 3.9 - np.hypot(*(np.indices((112, 112)) - 55.5)) / 16
    for name, colour in (("warm", FIRE[3]), ("cool", JADE[5])):
        save_light(pool, colour, 0.06, f"tilesets/{name}_glow.png")
    save_light(shafts(176, 208, [(4, 36), (48, 10)]), LEAF[4], 0.05, "tilesets/sunbeam.png")
