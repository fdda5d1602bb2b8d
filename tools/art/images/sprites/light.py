"""The sizes, pixel grid and glow that all sprites share."""

from collections.abc import Callable

import numpy as np

from canvas import Canvas
from fields import Field, blur, grid

SIZE = 64
LARGE = 128
X, Y = grid(SIZE)
R = np.hypot(X, Y)


def glowing(core: Field, strength: float = 0.6) -> Field:
    return core + (1 - core) * blur(core, 3.2) * strength


def lit(figure: Callable[[Canvas], None], size: int = SIZE) -> Field:
    """A figure drawn at an icon's size, shrunk to leave room for its glow."""
    canvas = Canvas.square(size)
    figure(canvas.inset(scale=0.84))
    return glowing(canvas.mask(), 0.5)
