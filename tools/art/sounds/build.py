"""Synthesise every sound into data/sounds/. Run as `python tools/art/sounds/build.py`."""

import zlib
from pathlib import Path

import numpy as np

import book
import breaks
import elements
import keywords
import loops
import master
import materials
import motion
import music
import puzzles
import shapes
import states
import steps
import vorbis
import wand
import world

DATA = Path(__file__).resolve().parents[3] / "data" / "sounds"
FAMILIES = (
    steps,
    book,
    wand,
    elements,
    shapes,
    motion,
    states,
    keywords,
    materials,
    breaks,
    world,
    puzzles,
    loops,
    music,
)


def main() -> None:
    sizes = []
    for family in FAMILIES:
        for name, (recipe, loudness) in family.SOUNDS.items():
            # Seeded by name, so that editing one sound leaves the others as they are.
            raw = recipe(np.random.default_rng(zlib.crc32(name.encode())))
            if name.startswith("loops/"):
                x, rate = master.stored(master.loop(raw, loudness), looped=True)
                data = vorbis.encode_loop(x, rate)
            else:
                x, rate = master.stored(master.one_shot(raw, loudness), looped=False)
                data = vorbis.encode(x, rate)
            file = DATA / f"{name}.ogg"
            file.parent.mkdir(parents=True, exist_ok=True)
            sizes.append(file.write_bytes(data))
    print(f"Wrote {len(sizes)} sounds, {sum(sizes) // 1000} KB, to {DATA}")


if __name__ == "__main__":
    main()
