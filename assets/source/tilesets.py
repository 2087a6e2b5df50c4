"""The four tilesets. They share one layout, so one set of auto-layer rules serves them all."""
import itertools
from collections.abc import Mapping
from random import Random

import back_wall
import fittings
import rock
from canvas import Picture, blank, paste, save
from looks import LOOKS, TILE, Look

SHEET_WIDTH = 24 * TILE
Parts = dict[str, list[Picture]]


def rock_parts(look: Look, rng: Random) -> Parts:
    parts = {f"rock {air}": [rock.rock(look, air, rng) for _ in range(7 if len(air) == 1 and 0 in air[0] else 2)]
             for air in rock.surroundings()}
    return parts | {"core": [blank(TILE, TILE, look.rock[0])]}


def fitting_parts(look: Look, rng: Random) -> Parts:
    parts = {f"platform {left} {right}": [fittings.platform(look, left, right, rng) for _ in range(2)]
             for left, right in itertools.product(("more", "free", "wall"), repeat=2)}
    for top, bottom in itertools.product((True, False), repeat=2):
        parts[f"grate {top} {bottom}"] = [fittings.grate(top, bottom)]
    return parts | {"ladder top": [fittings.ladder(look, True)], "ladder": [fittings.ladder(look, False)],
                    "spikes": [fittings.spikes()]}


def detail_parts(look: Look, rng: Random) -> Parts:
    parts = {draw.__name__: [draw(look, rng) for _ in range(6)]
             for draw in (fittings.tuft, fittings.flower, fittings.rubble, fittings.creeper)}
    return parts | {"fringe": [fittings.hanging(look, TILE, rng) for _ in range(6)], "cobweb": [fittings.cobweb(look)],
                    "shade below": [fittings.shade(7, 0)], "shade beside": [fittings.shade(0, 5)],
                    "shade corner": [fittings.shade(7, 5)]}


def wall_parts(look: Look, rng: Random) -> Parts:
    parts = {f"wall {wear}": [back_wall.wall(look, wear, rng) for _ in range(count)]
             for wear, count in enumerate((1, 8, 3, 2))}
    for gaps in ("ul", "ur", "dl", "dr", "u", "d", "l", "r"):
        parts[f"broken {gaps}"] = [back_wall.broken_wall(look, gaps, rng) for _ in range(2 if gaps[1:] else 5)]
    return parts | {"frieze": [back_wall.frieze(look)], "jamb": [back_wall.jamb(look)],
                    "shaft": [back_wall.shaft(look, rng) for _ in range(4)]}


def stamp_parts(look: Look, rng: Random) -> Parts:
    return {**{f"arch {cells}": [back_wall.arch(look, cells)] for cells in (6, 4, 2)},
            "hanging": [fittings.hanging(look, 3 * TILE, rng) for _ in range(6)],
            "taproot": [rock.taproot(look, rng) for _ in range(4)],
            "capital": [back_wall.capital(look)], "base": [back_wall.capital(look)[::-1]],
            "buried": [rock.buried(look, rng) for _ in range(6)],
            "fossil": [rock.fossil(look, Random(seed)) for seed in (1, 2)]}


def pack(parts: Mapping[str, list[Picture]], width: int) -> tuple[Picture, dict[str, list[tuple[int, int]]]]:
    """Lays the parts out in rows, and tells where each went."""
    sheet, x, y, bottom = blank(width, 2048), 0, 0, 0
    places: dict[str, list[tuple[int, int]]] = {}
    for name, pictures in parts.items():
        for picture in pictures:
            if x + picture.shape[1] > width:
                x, y = 0, bottom
            paste(sheet, picture, x, y)
            places.setdefault(name, []).append((x, y))
            x, bottom = x + picture.shape[1], max(bottom, y + picture.shape[0])
    return sheet[:bottom], places


def all_parts(look: Look) -> Parts:
    return {name: pictures for group in (rock_parts, fitting_parts, detail_parts, wall_parts, stamp_parts)
            for name, pictures in group(look, Random(1)).items()}


if __name__ == "__main__":
    for each in LOOKS:
        save(pack(all_parts(each), SHEET_WIDTH)[0], f"tilesets/{each.name}.png")
