"""Ground, plants and skies for levels out of doors."""

import math
from itertools import product

from .canvas import circle
from .outdoors import SKY, dome, toward
from .shapes import Model, polar
from .straight import UP, rectangle

LAWN = 4.0
BLOOMS = ["blossom", "yellow", "chalk", "crimson"]


def lawn(m: Model) -> None:
    """A floating piece of ground, 8 m square, with the origin in the middle of its top."""
    for x, z in product((-3, -1, 1, 3), repeat=2):
        m.plate("grass", rectangle(1, 1), (x, 0, z), UP)
    ring = [(x, -1.0) for x in (-1, -0.5, 0, 0.5)]
    ring += [(-z, x) for x, z in ring]
    ring += [(-x, -z) for x, z in ring]
    layers = []
    for wide, y, rough in (
        (1, 0, 0),
        (1, -0.3, 0),
        (0.9, -1.3, 0.3),
        (0.55, -3, 0.5),
        (0.05, -5.5, 0),
    ):
        wobble = [
            (m.rng.uniform(-rough, 0), m.rng.uniform(-rough, rough)) for _ in ring
        ]
        row = [
            (x * (LAWN * wide + a), y + b, z * (LAWN * wide + a))
            for (x, z), (a, b) in zip(ring, wobble)
        ]
        layers.append([row[0], *row[::-1]])
    m.sheet("leaf", layers[1::-1])
    m.sheet("crag", layers[:0:-1])
    for _ in range(40):
        at = (m.rng.uniform(-3.8, 3.8), 0, m.rng.uniform(-3.8, 3.8))
        for yaw in (0, 120, 240):
            m.lathe(
                "leaf", [(0.025, 0), (0, m.rng.uniform(0.1, 0.2))], at, (22, yaw, 0), 3
            )
        if m.rng.random() < 0.5:
            bloom = (at[0], 0.13, at[2])
            m.ball(m.rng.choice(BLOOMS), (0.05, 0.025, 0.05), bloom, sides=5)
    m.solid((2 * LAWN, 1, 2 * LAWN), (0, -0.5, 0))


def tree(m: Model, crown: str) -> None:
    trunk = [(0.08 * math.sin(y * 2), y, 0) for y in (0, 0.3, 1.2, 2, 2.8)]
    m.tube("bark", trunk, (0.32, 0.2, 0.16, 0.14, 0.08), 7)
    m.ball(crown, (1.1, 0.9, 1.1), (0, 3.6, 0), sides=8)
    for i in range(6):
        at, r = polar(1, i * 60 + 15, 2.7 + 0.35 * (i % 2)), m.rng.uniform(0.65, 0.85)
        m.tube("bark", [(0, 1.9, 0), at], (0.08, 0.04), 4)
        m.ball(crown, (r, r * 0.75, r), at, sides=7)
    m.solid_cylinder(0.22, 0, 2.8)


def hedge(m: Model) -> None:
    """2 m long and 1 m high."""
    m.box("foliage", (2, 1, 0.6), (0, 0.5, 0), bevel=0.14, solid=True)
    for _ in range(16):
        at = (
            m.rng.uniform(-0.85, 0.85),
            m.rng.uniform(0.3, 0.85),
            m.rng.choice((-0.3, 0.3)),
        )
        m.ball(m.rng.choice(BLOOMS[::2]), (0.05, 0.05, 0.03), at, sides=4)


def sky(m: Model, hour: str, sun_height: float) -> None:
    """The sun is at a bearing of 55 degrees, and there are clouds above and below."""
    dome(m, f"{hour}_sky")
    with m.moved(rot=(-sun_height, 55, 0)):
        m.plate("sunlight", circle(0, 0, 7, 24)[:-1], (0, 0, SKY - 6), (0, 180, 0))
    for i in range(34):
        height = m.rng.uniform(6, 24) if i % 3 == 0 else m.rng.uniform(-32, -3)
        bearing, size = i * 137.5 + 90, m.rng.uniform(5, 9)
        with m.moved(toward(bearing, height, SKY - 32), (0, bearing, 0)):
            for x in (-1.5, -0.7, 0.2, 1.2):
                r = size * (1 - abs(x) * 0.3) * m.rng.uniform(0.8, 1.1)
                m.ball(
                    f"{hour}_cloud",
                    (r * 1.2, r * 0.6, r),
                    (x * size, r * 0.3, 0),
                    sides=8,
                )
