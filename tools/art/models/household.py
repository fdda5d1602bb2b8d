"""Loose furniture, stores and ornaments."""

import math

from .furniture import embers
from .shapes import Model, polar


def cushion(m: Model, paint: str) -> None:
    marks = (-1, -0.8, -0.4, 0, 0.4, 0.8, 1)
    for side in (-1, 1):
        rows = [
            [
                (
                    side * a * (0.23 + 0.025 * b * b),
                    0.07 + side * 0.075 * ((1 - a * a) * (1 - b * b)) ** 0.4,
                    -b * (0.23 + 0.025 * a * a),
                )
                for a in marks
            ]
            for b in marks
        ]
        m.sheet(paint, rows)
    for i in range(4):
        m.ball("straw", (0.025, 0.025, 0.025), polar(0.36, 45 + 90 * i, 0.07), sides=5)
    m.solid((0.48, 0.14, 0.48), (0, 0.07, 0))


def sack(m: Model) -> None:
    belly = ((0, 0), (0.19, 0), (0.25, 0.1), (0.24, 0.28), (0.16, 0.43), (0.06, 0.5))
    rows = [
        [polar(r * (1 + y * 0.3 * (j % 2)), j % 14 * 360 / 14, y) for j in range(15)]
        for r, y in (*belly, (0.11, 0.6), (0, 0.56))
    ]
    m.sheet("burlap", rows)
    m.ring("rope", 0.07, 0.016, (0, 0.5, 0), steps=8)
    m.solid_cylinder(0.24, 0, 0.52)


def broom(m: Model) -> None:
    """Modelled lying down, the only way that it rests."""
    with m.moved((0, 0.07, 0), (90, 0, 0)):
        m.tube("oak", [(0, -0.35, 0), (0.015, 0.2, 0), (-0.01, 0.75, 0)], 0.018)
        m.lathe("straw", [(0, -0.72), (0.085, -0.75), (0.07, -0.5), (0.03, -0.28)])
        for y, r in ((-0.36, 0.046), (-0.42, 0.057)):
            m.ring("red", r, 0.009, (0, y, 0), steps=8)
    m.solid((0.14, 0.12, 1.5), (0, 0.06, 0))


def log(m: Model) -> None:
    with m.moved((0, 0.075, 0), (0, 0, 90)):
        m.lathe("bark", [(0.08, -0.25), (0.076, 0), (0.082, 0.25)], sides=8)
        m.lathe("pine", [(0, -0.25), (0.08, -0.25)], sides=8)
        m.lathe("pine", [(0.082, 0.25), (0, 0.25)], sides=8)
    m.solid((0.5, 0.15, 0.15), (0, 0.075, 0))


def bench(m: Model) -> None:
    m.box("oak", (1.5, 0.07, 0.38), (0, 0.425, 0), bevel=0.02, solid=True)
    m.box("walnut", (1.2, 0.07, 0.05), (0, 0.2, 0))
    for x in (-0.58, 0.58):
        m.box("walnut", (0.07, 0.39, 0.36), (x, 0.195, 0), solid=True, taper=0.8)


def chest(m: Model) -> None:
    m.box("walnut", (0.8, 0.34, 0.48), (0, 0.17, 0), bevel=0.02)
    m.box("oak", (0.82, 0.16, 0.5), (0, 0.42, 0), bevel=0.045)
    for x in (-0.27, 0.27):
        m.box("iron", (0.07, 0.506, 0.515), (x, 0.253, 0), bevel=0.02)
    m.box("brass", (0.11, 0.14, 0.03), (0, 0.33, 0.25))
    m.solid((0.82, 0.5, 0.5), (0, 0.25, 0))


def bust(m: Model) -> None:
    m.box("stone_cool", (0.24, 0.08, 0.22), (0, 0.04, 0))
    m.box("marble", (0.2, 0.17, 0.14), (0, 0.16, 0), bevel=0.035, taper=1.6)
    m.ball("marble", (0.085, 0.105, 0.09), (0, 0.34, 0.01))
    m.ball("marble", (0.018, 0.032, 0.03), (0, 0.335, 0.098), sides=6)
    m.lathe(
        "marble",
        [(0, -0.2), (0.055, -0.08), (0.065, 0)],
        (0, 0.31, 0.06),
        (-25, 0, 0),
        8,
    )
    for side in (-1, 1):
        m.ball("marble", (0.03, 0.01, 0.016), (side * 0.036, 0.375, 0.086), sides=6)
        m.ball(
            "stone_cool", (0.012, 0.008, 0.008), (side * 0.036, 0.355, 0.088), sides=5
        )
    hat = [(0, 0), (0.15, 0), (0.08, 0.025), (0.04, 0.13), (0, 0.21)]
    m.lathe("marble", hat, (0, 0.4, 0), (-10, 0, 0))
    m.solid((0.26, 0.52, 0.22), (0, 0.26, 0))


def candle_stand(m: Model) -> None:
    foot = [(0, 0), (0.22, 0), (0.2, 0.04), (0.05, 0.12), (0.028, 0.4), (0.025, 0.88)]
    m.lathe("iron", foot, sides=8)
    m.ball("brass", (0.05, 0.06, 0.05), (0, 0.5, 0), sides=8)
    m.lathe("brass", [(0.02, 0.86), (0.12, 0.93), (0, 0.92)])
    m.candle((0, 0.92, 0), 0.24, 0.05)
    m.solid_cylinder(0.22, 0, 0.1)
    m.solid_cylinder(0.09, 0.1, 1.16)


def brazier(m: Model) -> None:
    bowl = [
        (0, 0.58),
        (0.2, 0.62),
        (0.34, 0.78),
        (0.37, 0.88),
        (0.33, 0.88),
        (0.3, 0.8),
    ]
    m.lathe("iron", bowl)
    m.ring("brass", 0.365, 0.022, (0, 0.87, 0))
    m.ring("iron", 0.16, 0.018, (0, 0.34, 0))
    for i in range(4):
        leg = ((0.36, 0.01), (0.26, 0.08), (0.16, 0.34), (0.24, 0.68))
        m.tube("iron", [polar(r, 45 + 90 * i, y) for r, y in leg], 0.026, 5)
    m.solid_cylinder(0.35, 0, 0.88)
    m.light((0, 0.98, 0))
    embers(m, 0.32, 0.1, (0, 0.82, 0))


def ice_block(m: Model) -> None:
    m.box("ice", (0.8, 0.8, 0.8), (0, 0.4, 0), bevel=0.07, solid=True, taper=0.92)
    for i in range(7):
        tall = 0.22 + 0.12 * math.sin(i * 2.4) ** 2
        shard = [(0.08, 0), (0.065, tall * 0.7), (0, tall)]
        m.lathe("ice", shard, polar(0.39, 51 * i, 0.02), (16, 51 * i, 0), 4)
