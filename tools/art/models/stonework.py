"""Arches, pilasters and runs of masonry, from which the bays are built."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .canvas import Point
from .palette import STONES
from .plan import BAY, CEILING, RADIUS, STOREY
from .shapes import Model, polar

# One repeat a bay and two a storey, so that the courses meet at every joint.
TILE_WIDTH, TILE_HEIGHT = RADIUS * math.radians(BAY), STOREY / 2
# How far a frame's stones stand into the opening that they line.
JAMB = 0.13


def arch(half: float, spring: float, steps: int = 4) -> list[Point]:
    """A pointed arch, from its right foot over to its left."""
    radius = half * 1.8
    sweep = math.acos(1 - half / radius)
    turns = [sweep * i / steps for i in range(steps + 1)]
    right = [
        (half - radius * (1 - math.cos(t)), spring + radius * math.sin(t))
        for t in turns
    ]
    return right + [(-x, y) for x, y in right[-2::-1]]


def stone_frame(
    m: Model, half: float, foot: float, spring: float, depth: float, z: float
) -> None:
    count = max(2, round((spring - foot) / 0.65))
    rise = (spring - foot) / count
    for side in (-1, 1):
        for i in range(count):
            width = 0.4 if i % 2 else 0.28
            at = (side * (half - JAMB + width / 2), foot + rise * (i + 0.5), z)
            m.box(m.rng.choice(STONES), (width, rise, depth), at, bevel=0.025)
    curve = arch(half + 0.03, spring, 3)
    for (xa, ya), (xb, yb) in pairwise(curve):
        size = (
            math.hypot(xb - xa, yb - ya) + 0.1,
            0.3,
            depth + m.rng.uniform(0.01, 0.05),
        )
        roll = math.degrees(math.atan2(yb - ya, xb - xa))
        m.box(
            m.rng.choice(STONES),
            size,
            ((xa + xb) / 2, (ya + yb) / 2, z),
            (0, 0, roll),
            0.025,
        )
    m.box(
        "stone",
        (0.22, 0.46, depth + 0.12),
        (0, curve[3][1] + 0.02, z),
        bevel=0.025,
        taper=1.3,
    )


def pilaster(m: Model) -> None:
    m.box("stone_cool", (0.7, 0.6, 0.46), (0, 0.3, 0), bevel=0.04)
    for i in range(5):
        size = (0.48 + 0.07 * (i % 2), 0.9, 0.36)
        m.box(m.rng.choice(STONES), size, (0, 1.05 + i * 0.9, 0), bevel=0.03)
    m.box("stone", (0.48, 0.32, 0.42), (0, 5.26, 0), bevel=0.035, taper=1.45)
    m.solid((0.55, CEILING, 0.36), (0, CEILING / 2, 0))


def curved_wall(m: Model, radius: float, facing: int, outline: Sequence[Point]) -> None:
    """Points are (metres from the bay's middle, height). Facing is 1 for outward."""
    bearings = [(math.degrees(math.asin(x / radius)), y) for x, y in outline]
    m.face(
        "masonry",
        [
            (polar(radius, a, y), polar(facing, a), (facing * a / BAY, y / TILE_HEIGHT))
            for a, y in bearings
        ],
    )


def flat_walls(m: Model, path: Sequence[Point], low: float, high: float) -> None:
    """The path is (x, z) points, from left to right as seen from the front."""
    u = 0.0
    for (xa, za), (xb, zb) in pairwise(path):
        length = math.hypot(xb - xa, zb - za)
        normal = ((za - zb) / length, 0, (xb - xa) / length)
        end = u + length / TILE_WIDTH
        corners = (
            (xa, low, za, u),
            (xb, low, zb, end),
            (xb, high, zb, end),
            (xa, high, za, u),
        )
        m.face(
            "masonry",
            [((x, y, z), normal, (s, y / TILE_HEIGHT)) for x, y, z, s in corners],
        )
        u = end
