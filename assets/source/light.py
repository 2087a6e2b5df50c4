"""Banded light: gradients cut into flat steps with a narrow dither between them."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from canvas import Picture
from palette import ASSETS, RGB

Field = NDArray[np.float64]
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


def bands(field: Field, tones: Sequence[int], softness: float = 0.35) -> Picture:
    """Gives tones[n] where the field is nearest n."""
    ys, xs = np.indices(field.shape)
    steps = np.rint(field + BAYER[ys % 4, xs % 4] * softness).astype(int).clip(0, len(tones) - 1)
    return np.asarray(np.array(tones, np.uint8)[steps])


def shafts(width: int, height: int, beams: Sequence[tuple[int, int]]) -> Field:
    """Slanting beams, each an x and a breadth, that fade on the way down."""
    ys, xs = np.mgrid[:height, :width]
    field = np.zeros((height, width))
    for x, breadth in beams:
        across = (xs - ys // 2 - x) % width
        field += (across < breadth) * 2.0 + (abs(across - breadth * 0.45) < breadth * 0.22) * 1.4
    return np.asarray(field * np.minimum(1, 1.7 * (1 - ys / height)))


def save_light(field: Field, colour: int, opacity: float, name: str) -> None:
    """Writes one colour, `opacity` more opaque with each step of the field."""
    alpha = bands(field, [int(255 * opacity * step) for step in range(5)])
    image = Image.new("RGBA", (alpha.shape[1], alpha.shape[0]), "#" + RGB[colour].hex())
    image.putalpha(Image.fromarray(alpha))
    image.save(ASSETS / name, optimize=True)
