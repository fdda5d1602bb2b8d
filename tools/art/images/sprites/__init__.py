"""Particle sprites for additive blending. Each function returns an alpha channel."""

from collections.abc import Iterator

from PIL import Image

from fields import border_fade, white
from sprites import emblems, particles, tricks

SPRITES = (*particles.SPRITES, *emblems.SPRITES, *tricks.SPRITES)


def images() -> Iterator[tuple[str, Image.Image]]:
    for draw in SPRITES:
        alpha = draw()
        yield f"sprites/{draw.__name__}", white(alpha * border_fade(len(alpha), 0.1))
