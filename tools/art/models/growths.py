"""Dressings that grew on a wall. Each is 2.6 m wide, stands on the floor and faces +Z.

Like all dressings, they have no colliders, so they keep close to the wall or lie flat.
"""

import math

from .canvas import Point, circle
from .shapes import V3, Model

LEAF: list[Point] = [
    (0, -1),
    (0.7, -0.2),
    (0.5, 0.45),
    (0, 1),
    (-0.5, 0.45),
    (-0.7, -0.2),
]
FLAT = (-90, 0, 0)


def leaf(m: Model, paint: str, at: V3, size: float, lies: bool = False) -> None:
    tilt = (-90, 0) if lies else (m.rng.uniform(-35, 10), m.rng.uniform(-30, 30))
    outline = [(x * size, y * size) for x, y in LEAF]
    m.plate(paint, outline, at, (*tilt, m.rng.uniform(0, 360)))


def litter(m: Model, paints: list[str], count: int, size: float) -> None:
    for i in range(count):
        at = (m.rng.uniform(-1.4, 1.4), 0.01 + i * 0.0003, 2.4 * m.rng.random() ** 1.7)
        leaf(m, m.rng.choice(paints), at, size, lies=True)


def ivy(m: Model) -> None:
    for x, high in ((-1.0, 3.0), (-0.35, 4.2), (0.3, 3.6), (0.95, 2.4)):
        path = [
            (x + 0.22 * math.sin(i * 0.9 + x * 5), high * i / 9, 0.04)
            for i in range(10)
        ]
        m.tube("bark", path, 0.03, 3)
        for x, y, _ in path:
            for _ in range(3):
                at = (x + m.rng.uniform(-0.3, 0.3), y + m.rng.uniform(0.1, 0.4), 0.14)
                leaf(m, m.rng.choice(["leaf", "leaf", "green"]), at, 0.19)
            if m.rng.random() < 0.4:
                m.plate("blossom", circle(x, y + 0.2, 0.11, 5)[:-1], (0, 0, 0.27))
    litter(m, ["leaf"], 12, 0.13)


def autumn(m: Model) -> None:
    tones = ["rust", "yellow", "rust", "red"]
    trunk = [(0.1 * math.sin(y * 2), y, 0.05) for y in (0, 0.3, 1, 1.8, 2.6, 3.4)]
    m.tube("bark", trunk, (0.3, 0.19, 0.15, 0.13, 0.09, 0.03), 6)
    for i, y in enumerate((1.2, 1.5, 2.0, 2.3, 2.7, 3.0)):
        reach = (-1) ** i * (1.5 - 0.15 * i)
        bough = [(reach * t, y + 0.7 * t * t + 0.2 * t, 0.08) for t in (0, 0.4, 0.7, 1)]
        m.tube("bark", bough, (0.07, 0.055, 0.04, 0.015), 4)
        for x, y, _ in bough[1:] * 5:
            at = (x + m.rng.gauss(0, 0.18), y + m.rng.gauss(0.15, 0.2), 0.22)
            leaf(m, m.rng.choice(tones), at, 0.17)
    litter(m, tones, 50, 0.14)


def frost(m: Model) -> None:
    for x, y, wide in ((0, 3.7, 1.3), (-0.6, 2.1, 0.6), (0.8, 1.6, 0.45)):
        m.ball("chalk", (wide, 0.13, 0.24), (x, y, 0.05), sides=8)
        for i in range(round(wide * 10)):
            long = wide * m.rng.uniform(0.3, 1.1)
            at = (x + wide * (i / (wide * 5.3) - 0.9), y - 0.04, 0.15)
            m.lathe("rime", [(0, -long), (0.085, 0)], at, sides=4)
    for x, high in ((-0.8, 0.4), (0.1, 0.25), (0.9, 0.5)):
        m.ball("chalk", (0.8, high, 0.55), (x, 0, 0), sides=10)
    m.plate("ice", circle(0, -0.7, 1.3, 7)[:-1], (0, 0.012, 0), FLAT)


