"""Particle sprites for additive blending. Most are only an alpha channel."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from fields import border_fade, to_image, white
from sprites import emblems, matter, particles, patterns, tricks

SPRITES = (*particles.SPRITES, *emblems.SPRITES, *tricks.SPRITES, *patterns.SPRITES)


def images() -> Iterator[tuple[str, Image.Image]]:
    for draw in SPRITES:
        alpha = draw()
        yield f"sprites/{draw.__name__}", white(alpha * border_fade(len(alpha), 0.1))
    for draw in patterns.TILES:
        yield f"sprites/{draw.__name__}", white(draw())
    for paint in matter.SPRITES:
        density, order, heat = paint()
        # Fewer levels make a smaller file, and the shaders smooth them over.
        order, heat = (np.round(layer * 32) / 32 for layer in (order, heat))
        alpha = density * border_fade(len(density), 0.06)
        yield f"sprites/{paint.__name__}", to_image(order, heat, heat, alpha)
