"""Whole rooms for the trials, seen from inside. The origin is the floor's middle."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .canvas import Point, circle
from .relief import (
    PROUD,
    ashlar,
    boss,
    course,
    moulding,
    pier,
    quoins,
    ring_of,
    strip,
    window,
)
from .shapes import V3, Model, polar
from .straight import DOWN, UP, panel, rectangle

# One repeat of any walling, across and up.
REPEAT = 3.0
PAVERS = ["paver", "paver_warm"]


def walling(m: Model, paint: str, half: float, high: float, repeat: float) -> None:
    outline = ((-half, 0), (half, 0), (half, high), (-half, high))
    m.face(
        paint,
        [((x, y, 0), (0, 0, 1), (x / repeat, y / REPEAT)) for x, y in outline],
    )


def walls(
    m: Model, paint: str, size: V3, below: float = 0
) -> Iterator[tuple[float, bool]]:
    """Builds each wall, then yields its half length and whether it is a side wall.

    Meanwhile the frame is at the middle of the wall's foot, with +Z into the room.
    """
    wide, high, long = size
    m.solid((wide + 2, 1, long + 2), (0, high + 0.5, 0))
    for yaw in range(0, 360, 90):
        side = yaw % 180 > 0
        half, away = (long / 2, wide / 2) if side else (wide / 2, long / 2)
        low = -below if side else 0
        with m.moved(polar(-away, yaw), (0, yaw, 0)):
            walling(m, paint, half, high, REPEAT)
            m.solid((2 * half + 2, high - low, 1), (0, (high + low) / 2, -0.5))
            yield half, side


def tiling(
    m: Model, paint: str, x: float, z: float, repeat: float, ceiling: float = 0
) -> None:
    """A level rectangle, by its half sizes: a floor, or a ceiling at that height."""
    up = -1 if ceiling else 1
    m.face(
        paint,
        [
            ((a, ceiling, b), (0, up, 0), (a / repeat, -up * b / repeat))
            for a, b in rectangle(x, z)
        ],
    )


def flag(m: Model, paint: str, outline: Sequence[Point]) -> None:
    """One stone of a floor, by its three or four (x, z) corners."""
    uvs = ((0, 0), (1, 0), (1, 1), (0, 1))
    m.face(paint, [((x, 0, z), (0, 1, 0), uv) for (x, z), uv in zip(outline, uvs)])


def floor(m: Model, paint: str, x: float, z: float, repeat: float, rim: float) -> None:
    """By its half sizes, with a border of dark stones `rim` wide."""
    m.solid((2 * x + 2, 1, 2 * z + 2), (0, -0.5, 0))
    paving(m, paint, x, z, repeat, rim)


def paving(m: Model, paint: str, x: float, z: float, repeat: float, rim: float) -> None:
    # The tiles run on beneath the border, or sparks would show along their edge.
    with m.moved((0, -0.004, 0)):
        tiling(m, paint, x, z, repeat)
    for yaw, half, away in ((0, x, z), (90, z, x), (180, x, z), (270, z, x)):
        with m.moved(rot=(0, yaw, 0)):
            for a, b in pairwise(cuts(-half, half - rim, round(half))):
                near = away - rim
                flag(m, "paver_dark", [(a, near), (b, near), (b, away), (a, away)])


def cuts(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * i / count for i in range(count + 1)]


def middles(half: float, count: int) -> list[float]:
    return cuts(-half, half, 2 * count)[1::2]


def star(x: float, y: float, radius: float, points: int) -> list[Point]:
    rings = [circle(x, y, r, 2 * points) for r in (radius, radius * 0.4)]
    return [rings[i % 2][i] for i in range(2 * points)]


def joist(m: Model, paint: str, a: Point, b: Point, wide: float, deep: float) -> None:
    """Between two (x, z) points, under a ceiling at y = 0."""
    with m.moved(rot=DOWN):
        strip(m, paint, a, b, wide, deep)


def plaster(m: Model, paint: str, x: float, z: float, bays: int) -> None:
    """A ceiling at y = 0, in square-ish panels so that its paint is not stretched."""
    across = max(1, round(bays * x / z))
    for a in middles(x, across):
        for b in middles(z, bays):
            with m.moved((a, 0, b), DOWN):
                panel(m, paint, x / across, z / bays)


def closet(m: Model) -> None:
    high, dado = 4.5, 1.15
    m.solid((10, 1, 12), (0, -0.5, 0))
    tiling(m, "boards", 4, 5, 3.4)
    tiling(m, "boards", 4, 5, 3.4, high)
    for half, side in walls(m, "brick", (8, high, 10)):
        for x in middles(half, round(half * 1.6)):
            with m.moved((x, dado / 2, 0.03)):
                panel(m, "wainscot", half / round(half * 1.6), dado / 2 - 0.1)
        for a, b in pairwise(cuts(-half, half, 3 if side else 1)):
            ashlar(m, a, b, 0, 0.18, 0.07, "walnut")
            ashlar(m, a, b, dado - 0.13, dado, 0.09, "walnut")
            ashlar(m, a, b, high - 0.42, high, 0.1, "walnut")
        for x in cuts(-half, half, 3 if side else 1):
            wide = 0.28 if abs(x) == half else 0.15
            ashlar(m, x - wide, x + wide, 0, high, PROUD, "walnut")
            for hand in (-1, 1):
                if abs(x + hand) < half:
                    strip(m, "walnut", (x, 3.2), (x + hand, 4.2), 0.18, 0.08)
        for x in middles(half, 3) if side else ():
            window(m, x, 0.42, 2.4, 3.1)
    with m.moved((0, high, 0)):
        for z in cuts(-5, 5, 3)[1:-1]:
            joist(m, "walnut", (-4, z), (4, z), 0.34, 0.25)
        for x in cuts(-4, 4, 7)[1:-1]:
            joist(m, "oak", (x, -5), (x, 5), 0.17, 0.14)


def hall(m: Model) -> None:
    high = 6
    floor(m, "flags", 6, 8, 2.4, 0.7)
    for half, side in walls(m, "greystone", (12, high, 16)):
        course(m, half, 0, 0.5, 0.07, 2)
        moulding(m, half, high, 0.6)
        quoins(m, half, high - 0.6)
        for x in cuts(-half, half, 4)[1:-1] if side else ():
            pier(m, x, 0.32, high - 0.6)
        for x in middles(half, 4) if side else ():
            window(m, x, 0.65, 2.4, 3.9)
    with m.moved((0, high, 0)):
        plaster(m, "coffer", 6, 8, 8)
        for z in cuts(-8, 8, 8):
            joist(m, "walnut", (-6, z), (6, z), 0.32, 0.24 if z % 4 == 0 else 0.18)
        for x in cuts(-6, 6, 6):
            joist(m, "walnut", (x, -8), (x, 8), 0.28, 0.15)


def gallery(m: Model) -> None:
    high, bays, spring = 5, 7, 3.0
    floor(m, "chequer", 3, 11, 1.2, 0.6)
    for half, side in walls(m, "sandstone", (6, high, 22)):
        course(m, half, 0, 0.4, 0.06, 22 / bays / 1.5)
        moulding(m, half, high, 0.4)
        if not side:
            quoins(m, half, high - 0.4)
            continue
        for x in cuts(-half, half, bays):
            pier(m, x, 0.28, spring)
        radius = half / bays
        for i, x in enumerate(middles(half, bays)):
            inner, outer = (
                [(x + b, spring + a) for a, b in circle(0, 0, r, 14)[:8]]
                for r in (radius - 0.28, radius)
            )
            ring_of(m, inner, outer, 0.1)
            field = [(inner[-1][0], 0.3), (inner[0][0], 0.3), *inner]
            with m.moved((0, 0, 0.012)):
                m.plate("limewash_teal", field)
                if i % 2:
                    window(m, x, 0.42, 2.4, 3.05)
                else:
                    m.plate("brass", star(x, 3.4, 0.36, 4), (0, 0, 0.012))
    with m.moved((0, high, 0)):
        plaster(m, "limewash", 3, 11, bays)
        for a, b in pairwise(cuts(-11, 11, bays)):
            with m.moved(rot=DOWN):
                strip(m, "stone", (-3, a), (3, b), 0.2, 0.12)
                strip(m, "stone", (3, a), (-3, b), 0.2, 0.13)
                strip(m, "stone", (-3, b), (3, b), 0.36, 0.2)
                m.plate("brass", star(0, (a + b) / 2, 0.45, 4), (0, 0, 0.145))


def rose(m: Model, radius: float) -> None:
    """A compass of eight points, inlaid in a 16-gon."""
    rim, notches = circle(0, 0, radius, 16), circle(0, 0, radius * 0.4, 16)
    for i in range(0, 16, 2):
        for paint, j in (("slate", (i - 1) % 16), ("brass", i + 1)):
            flag(m, paint, [(0, 0), notches[j], rim[i]])
            flag(m, "marble", [rim[j], notches[j], rim[i]])


def rotunda(m: Model) -> None:
    apothem, high, sides = 7, 6, 16
    step, slope = 360 / sides, math.tan(math.pi / sides)
    half = apothem * slope
    for y in (-0.5, high + 0.5):
        m.solid((2 * apothem + 2, 1, 2 * apothem + 2), (0, y, 0))
    with m.moved(rot=(0, step / 2, 0)):
        rose(m, 1.6 / math.cos(math.pi / sides))
    for i in range(sides):
        with m.moved(rot=(0, step * i, 0)):
            for near, far in pairwise((1.6, 2.0, 3.3, 4.8, 6.3, apothem)):
                dark = near == 1.6 or far == apothem
                for a, b in pairwise(cuts(-slope, slope, 1 if dark or far < 5 else 2)):
                    corners = ((a, near), (b, near), (b, far), (a, far))
                    paint = "paver_dark" if dark else m.rng.choice(PAVERS)
                    flag(m, paint, [(t * z, z) for t, z in corners])
            wedge = ((0, 0, (0.5, 0)), (-half, 7, (0, 1)), (half, 7, (1, 1)))
            m.face("vault", [((x, high, z), (0, -1, 0), uv) for x, z, uv in wedge])
            with m.moved((0, high, 0), DOWN):
                strip(m, "stone", (0, 0), (half, apothem), 0.24, 0.18)
            with m.moved((0, 0, -apothem)):
                walling(m, "heather", half, high, 2 * half)
                m.solid((2 * (apothem + 1) * slope, high, 1), (0, high / 2, -0.5))
                course(m, half, 0, 0.5, 0.07, 1)
                moulding(m, half, high, 0.5)
                if i % 8 in (3, 4, 5):
                    window(m, 0, 0.55, 2.4, 4.1)
        corner = polar(-math.hypot(apothem, half), step * (i + 0.5))
        with m.moved(corner, (0, step * (i + 0.5), 0)):
            pier(m, 0, 0.22, high - 0.5)
    with m.moved((0, high, 0), DOWN):
        boss(m, "stone", circle(0, 0, 1.1, sides)[:0:-1], 0.21)
        m.plate("brass", star(0, 0, 0.85, 8), (0, 0, 0.225))


def chasm(m: Model) -> None:
    high, deep, brink = 8, 14, 4
    for half, side in walls(m, "greenstone", (10, high, 22), deep):
        moulding(m, half, high, 0.6)
        quoins(m, half, high - 0.6)
        if not side:
            course(m, half, 0, 0.6, 0.07, 1.7)
            continue
        for x in (-7.75, 7.75):
            pier(m, math.copysign(brink + 0.5, x), 0.45, high - 0.6)
            with m.moved((x, 0, 0)):
                course(m, 3.25, 0, 0.6, 0.07, 1.7)
            window(m, x, 0.6, 2.8, 5.2)
        # A relieving arch carries the wall across the gap.
        turns = [math.radians(a) for a in cuts(40, 140, 9)]
        inner, outer = (
            [(r * math.cos(t), r * math.sin(t) - 2.4) for t in turns]
            for r in (5.3, 5.9)
        )
        ring_of(m, inner, outer, 0.09)
        for x in (-1.9, 0, 1.9):
            window(m, x, 0.45, 4.0, 5.7 if x else 6.2)
    for yaw in range(0, 360, 90):
        half, away = (brink, 5) if yaw % 180 else (5, brink)
        with m.moved(polar(-away, yaw), (0, yaw, 0)):
            shaft_side = ((-half, 0.02), (half, 0.02), (half, 0.998), (-half, 0.998))
            m.face(
                "abyss",
                [
                    ((x, -deep * (v < 0.5), 0), (0, 0, 1), (x / REPEAT, v))
                    for x, v in shaft_side
                ],
            )
            course(m, half, -0.45, 0, 0.08, 1.3)
            if half > brink:
                m.solid((12, deep - 1, 1), (0, -(deep + 1) / 2, -0.5))
                m.solid((12, 1, 8), (0, -0.5, -4))
    for z in (-7.5, 7.5):
        with m.moved((0, 0, z)):
            paving(m, "greenstone", 5, 3.5, 4.5, 0.6)
    m.plate("void", rectangle(5, brink), (0, -deep, 0), UP)
    tiling(m, "greenstone", 5, 11, REPEAT, high)
    with m.moved((0, high, 0), DOWN):
        for z in (-10.8, -4.5, 4.5, 10.8):
            course(m, 5, z - 0.4, z + 0.4, 0.24, 1.6)
        for a, b in pairwise((-11, -4.5, 4.5, 11)):
            strip(m, "stone", (-5, a), (5, b), 0.32, 0.16)
            strip(m, "stone", (5, a), (-5, b), 0.32, 0.17)


def shaft(m: Model) -> None:
    high, storey = 14, 3.5
    floor(m, "flags", 5, 5, 2.4, 0.7)
    for half, side in walls(m, "bluestone", (10, high, 10)):
        course(m, half, 0, 0.6, 0.07, 2)
        moulding(m, half, high, 0.6)
        for low in (0, high / 2):
            with m.moved((0, low, 0)):
                quoins(m, half, high / 2)
        for level, lights in enumerate(((0,), (-1.7, 1.7), (0,)), 1):
            course(m, half, level * storey - 0.3, level * storey, PROUD, 1.6)
            for x in lights if side else ():
                y = level * storey
                window(m, x, 0.5, y + 0.5, y + 1.75)
    with m.moved((0, high, 0)):
        plaster(m, "coffer", 5, 5, 4)
        with m.moved(rot=DOWN):
            inner, outer = (circle(0, 0, r, 16)[::-1] for r in (2.6, 3.1))
            m.plate("skylight", inner[1:], (0, 0, 0.04))
            ring_of(m, inner, outer, 0.22)
            for a, b in zip(circle(0, 0, 3, 8)[1:], circle(0, 0, 7.1, 8)[1:]):
                end = (max(-5, min(5, b[0])), max(-5, min(5, b[1])))
                strip(m, "stone", a, end, 0.3, 0.16)
