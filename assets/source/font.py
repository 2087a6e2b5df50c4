"""Draws assets/font.png from font.txt, where a line is a character, its top row and its rows of pixels."""
import unicodedata
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
Ink = set[tuple[int, int]]


def read_glyphs() -> dict[str, Ink]:
    glyphs = {}
    for line in (HERE / "font.txt").read_text(encoding="utf-8").splitlines():
        name, top, *rows = line.split()
        character = name if len(name) == 1 else chr(int(name[2:], 16))
        glyphs[character] = {(x, y) for y, row in enumerate(rows, int(top)) for x, c in enumerate(row) if c == "#"}
    return glyphs


def accented(character: str, glyphs: dict[str, Ink]) -> Ink:
    parts = unicodedata.normalize("NFD", character)
    if len(parts) != 2:
        return set()
    letter, mark = glyphs[parts[0].replace("i", "ı")], glyphs[parts[1]]
    left = max(0, (max(x for x, _ in letter) - max(x for x, _ in mark) + 1) // 2)
    drop = 2 if character.islower() and character != "ç" else 0
    return letter | {(x + left, y + drop) for x, y in mark}


def main() -> None:
    glyphs = read_glyphs()
    sheet = Image.new("RGBA", (16 * 8, 14 * 12))
    for index in range(16 * 14):
        ink = glyphs.get(chr(32 + index)) or accented(chr(32 + index), glyphs)
        left = min((x for x, _ in ink), default=0)
        for x, y in ink:
            sheet.putpixel((index % 16 * 8 + x - left, index // 16 * 12 + y), (255, 255, 255, 255))
    sheet.save(HERE.parent / "font.png", optimize=True)


if __name__ == "__main__":
    main()
