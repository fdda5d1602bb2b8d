"""Things that stay where they are put."""

import math

from .palette import BOOKS, STONES
from .shapes import V3, Model, polar


def embers(m: Model, radius: float, height: float, at: V3) -> None:
    """Cold ash under a glowing node, which the game hides when the fire is out."""
    heap = [(radius, 0.0), (radius * 0.64, height * 0.7), (0.0, height)]
    m.lathe("soot", heap, at)
    m.node("Embers")
    m.lathe("coals", [(r, y + 0.008) for r, y in heap], at)


def fireplace(m: Model) -> None:
    for i in range(4):
        m.box(STONES[i % 3], (0.85, 0.14, 1.6), ((i - 1.5) * 0.85, 0.07, 0), bevel=0.03)
    m.solid((3.4, 0.14, 1.6), (0, 0.07, 0))
    m.box("soot", (2.4, 1.8, 0.2), (0, 1.0, -0.62), solid=True)
    for side in (-1, 1):
        for i in range(4):
            m.box(
                m.rng.choice(STONES),
                (0.52 - i % 2 * 0.07, 0.39, 1.1 + (i == 3) * 0.2 - i % 2 * 0.06),
                (side * 1.25, 0.335 + i * 0.39, -0.25),
                bevel=0.035,
            )
        m.solid((0.52, 1.56, 1.1), (side * 1.25, 0.92, -0.25))
        m.box("soot", (0.1, 1.6, 0.8), (side * 0.98, 0.94, -0.3))
        m.tube(
            "iron",
            [
                (side * 0.55, 0.14, 0.35),
                (side * 0.55, 0.55, 0.33),
                (side * 0.55, 0.62, 0.4),
            ],
            0.03,
        )
        m.ball("brass", (0.05, 0.05, 0.05), (side * 0.55, 0.64, 0.42), sides=8)
    for i in range(-3, 4):
        drop = 0.05 * i * i / 3 + 0.14 * (i == 0)
        m.box(
            STONES[i % 3],
            (0.44, 0.4 + drop, 1.2 + 0.1 * (i == 0)),
            (i * 0.44, 1.96 - drop / 2, -0.2),
            bevel=0.03,
        )
    m.box("walnut", (3.4, 0.16, 1.45), (0, 2.24, -0.075), bevel=0.03)
    m.solid((3.3, 0.6, 1.45), (0, 2.02, -0.075))
    for row in range(7):
        width, depth = max(1.6, 2.8 - row * 0.28), max(0.6, 1.0 - row * 0.09)
        cuts = (0, 0.3, 0.7, 1) if row % 2 == 0 else (0, 0.5, 1)
        for i in range(len(cuts) - 1):
            size = (
                width * (cuts[i + 1] - cuts[i]),
                0.48,
                depth + m.rng.uniform(0, 0.04),
            )
            m.box(
                m.rng.choice(STONES),
                size,
                (
                    width * ((cuts[i] + cuts[i + 1]) / 2 - 0.5),
                    2.56 + row * 0.48,
                    depth / 2 - 0.8,
                ),
                bevel=0.035,
            )
    m.solid((2.6, 1.56, 0.95), (0, 3.1, -0.325))
    m.solid((1.7, 1.8, 0.66), (0, 4.78, -0.47))
    with m.moved((0, 3.3, 0.17), (90, 0, 0)):
        m.lathe("blue", [(0.44, -0.16), (0.44, 0.03), (0, 0.03)], sides=16)
        m.ring("brass", 0.44, 0.04, (0, 0.03, 0), steps=16)
    star = [
        (r * math.sin(-i * math.pi / 8), r * math.cos(i * math.pi / 8))
        for i, r in enumerate((0.38, 0.1, 0.25, 0.1) * 4)
    ]
    m.plate("brass", star, (0, 3.3, 0.215))
    for a, b in (
        ((-0.7, 0.3, 0.2), (0.7, 0.3, 0.14)),
        ((-0.55, 0.27, -0.3), (0.3, 0.58, 0.0)),
        ((0.6, 0.27, -0.25), (-0.25, 0.55, 0.08)),
    ):
        m.tube(
            "bark",
            [a, [(p + q) / 2 + 0.015 for p, q in zip(a, b)], b],
            (0.1, 0.11, 0.09),
            7,
        )
    m.light((0, 0.5, 0))
    embers(m, 0.55, 0.13, (0, 0.14, -0.05))


