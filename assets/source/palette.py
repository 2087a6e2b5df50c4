"""The game's 48 colours. Each ramp runs from a cool shadow to a warm light, and a colour is its index in RGB."""
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
CLEAR = 0
RGB = [bytes(3)]


def ramp(colours: str) -> list[int]:
    first = len(RGB)
    RGB.extend(bytes.fromhex(colour) for colour in colours.split())
    return list(range(first, len(RGB)))


INK, WHITE = ramp("0c0a16 fff8e4")
SLATE = ramp("151727 1e2337 2a334a 3c4a60 586b7c 83969c b9c6b9")
CLAY = ramp("1c1221 2b192d 412338 5d3243 834946 ab6950 d0915f eebb82 fbe0ac")
JADE = ramp("0b1b22 0f2a30 153e40 1c5952 277d66 3fa882 7fd6a4 c8f5d0")
LEAF = ramp("2c4d3a 456e39 6f9338 a3bb45 dde070")
HAZE = ramp("54705a 7f9068 adb07a d9cc8e")
FIRE = ramp("7a1f3a b92d3c e8523c f58a32 fcc044 ffe98a")
ROSE = ramp("b08a86 d9796b f5a888")
BLUE = ramp("3a6fb0 6fc0e0")
VIOLET, BRASS = ramp("8a5ab8 b8772a")

SKIN = [CLAY[4], ROSE[1], ROSE[2], CLAY[8]]
GOLD = [CLAY[4], BRASS, FIRE[4], FIRE[5]]

if __name__ == "__main__":
    Image.frombytes("RGB", (8, 6), b"".join(RGB[1:])).save(ASSETS / "palette.png")
