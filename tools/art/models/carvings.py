"""Swatches for the trial rooms, their fixtures and their creatures."""

import numpy as np

from .canvas import Array, blend, circle, fill, rune, shade, stroke
from .textures import mottled


def carved(image: Array, cuts: Array, code: str) -> Array:
    """Sinks the white of `cuts` into the image, and fills it with a colour."""
    depth = cuts[..., 0]
    lip = np.roll(depth, -2, 0) - np.roll(depth, 1, 0)
    return shade(blend(image, code, depth * 0.9), 0.2 * lip)


def rune_border() -> Array:
    cuts = fill(256, "000000")
    for a in (0.04, 0.19):
        corners = [(a, a), (a, 1 - a), (1 - a, 1 - a), (1 - a, a), (a, a)]
        stroke(cuts, "ffffff", corners, 0.011)
    for side in range(4):
        for i in range(7):
            rune(cuts, "ffffff", (0.23 + i * 0.09, 0.115), 0.044, 0, side * 7 + i)
        stroke(cuts, "ffffff", circle(0.115, 0.115, 0.028), 0.012)
        cuts = np.rot90(cuts).copy()
    stroke(cuts, "707070", circle(0.5, 0.5, 0.17), 0.009)
    stroke(cuts, "707070", circle(0.5, 0.5, 0.17, 7, 3), 0.007)
    return carved(mottled("bcb2a0", 0.03, 256), cuts, "54487c")
