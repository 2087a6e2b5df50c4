"""Pictures as arrays of palette indices, addressed [y, x], and shapes as boolean masks of the same size."""
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from palette import ASSETS, CLEAR, RGB

Picture = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Point = tuple[float, float]


def blank(width: int, height: int, colour: int = CLEAR) -> Picture:
    return np.full((height, width), colour, np.uint8)


def from_text(text: str, key: Mapping[str, int]) -> Picture:
    """One word a row and one letter a pixel. A dot is clear."""
    rows = text.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        picture[y, :len(row)] = [CLEAR if letter == "." else key[letter] for letter in row]
    return picture


def paste(onto: Picture, picture: Picture, x: int, y: int, wrap: bool = False) -> None:
    """Draws all but the clear pixels. What overhangs is cut, or with `wrap` comes in at the other side."""
    ys, xs = np.nonzero(picture)
    to_y, to_x = ys + y, (xs + x) % onto.shape[1] if wrap else xs + x
    inside = (to_y >= 0) & (to_y < onto.shape[0]) & (to_x >= 0) & (to_x < onto.shape[1])
    onto[to_y[inside], to_x[inside]] = picture[ys[inside], xs[inside]]


def ellipse(like: Picture, x: float, y: float, radius_x: float, radius_y: float) -> Mask:
    ys, xs = np.ogrid[:like.shape[0], :like.shape[1]]
    return np.asarray(((xs + 0.5 - x) / radius_x) ** 2 + ((ys + 0.5 - y) / radius_y) ** 2 <= 1)


def polygon(like: Picture, points: Sequence[Point]) -> Mask:
    image = Image.new("1", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(image).polygon(list(points), fill=1)
    return np.array(image)


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - dy:margin - dy + height, margin - dx:margin - dx + width]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def outline(picture: Picture, colour: int) -> None:
    picture[grown(picture != CLEAR) & (picture == CLEAR)] = colour


def emboss(picture: Picture, mask: Mask, shades: Sequence[int], depth: int = 1) -> None:
    """Fills a shape with (shadow, body, light), lit from the top left."""
    picture[mask] = shades[1]
    picture[mask & ~(shifted(mask, -depth, 0) & shifted(mask, 0, -depth))] = shades[0]
    picture[mask & ~(shifted(mask, 1, 0) & shifted(mask, 0, 1))] = shades[2]


def save(picture: Picture, name: str) -> None:
    """Writes an indexed PNG under assets/, so that an editor opens it with the palette."""
    image = Image.frombytes("P", (picture.shape[1], picture.shape[0]), picture.tobytes())
    image.putpalette(b"".join(RGB))
    (ASSETS / name).parent.mkdir(exist_ok=True)
    image.save(ASSETS / name, transparency=CLEAR, optimize=True)
