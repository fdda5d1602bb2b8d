"""What is seen from the roof and the balcony. None of it has a collider."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector

from .canvas import Point, circle
from .plan import OUTER
from .shapes import V3, Model, polar

SKY, VALLEY, SUMMIT = 150.0, -40.0, 50.0
# The moon hangs where the great door opens on it.
MOON_BEARING, MOON_HEIGHT = 188, 26


def toward(bearing: float, height: float, distance: float) -> V3:
    up = math.radians(height)
    return polar(distance * math.cos(up), bearing, distance * math.sin(up))


def star(m: Model, size: float, tint: Point) -> None:
    """Stars are geometry, because a texture that kept them sharp would be huge."""
    spikes = [(1.0, 1.0)] if size < 0.6 else [(2.0, 0.4), (0.4, 2.0)]
    for wide, tall in spikes:
        outline = circle(0, 0, size, 4)[:-1]
        m.face(
            "starlight",
            [((x * wide, y * tall, SKY - 3), (0, 0, -1), tint) for x, y in outline],
        )


def sky(m: Model) -> None:
    heights = (-90, -45, -15, 0, 15, 30, 45, 60, 75, 90)
    for low, high in pairwise(heights):
        for left, right in pairwise(range(0, 361, 15)):
            corners = ((left, low), (right, low), (right, high), (left, high))
            m.face(
                "sky",
                [
                    (toward(a, h, SKY), toward(a, h, -1), (a / 360, h / 180 + 0.5))
                    for a, h in corners
                ],
            )
    for i in range(420):
        height = math.degrees(math.asin(m.rng.uniform(0.03, 1)))
        size = 0.65 if i < 22 else m.rng.uniform(0.18, 0.4)
        with m.moved(rot=(-height, m.rng.uniform(0, 360), 0)):
            star(m, size, (m.rng.random(), min(1, size * 2.6)))
    with m.moved(rot=(-MOON_HEIGHT, MOON_BEARING, 0)):
        m.plate("moon", circle(0, 0, 10, 32)[:-1], (0, 0, SKY - 6), (0, 180, 0))


def altitude(point: V3) -> float:
    """From 0 to 1, with a wobble that keeps the snow line from being level."""
    x, y, z = point
    share = (y - VALLEY) / (SUMMIT - VALLEY)
    return max(0, min(1, share * (1 + 0.22 * math.sin(x * 0.9 + z * 1.7))))


def facets(m: Model, rings: Sequence[Sequence[V3]]) -> None:
    """Rings run outward. Each triangle's tone is how squarely it faces the moon."""
    moon = Vector(toward(MOON_BEARING + 40, 35, 1))
    for inner, outer in pairwise(rings):
        for i in range(len(inner)):
            quad = [Vector(p) for p in (inner[i - 1], outer[i - 1], outer[i], inner[i])]
            for a, b, c in (quad[:3], (quad[0], *quad[2:])):
                normal = (b - a).cross(c - a).normalized()
                tone = max(0, min(1, 0.3 + 0.7 * normal.dot(moon)))
                m.face(
                    "hills",
                    [(p, normal, (tone, altitude(p))) for p in (a, b, c)],
                )


def landscape(m: Model) -> None:
    """The crag that the tower stands on, a valley, and two ranges of mountains."""
    crag = [[polar(OUTER + 0.1, 20 * i, -0.3) for i in range(18)]]
    for r, y in ((9, -4), (11, -13), (16, -26), (27, VALLEY - 1)):
        crag.append(
            [
                polar(r * m.rng.uniform(0.9, 1.2), 20 * i, y * m.rng.uniform(1, 1.2))
                for i in range(18)
            ]
        )
    facets(m, crag)
    # Radius, then the least and greatest height above the valley.
    ranges = (
        (12, 0, 0),
        (58, 0, 4),
        (84, 8, 30),
        (98, 8, 20),
        (112, 26, 44),
        (128, 40, SUMMIT - VALLEY),
        (143, 0, 0),
    )
    facets(
        m,
        [
            [
                polar(
                    r + m.rng.uniform(-4, 4),
                    9 * i + m.rng.uniform(-2.5, 2.5),
                    VALLEY + m.rng.uniform(low, high),
                )
                for i in range(40)
            ]
            for r, low, high in ranges
        ],
    )
