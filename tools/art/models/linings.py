"""What the trial rooms' walls and floors are faced with. All of it repeats."""

from functools import cache

import numpy as np

from . import textures
from .canvas import Array, blend, coords, fill, halve, noise, normal_map, ramp, shade

BRICK = ["a87c60", "b08868", "9c745c", "b49070", "a0806c"]
SANDSTONE = ["bca888", "c4b08c", "b09c84", "bca07c", "b8ac94"]
HEATHER = ["9c94a0", "a49ca4", "908c9c", "a0949c", "aca4a4"]
GREENSTONE = ["7c847c", "848880", "707874", "84847c", "78807c"]
BLUESTONE = ["8c949c", "989ca0", "848c98", "9c9c98", "a0a4a8"]


@cache
def walling(rows: int, per_row: int, *tones: str) -> tuple[Array, Array]:
    colour, normals = textures.blocks(rows, per_row, list(tones))
    return halve(colour), halve(normals)


def flags() -> tuple[Array, Array]:
    colour, normals = walling(3, 2, *textures.FLOOR_TONES)
    return halve(colour), normals


def boards() -> tuple[Array, Array]:
    colour, normals = textures.floorboards()
    return halve(colour), halve(normals)


def abyss() -> tuple[Array, Array]:
    """Four repeats of greenstone, one above another, that fade downward to black."""
    colour, normals = (np.tile(halve(a), (4, 1, 1)) for a in walling(5, 3, *GREENSTONE))
    light = np.clip(np.linspace(-0.15, 1, len(colour)), 0, 1)[:, None, None]
    return colour * light ** np.array([1.7, 1.6, 1.35]), halve(normals)


def chequer() -> tuple[Array, Array]:
    """Tiles laid on the diagonal, with a small one wherever four meet."""
    u, v = coords(256)
    a, b = u + v, u - v
    x, y = np.abs((a + 0.5) % 1 - 0.5), np.abs((b + 0.5) % 1 - 0.5)
    image = blend(fill(256, "d0c4a8"), "8c4c44", (np.floor(a) + np.floor(b)) % 2)
    image = blend(image, "3c4870", ramp(x + y, 0.165, 0.155))
    joint = np.where(x + y < 0.16, 0.16 - x - y, np.minimum(x, y))
    joint = np.minimum(joint, np.abs(x + y - 0.16))
    image = shade(image, 0.025 * noise(256, 7, 7, 3) + 0.08 * ramp(joint, 0.05, 0.015))
    image = blend(image, "54483f", ramp(joint, 0.014, 0.004))
    return image, normal_map(halve(ramp(joint, 0, 0.03)), 0.4)