def lectern(m: Model) -> None:
    m.box("walnut", (0.56, 0.08, 0.48), (0, 0.04, 0), bevel=0.02, solid=True)
    m.box("oak", (0.42, 0.07, 0.36), (0, 0.115, 0), taper=0.8)
    m.lathe(
        "oak",
        [
            (0.13, 0.14),
            (0.07, 0.22),
            (0.105, 0.33),
            (0.11, 0.42),
            (0.06, 0.66),
            (0.055, 0.78),
            (0.08, 0.88),
            (0.14, 0.99),
        ],
    )
    for y, r in ((0.22, 0.075), (0.74, 0.06)):
        m.ring("brass", r, 0.018, (0, y, 0), sides=5)
    m.solid((0.18, 0.9, 0.18), (0, 0.53, 0))
    with m.moved((0, 1.05, 0), (15, 0, 0)):
        m.box("oak", (0.7, 0.05, 0.45), (0, -0.025, 0), solid=True)
        m.box("walnut", (0.72, 0.08, 0.035), (0, -0.015, 0.2175), solid=True)
        m.box("walnut", (0.6, 0.03, 0.39), (0, -0.06, 0))
        for side in (-1, 1):
            m.beam("walnut", (0, -0.3, 0.07), (side * 0.26, -0.06, 0), 0.045, 0.045)
            for z, y in ((-0.2, -0.023), (0.21, -0.012)):
                m.box(
                    "brass",
                    (0.07, 0.058 if z < 0 else 0.088, 0.06),
                    (side * 0.332, y, z),
                    bevel=0.008,
                )
        # The hinge lies on the centre line, so the open book is centred.
        m.facts["book"] = m.placement((0.13, 0.002, 0.028), (0, 180, 0))


def book_row(m: Model, y: float) -> None:
    x = -0.71
    while x < 0.62:
        thick, tall = m.rng.uniform(0.065, 0.125), m.rng.uniform(0.27, 0.39)
        lean = 18 if m.rng.random() < 0.17 and -0.6 < x < 0.4 else 0
        x += tall * math.sin(math.radians(lean))
        paint, z = m.rng.choice(BOOKS), m.rng.uniform(0.1, 0.16)
        with m.moved((x, y, 0), (0, 0, lean)):
            # Only the spine, the boards and the top of a shelved book can be seen.
            plan = [
                (0, -0.15),
                (0, z - 0.015),
                (thick * 0.25, z),
                (thick * 0.75, z),
                (thick, z - 0.015),
                (thick, -0.15),
            ]
            m.sheet(paint, [[(a, h, b) for a, b in plan] for h in (0, tall)], swap=True)
            m.face(
                "leaves",
                [((a, tall, b), (0, 1, 0), (b * 3 + 0.5, a / thick)) for a, b in plan],
            )
        x += thick + 0.003 + (m.rng.uniform(0.08, 0.2) if lean else 0)


def bookshelf(m: Model) -> None:
    m.box("walnut", (1.5, 2.5, 0.04), (0, 1.25, -0.18))
    for side in (-1, 1):
        m.box("oak", (0.08, 2.5, 0.4), (side * 0.76, 1.25, 0))
    m.box("oak", (1.66, 0.16, 0.44), (0, 0.08, 0.01), bevel=0.02)
    m.box("oak", (1.6, 0.14, 0.42), (0, 2.53, 0.01), bevel=0.02, taper=1.08)
    for i in range(5):
        y = 0.16 + i * 0.465
        if i:
            m.box("oak", (1.46, 0.05, 0.38), (0, y - 0.025, 0))
        book_row(m, y)
    m.solid((1.6, 2.6, 0.4), (0, 1.3, 0))


def table(m: Model) -> None:
    for i in (-1, 0, 1):
        m.box("oak", (1.9 - abs(i) * 0.02, 0.08, 0.3), (0, 0.76, i * 0.3))
    m.solid((1.9, 0.08, 0.9), (0, 0.76, 0))
    m.box("walnut", (1.6, 0.1, 0.66), (0, 0.67, 0))
    for x in (-0.78, 0.78):
        for z in (-0.31, 0.31):
            m.lathe(
                "walnut",
                [
                    (0.06, 0),
                    (0.04, 0.14),
                    (0.08, 0.44),
                    (0.045, 0.56),
                    (0.07, 0.62),
                    (0.07, 0.72),
                ],
                (x, 0, z),
                sides=8,
            )
            m.solid((0.12, 0.72, 0.12), (x, 0.36, z))


def rug(m: Model, picture: str = "rug", radius: float = 2.4) -> None:
    m.disc(picture, radius, 0.008, 48)


def banner(m: Model, picture: str = "banner") -> None:
    rows = [
        [
            (
                (j / 10 - 0.5) * 1.0,
                2.1 * i / 6 + abs(j - 5) * 0.06 * (1 - i / 6),
                0.035 * math.sin(j * 1.5) * (1.1 - i / 6),
            )
            for j in range(11)
        ]
        for i in range(7)
    ]
    m.sheet(picture, rows)
    m.sheet(picture, [[(x, y, z - 0.004) for x, y, z in row[::-1]] for row in rows])
    m.tube("walnut", [(-0.62, 2.1, 0), (0.62, 2.1, 0)], 0.03)
    for x in (-0.62, 0.62):
        m.ball("brass", (0.05, 0.05, 0.05), (x, 2.1, 0), sides=8)


