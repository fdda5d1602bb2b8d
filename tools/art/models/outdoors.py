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


def dome(m: Model, paint: str) -> None:
    heights = (-90, -45, -15, 0, 15, 30, 45, 60, 75, 90)
    for low, high in pairwise(heights):
        for left, right in pairwise(range(0, 361, 15)):
            corners = ((left, low), (right, low), (right, high), (left, high))
            m.face(
                paint,
                [
                    (toward(a, h, SKY), toward(a, h, -1), (a / 360, h / 180 + 0.5))
                    for a, h in corners
                ],
            )


def sky(m: Model) -> None:
    dome(m, "sky")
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


def cottage(m: Model) -> None:
    m.box("far_wall", (2.2, 1.6, 1.8), (0, 0.8, 0), bevel=0)
    m.slab("far_roof", [(-1.35, 0), (1.35, 0), (0, 1.3)], 2.1, (0, 1.6, 0))
    for yaw in range(0, 360, 90):
        with m.moved(rot=(0, yaw, 0)):
            away = 1.12 if yaw % 180 else 0.92
            m.plate(
                "amber",
                circle(m.rng.uniform(-0.5, 0.5), 0.9, 0.38, 4)[:-1],
                (0, 0, away),
            )


def village(m: Model, count: int) -> None:
    for i in range(count):
        with m.moved(polar(2.7 * math.sqrt(i + 1), i * 137.5), (0, i * 50, 0)):
            cottage(m)
    m.lathe("far_wall", [(1, 0), (0.9, 6)], sides=4)
    m.lathe("far_roof", [(1.3, 6), (0, 10)], sides=4)
    m.ball("amber", (1, 0.5, 1), (0, 5, 0), sides=4)


def aurora(m: Model) -> None:
    """Curtains whose UVs fill a texture. Their prefab gives them a material of light."""
    for left, right in ((192, 300), (60, 184), (150, 230)):
        bearings = [left + (right - left) * i / 30 for i in range(31)]
        feet = [19 + 4 * math.sin(a / 11 + left) + math.sin(a / 4) for a in bearings]
        rows = [
            [toward(a, foot + up, SKY - 12) for a, foot in zip(bearings, feet)]
            for up in (0, 22)
        ]
        m.sheet("aurora", rows[::-1])


def vista(m: Model) -> None:
    """What lies in the valley: a lake, villages and woods."""
    floor = VALLEY + 19
    shore = [
        polar(r + 3 * math.sin(a / 13), a, floor)
        for r in (8, 112)
        for a in range(0, 361, 10)
    ]
    for near, next_near, far, next_far in zip(
        shore, shore[1:37], shore[37:], shore[38:]
    ):
        corners = ((near, 0.0), (next_near, 0.0), (next_far, 1.0), (far, 1.0))
        m.face("lake", [(p, (0, 1, 0), (0.5 + p[0] / 232, v)) for p, v in corners])
    for bearing in range(22, 360, 48):
        with m.moved(polar(64, bearing, floor)):
            m.lathe("far_wood", [(14, -0.2), (11.5, 1.5), (0, 1.8)], sides=9)
            with m.moved((0, 1.6, 0)):
                village(m, 7)
    for _ in range(150):
        heading, away = m.rng.uniform(0, 360), m.rng.uniform(79, 90)
        tree = [(m.rng.uniform(1.5, 2.3), 0), (0, m.rng.uniform(8, 14))]
        m.lathe("far_wood", tree, polar(away, heading, floor), sides=4)
