"""The tower room's shell: twelve bays, with a pilaster and a roof beam between each."""

import math
from itertools import pairwise

from .canvas import Point
from .palette import STONES
from .shapes import Model, polar

RADIUS, HEIGHT = 7.0, 6.5
# Colliders stand a little proud of the wall, to cover its base course.
CLEAR_RADIUS = 6.92
# Bearing: (sill, spring of the arch). The last one lights the gallery.
WINDOWS = {
    30: (2.0, 4.3),
    330: (1.7, 4.3),
    300: (1.7, 4.3),
    240: (1.7, 4.3),
    210: (1.7, 4.3),
    90: (3.7, 4.5),
}
HALF_WINDOW, DOOR = 0.7, 180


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


def deck(m: Model, y: float, up: int) -> None:
    rim = [polar(RADIUS + 0.3, 15 * i, y) for i in range(24)]
    m.face(
        "floorboards", [(p, (0, up, 0), (p[0] / 3.8, -up * p[2] / 3.8)) for p in rim]
    )
    m.solid((16, 1, 16), (0, y - up / 2, 0))


def wall_strip(m: Model, bay: int, outline: list[Point]) -> None:
    """Points are (metres to the right of the bay's middle, height)."""
    bearings = [(bay - math.degrees(x / RADIUS), y) for x, y in outline]
    m.face(
        "masonry",
        [(polar(RADIUS, a, y), polar(-1, a), (-a / 36, y / 4.2)) for a, y in bearings],
    )


def wall(m: Model, bay: int) -> None:
    edge = RADIUS * math.pi / 12
    sill, spring = WINDOWS.get(bay, (0, 0))
    spans = [(-edge, -HALF_WINDOW), (HALF_WINDOW, edge)]
    for a, b in spans if sill else [*spans, (-HALF_WINDOW, HALF_WINDOW)]:
        wall_strip(m, bay, [(a, 0), (b, 0), (b, HEIGHT), (a, HEIGHT)])
    if sill:
        for (a, ya), (b, yb) in pairwise(arch(HALF_WINDOW, spring)):
            wall_strip(m, bay, [(a, 0), (b, 0), (b, sill), (a, sill)])
            wall_strip(m, bay, [(a, ya), (b, yb), (b, HEIGHT), (a, HEIGHT)])


def stone_frame(
    m: Model, half: float, foot: float, spring: float, depth: float, z: float
) -> None:
    count = max(2, round((spring - foot) / 0.65))
    rise = (spring - foot) / count
    for side in (-1, 1):
        for i in range(count):
            width = 0.4 if i % 2 else 0.28
            at = (side * (half - 0.13 + width / 2), foot + rise * (i + 0.5), z)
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


def window_frame(m: Model, sill: float, spring: float) -> None:
    stone_frame(m, HALF_WINDOW, sill, spring, 0.46, -0.09)
    m.box("stone", (2.0, 0.16, 0.58), (0, sill - 0.06, -0.05), bevel=0.03)
    m.tube("stone", [(0, sill, -0.22), (0, spring, -0.22)], 0.05)
    for side in (-1, 1):
        branch = [
            (side * (HALF_WINDOW - x), y, -0.22)
            for x, y in arch(HALF_WINDOW, spring)[:5]
        ]
        m.tube("stone", branch, 0.045, 5)


def door(m: Model) -> None:
    stone_frame(m, 0.85, 0, 1.9, 0.36, 0.06)
    for i, top in enumerate((2.5, 2.85, 3.05, 2.85, 2.5)):
        m.box("walnut", (0.3, top, 0.1), ((i - 2) * 0.305, top / 2, 0.07))
    for y in (0.4, 1.2, 2.0):
        m.box("iron", (1.46, 0.13, 0.04), (0, y, 0.13))
        for i in range(5):
            m.lathe(
                "steel",
                [(0.03, 0), (0, 0.03)],
                ((i - 2) * 0.305, y, 0.15),
                (90, 0, 0),
                5,
            )
    m.ring("steel", 0.075, 0.018, (0.42, 1.15, 0.18), (90, 0, 0))
    m.box("brass", (0.26, 0.22, 0.08), (0.42, 1.0, 0.18), bevel=0.025)
    m.plate(
        "black",
        [
            (-0.025, -0.06),
            (0.025, -0.06),
            (0.01, 0),
            (0.028, 0.025),
            (0, 0.055),
            (-0.028, 0.025),
            (-0.01, 0),
        ],
        (0.42, 1.0, 0.223),
    )


def pilaster(m: Model) -> None:
    m.box("stone_cool", (0.76, 0.6, 0.4), (0, 0.3, 0), bevel=0.04)
    for i in range(5):
        m.box(
            m.rng.choice(STONES),
            (0.5 + 0.07 * (i % 2), 0.88, 0.3),
            (0, 1.04 + i * 0.88, 0),
            bevel=0.03,
        )
    m.box("stone", (0.5, 0.36, 0.5), (0, 5.12, 0), bevel=0.035, taper=1.55)


def rib(m: Model) -> None:
    m.box("walnut", (0.3, 0.38, 6.1), (0, HEIGHT - 0.19, 3.0), bevel=0.03)
    m.box("walnut", (0.28, 0.9, 0.3), (0, 5.72, 0.05), bevel=0.02)
    m.beam("walnut", (0, 5.33, 0.15), (0, 6.22, 1.4), 0.2, 0.22)
    m.box("walnut", (2.12, 0.24, 0.2), (1.0, HEIGHT - 0.12, 3.27), (0, -15, 0), 0.02)


def room(m: Model) -> None:
    bays = range(0, 360, 30)
    m.node("Floor")
    deck(m, 0, 1)
    m.node("Wall")
    for bay in bays:
        wall(m, bay)
    for bearing in range(0, 360, 15):
        m.solid(
            (2.2, HEIGHT + 2, 1),
            polar(CLEAR_RADIUS + 0.5, bearing, HEIGHT / 2),
            (0, bearing, 0),
        )
    m.node("Ceiling")
    deck(m, HEIGHT, -1)
    m.node("Trim")
    m.lathe(
        "walnut", [(0, 5.85), (0.25, 5.98), (0.3, 6.05), (1.1, 6.08), (1.15, HEIGHT)]
    )
    for bay in bays:
        with m.moved(polar(RADIUS, bay + 15), (0, bay + 195, 0)):
            pilaster(m)
            rib(m)
        for middle in (bay - 6.5, bay + 6.5):
            with m.moved(polar(RADIUS, middle), (0, middle + 180, 0)):
                m.box("walnut", (1.68, 0.26, 0.26), (0, HEIGHT - 0.13, 0), bevel=0.02)
                if bay not in (0, DOOR):
                    m.box(
                        m.rng.choice(STONES),
                        (1.58, 0.46, 0.2),
                        (0, 0.23, 0),
                        bevel=0.04,
                    )
        with m.moved(polar(RADIUS, bay), (0, bay + 180, 0)):
            if bay in WINDOWS:
                window_frame(m, *WINDOWS[bay])
            if bay == DOOR:
                door(m)
    m.node("Windows")
    for bay, (sill, spring) in WINDOWS.items():
        half = HALF_WINDOW + 0.05
        m.plate(
            "pane",
            [(-half, sill), (half, sill), *arch(half, spring)],
            polar(RADIUS + 0.25, bay),
            (0, bay + 180, 0),
        )
