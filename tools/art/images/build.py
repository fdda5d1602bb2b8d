"""Draw every 2D image into data/. Run as `python tools/art/images/build.py`."""

from pathlib import Path

import glyphs
import icons
import page
import parchment
import sprites
import title

DATA = Path(__file__).resolve().parents[3] / "data"
PAINTERS = (
    glyphs.images,
    page.images,
    sprites.images,
    icons.images,
    parchment.images,
    title.images,
)
# Grain and hard edges hide the lowest two bits of a channel, which a soft glow would miss.
COARSE = ("ui/title", "ui/panel", "glyphs/")
SIX_BITS = [round(round(level / 255 * 63) * 255 / 63) for level in range(256)]


def main() -> None:
    sizes = []
    for painter in PAINTERS:
        for name, image in painter():
            file = DATA / f"{name}.png"
            file.parent.mkdir(parents=True, exist_ok=True)
            is_coarse = name.startswith(COARSE)
            stored = image.point(SIX_BITS * len(image.mode)) if is_coarse else image
            stored.save(file, optimize=True)
            sizes.append(file.stat().st_size)
    title.emblem().save(
        DATA.parent / "executor/icon.ico", sizes=[(n, n) for n in (16, 32, 48, 256)]
    )
    web = DATA.parent / "executor-wasm/page"
    title.home_screen_icon().save(web / "icon.png", optimize=True)
    next(title.images())[1].save(web / "title.webp", quality=80, alpha_quality=60)
    print(f"Wrote {len(sizes)} images, {sum(sizes) // 1000} KB, to {DATA}")


if __name__ == "__main__":
    main()
