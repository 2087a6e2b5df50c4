"""Writes packaging/windows/nosedive.ico from assets/icon.png."""
from PIL import Image

from palette import ASSETS


def main() -> None:
    icon = Image.open(ASSETS / "icon.png").convert("RGBA")
    # Whole multiples keep their pixels sharp.
    largest, *others = [icon.resize((side, side), Image.Resampling.BOX) for side in (256, 128, 64, 48, 32, 16)]
    sizes = [image.size for image in (largest, *others)]
    largest.save(ASSETS.parent / "packaging/windows/nosedive.ico", sizes=sizes, append_images=others)


if __name__ == "__main__":
    main()
