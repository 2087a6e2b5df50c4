"""Reads character grids, and packs frames into a sprite sheet with its JSON."""
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from canvas import Mask, Picture, blank, ellipse, from_text, grown, outline, paste, save
from palette import ASSETS, BLUE, BRASS, CLAY, FIRE, HAZE, INK, JADE, LEAF, ROSE, SLATE, VIOLET, WHITE

KEY = dict(zip("kw" "0123456" "abcdefghi" "ABCDEFGH" "jlmno" "JKLM" "qrstyz" "OPQ" "UV" "XY",
               [INK, WHITE, *SLATE, *CLAY, *JADE, *LEAF, *HAZE, *FIRE, *ROSE, *BLUE, VIOLET, BRASS]))


def read_grids(name: str) -> dict[str, list[Picture]]:
    """Each paragraph of the file is a name, then its frames side by side, one letter of KEY a pixel."""
    grids = {}
    for paragraph in (Path(__file__).parent / name).read_text().strip().split("\n\n"):
        title, *rows = paragraph.splitlines()
        grids[title] = [from_text(" ".join(frame), KEY) for frame in zip(*(row.split() for row in rows))]
    return grids


def shades(letters: str) -> list[int]:
    return [KEY[letter] for letter in letters]


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    table = np.arange(256, dtype=np.uint8)
    table[shades(old)] = shades(new)
    return table[picture]


def inked(picture: Picture, colour: int = INK) -> Picture:
    """One pixel larger on every side, for the outline."""
    result = np.pad(picture, 1)
    outline(result, colour)
    return result


def sheared(picture: Picture, lift: float) -> Picture:
    """Bends a picture so that its right edge moves down by `lift`, within 3 more rows above and below."""
    height, width = picture.shape
    result = blank(width, height + 6)
    for x in range(width):
        paste(result, picture[:, x:x + 1], x, 3 + round(lift * x / (width - 1)))
    return result


def mould(picture: Picture, mask: Mask, letters: str, edge: str = "", reach: int = 12) -> None:
    """Inflates a shape, as far in as `reach`, and lights it from the top left in shades from dark to light."""
    pressure = np.zeros(mask.shape)
    for _ in range(reach ** 2):
        pressure = mask * (1 + sum(np.roll(pressure, step, axis) for step in (-1, 1) for axis in (0, 1)) / 4)
    down, across = np.gradient(np.sqrt(pressure))
    light = (0.62 * down + 0.45 * across + 0.64) / np.sqrt(down ** 2 + across ** 2 + 1)
    dither = np.indices(mask.shape).sum(axis=0) % 2 * (0.2 if reach > 16 else 0)
    level = np.clip((light + 0.25) / 1.25 * len(letters) - 0.25 + dither, 0, len(letters) - 1)
    if edge:
        picture[grown(mask)] = KEY[edge]
    picture[mask] = np.array(shades(letters))[level.astype(int)][mask]


def stroke(like: Picture, path: Sequence[tuple[float, float]], radius: float, last_radius: float = 0) -> Mask:
    """A round brush drawn along a path, tapering if there is a last radius."""
    mask = np.zeros(like.shape, bool)
    for along in np.linspace(0, 1, 40 * len(path)):
        x, y = (float(np.interp(along, np.linspace(0, 1, len(path)), axis)) for axis in zip(*path))
        size = radius + ((last_radius or radius) - radius) * along
        mask |= ellipse(like, x, y, size, size)
    return mask


class Sheet:
    def __init__(self, name: str, width: int) -> None:
        self.name = name
        self.picture = blank(width, 1024)
        self.entries: list[str] = []
        self.x = self.y = self.bottom = 0

    def add(self, name: str, frames: Sequence[Picture], origin: tuple[int, int] = (0, 0), **more: object) -> None:
        height, width = frames[0].shape
        if self.x + width * len(frames) > self.picture.shape[1]:
            self.x, self.y = 0, self.bottom
        entry = {"rect": [self.x, self.y, width, height], "frames": len(frames), "origin": origin, **more}
        self.entries.append(f'    "{name}": {json.dumps(entry)}')
        paste(self.picture, np.hstack(frames), self.x, self.y)
        self.x += width * len(frames)
        self.bottom = max(self.bottom, self.y + height)

    def save(self) -> None:
        save(self.picture[:self.bottom], f"sprites/{self.name}.png")
        text = f'{{"image": "{self.name}.png", "animations": {{\n' + ",\n".join(self.entries) + "\n}}\n"
        (ASSETS / f"sprites/{self.name}.json").write_text(text)
