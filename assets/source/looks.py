"""What sets the four looks apart. Every list of tones runs from shadow to light."""
from dataclasses import dataclass

from palette import BLUE, CLAY, FIRE, GOLD, HAZE, INK, JADE, LEAF, SLATE, VIOLET, WHITE

TILE = 16


@dataclass(frozen=True)
class Look:
    name: str
    rock: list[int]  # eight tones, from the core to a lit edge
    courses: list[int]  # the heights of a tile's rows of stones
    wall: list[int]  # five quiet tones for all that is behind the wanderer
    plants: list[int]
    petals: list[int]
    timber: list[int]  # platforms and ladders


FOREST = Look("forest", CLAY[:8], [8, 8], [JADE[1], JADE[2], LEAF[0], HAZE[0], HAZE[1]], LEAF,
              [WHITE, FIRE[5], VIOLET], [CLAY[2], *CLAY[4:8]])
RUINS = Look("ruins", [INK, *SLATE[:2], *SLATE[3:5], *HAZE[1:]], [9, 7], SLATE[:5], [JADE[2], *LEAF[:4]],
             [SLATE[6], BLUE[1], VIOLET], [CLAY[2], *CLAY[4:8]])
HALLS = Look("halls", [INK, *CLAY[:2], *CLAY[3:8]], [6, 5, 5], CLAY[:5], CLAY[1:6], [], [CLAY[2], *CLAY[4:7], CLAY[8]])
SANCTUM = Look("sanctum", [INK, *JADE[:2], *JADE[3:]], [6, 10], SLATE[:5], JADE[1:6],
               [BLUE[1], JADE[7], VIOLET], [CLAY[2], *GOLD])
LOOKS = [FOREST, RUINS, HALLS, SANCTUM]