def mushrooms(m: Model) -> None:
    for x, high, r, paint in (
        (-0.6, 2.0, 0.7, "tonic"),
        (0.55, 1.2, 0.5, "crystal"),
        (-1.1, 0.6, 0.28, "crystal"),
        (1.1, 0.45, 0.22, "tonic"),
        (0.0, 0.35, 0.18, "crystal"),
    ):
        with m.moved((x, 0, 0.15 + 0.1 / high), (0, 0, -x * 9)):
            stalk = [(r * 0.3, 0), (r * 0.17, high * 0.5), (r * 0.2, high)]
            m.lathe("bone", stalk, sides=6)
            cap = [(0, 0), (r, -0.1 * r), (0.8 * r, 0.3 * r), (0.4 * r, 0.55 * r)]
            m.lathe(paint, [*cap, (0, 0.6 * r)], (0, high, 0), sides=10)
    for i in range(7):
        r, at = (
            m.rng.uniform(0.18, 0.36),
            (0.7 * math.sin(i * 2) + 0.3, 2.1 + i * 0.28, 0),
        )
        m.ball("tonic", (r, 0.07, r * 0.8), at, sides=6)


def crystals(m: Model) -> None:
    for at, size, tilt in (
        ((-0.5, 0, 0.2), 1.9, 5),
        ((0.9, 0, 0.2), 0.9, 8),
        ((0.6, 2.7, 0), 0.8, 55),
        ((-0.8, 3.3, 0), 0.5, 60),
    ):
        m.ball("soot", (size * 0.4, size * 0.15, size * 0.25), at, sides=6)
        for lean in (-48, -24, 0, 20, 44):
            long, r = size * (1 - abs(lean) / 95), size * 0.11
            shard = [(r * 0.6, 0), (r, long * 0.78), (0, long)]
            m.lathe("amethyst", shard, at, (tilt + m.rng.uniform(-5, 9), 0, lean), 5)


def reeds(m: Model) -> None:
    shore = [(1.45 * x, 0.9 * y - 0.6) for x, y in circle(0, 0, 1, 12)[:-1]]
    m.plate("pond", shore, (0, 0.012, 0), FLAT)
    for _ in range(5):
        x, z = m.rng.uniform(-1, 1), m.rng.uniform(0.5, 1.1)
        leaf(m, "leaf", (x, 0.02 + z * 0.01, z), 0.2, lies=True)
    for i in range(34):
        x, z = m.rng.uniform(-1.3, 1.3), m.rng.uniform(0.08, 0.4)
        high, lean = m.rng.uniform(1.1, 2.7), m.rng.uniform(-0.4, 0.4)
        if i % 3:
            blade = [(-0.05, 0), (0.05, 0), (lean * 0.4 + 0.06, high * 0.6)]
            blade += [(lean * 1.4, high), (lean * 0.4 - 0.04, high * 0.6)]
            m.plate("leaf", blade, (x, 0, z))
        else:
            stem = [(x + lean * t * t, high * t, z) for t in (0, 0.5, 0.82, 1)]
            m.tube("stalk", stem[:3], 0.018, 3)
            m.tube("leather", stem[2:], 0.06, 5)
    for _ in range(9):
        at = (m.rng.uniform(-1.3, 1.3), m.rng.uniform(1.6, 3.6), 0.5)
        m.ball("amber", [0.045] * 3, at, sides=4)


def cobwebs(m: Model) -> None:
    for x, y, radius in ((-0.15, 2.6, 1.35), (0.7, 0.75, 0.7)):
        tips = [
            (a * m.rng.uniform(0.9, 1.1), b * m.rng.uniform(0.9, 1.1))
            for a, b in circle(0, 0, radius, 9)[:-1]
        ]
        with m.moved((x, y, 0.12)):
            for a, b in tips:
                m.tube("moon", [(0, 0, 0), (a, b, 0)], 0.016, 3)
            for share in (0.25, 0.45, 0.65, 0.85):
                round_it = [(a * share, b * share, 0) for a, b in tips]
                m.tube("moon", round_it, 0.013, 3, closed=True)
    with m.moved((0.2, 2.3, 0.2)):
        m.ball("black", (0.2, 0.26, 0.12), (0, 0, 0), sides=6)
        for side in (-1, 1):
            m.ball("amber", [0.05] * 3, (side * 0.08, -0.14, 0.1), sides=5)
            for y in (-0.3, -0.1, 0.1, 0.3):
                leg = [
                    (0, 0, 0),
                    (side * 0.36, y + 0.1, 0.08),
                    (side * 0.5, y * 1.6, 0),
                ]
                m.tube("black", leg, 0.025, 3)