def cupped_candle(
    m: Model, x: float, y: float, z: float, radius: float = 0.032
) -> None:
    m.lathe("brass", [(0.012, -0.04), (0.07, 0.01), (0, 0.005)], (x, y, z), sides=8)
    m.candle((x, y, z), m.rng.uniform(0.13, 0.24), radius)


def chandelier(m: Model) -> None:
    m.lathe("iron", [(0, -0.1), (0.1, -0.04), (0.14, 0)], sides=8)
    for i in range(8):
        with m.moved((0, -0.15 - i * 0.15, 0), (0, 90 * i, 0)):
            m.tube(
                "iron",
                [
                    (0, 0.095, 0),
                    (0.04, 0.055, 0),
                    (0.04, -0.055, 0),
                    (0, -0.095, 0),
                    (-0.04, -0.055, 0),
                    (-0.04, 0.055, 0),
                ],
                0.014,
                3,
                True,
            )
    m.ball("brass", (0.08, 0.08, 0.08), (0, -1.32, 0), sides=8)
    m.lathe(
        "iron",
        [(0.9, -2.3), (0.9, -2.2), (0.84, -2.2), (0.84, -2.3), (0.9, -2.3)],
        sides=16,
    )
    for i in range(4):
        m.tube(
            "iron",
            [
                polar(r, 90 * i + 22.5, y)
                for r, y in ((0.03, -1.33), (0.16, -1.75), (0.45, -2.06), (0.87, -2.24))
            ],
            0.02,
            4,
        )
    for i in range(8):
        x, y, z = polar(0.87, 45 * i, -2.17)
        cupped_candle(m, x, y, z, 0.04)


def sconce(m: Model) -> None:
    m.slab(
        "iron",
        [
            (0, -0.26),
            (0.09, -0.1),
            (0.07, 0.12),
            (0, 0.2),
            (-0.07, 0.12),
            (-0.09, -0.1),
        ],
        0.03,
        (0, 0, 0.015),
    )
    m.tube(
        "iron",
        [
            (0, -0.03, 0.02),
            (0, -0.14, 0.1),
            (0, -0.14, 0.19),
            (0, -0.08, 0.25),
            (0, 0, 0.26),
        ],
        0.018,
    )
    cupped_candle(m, 0, 0.02, 0.26, 0.042)


def candelabra(m: Model) -> None:
    m.lathe("iron", [(0.04, 0.14), (0.022, 0.4), (0.02, 1.5)], sides=6)
    for y in (0.2, 0.8, 1.18):
        m.ball("brass", (0.045, 0.055, 0.045), (0, y, 0), sides=6)
    for i in range(3):
        m.tube(
            "iron",
            [
                polar(r, 120 * i, y)
                for r, y in ((0, 0.2), (0.12, 0.17), (0.2, 0.03), (0.28, 0.02))
            ],
            0.022,
            5,
        )
    for side in (-1, 1):
        m.tube(
            "iron",
            [
                (side * x, y, 0)
                for x, y in ((0, 1.2), (0.15, 1.17), (0.25, 1.25), (0.27, 1.38))
            ],
            0.016,
            5,
        )
        cupped_candle(m, side * 0.27, 1.4, 0)
    cupped_candle(m, 0, 1.52, 0)
    m.solid((0.16, 1.5, 0.16), (0, 0.75, 0))


def bed(m: Model) -> None:
    for z, tall in ((-1.02, 1.2), (1.02, 0.72)):
        m.box("oak", (1.1, tall - 0.35, 0.06), (0, tall / 2 + 0.08, z), solid=True)
        for x in (-0.57, 0.57):
            m.box("walnut", (0.11, tall, 0.11), (x, tall / 2, z))
            m.ball("oak", (0.07, 0.07, 0.07), (x, tall + 0.05, z), sides=6)
    m.box("walnut", (1.2, 0.16, 2.0), (0, 0.26, 0))
    m.box("linen", (1.1, 0.22, 1.96), (0, 0.43, 0), bevel=0.06)
    drape = (
        (-0.63, 0.25),
        (-0.6, 0.5),
        (-0.5, 0.57),
        (0, 0.58),
        (0.5, 0.57),
        (0.6, 0.5),
        (0.63, 0.25),
    )
    m.sheet(
        "quilt",
        [
            [(x + m.rng.uniform(-0.012, 0.012), y, 0.97 - i * 0.28) for x, y in drape]
            for i in range(6)
        ],
    )
    m.box("linen", (1.16, 0.09, 0.22), (0, 0.555, -0.42), bevel=0.03)
    m.ball("linen", (0.38, 0.1, 0.2), (0, 0.6, -0.76))
    m.solid((1.22, 0.58, 2.0), (0, 0.29, 0))
