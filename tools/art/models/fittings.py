"""Fixed pieces that give the upper floors their character."""

import math

from .shapes import Model, polar


def rack(m: Model) -> None:
    """Open shelves, for loose things. Their tops are at 0.2, 0.75, 1.3 and 1.85 m."""
    m.box("walnut", (1.5, 2.0, 0.04), (0, 1.0, -0.22), solid=True)
    for side in (-1, 1):
        m.box("oak", (0.07, 2.05, 0.48), (side * 0.77, 1.025, 0), solid=True)
    m.box("walnut", (1.47, 0.15, 0.4), (0, 0.075, 0))
    for i in range(4):
        m.box("oak", (1.47, 0.05, 0.44), (0, 0.175 + i * 0.55, 0.02), solid=True)


def still(m: Model) -> None:
    """A copper boiler that drips, through a coil, into a glowing vat."""
    m.lathe(
        "stone_cool", [(0.78, 0), (0.78, 0.12), (0.68, 0.16), (0.68, 0.6), (0, 0.6)]
    )
    boiler = [(0.5, 0.6), (0.7, 0.85), (0.72, 1.2), (0.55, 1.55), (0.24, 1.78)]
    m.lathe("copper", [*boiler, (0.2, 1.95), (0.32, 2.15), (0.1, 2.5)], sides=16)
    for y, r in ((0.85, 0.7), (1.2, 0.72), (1.88, 0.22)):
        m.ring("brass", r, 0.03, (0, y, 0), steps=16)
    for bearing in (0, 180, 270):
        with m.moved(polar(0.71, bearing, 1.03), (90, bearing, 0)):
            m.ring("brass", 0.13, 0.025, (0, 0.01, 0))
            m.lathe("brew", [(0.13, 0.01), (0, 0.05)])
    coil = [
        (1.4 + 0.22 * math.cos(i * 0.8), 2.2 - i * 0.034, 0.22 * math.sin(i * 0.8))
        for i in range(28)
    ]
    neck = [(0, 2.4, 0), (0.15, 2.68, 0), (0.6, 2.74, -0.1), (1.45, 2.4, -0.2)]
    m.tube("copper", [*neck, *coil, (1.4, 1.1, 0)], 0.045, 5)
    with m.moved((1.4, 0, 0)):
        m.lathe("staves", [(0.42, 0), (0.5, 0.7), (0.45, 0.7), (0.44, 0.6)], sides=14)
        m.lathe("brew", [(0.46, 0.62), (0, 0.62)], sides=14)
        m.tube("brew", [(0, 0.62, 0), (0, 1.1, 0)], 0.012, 4)
        for y in (0.15, 0.55):
            m.ring("iron", 0.425 + y * 0.115, 0.022, (0, y, 0), steps=14)
        m.solid((0.82, 0.7, 0.82), (0, 0.35, 0))
    m.solid_cylinder(0.74, 0, 1.55)
    m.solid_cylinder(0.3, 1.55, 2.6)


def lamp(m: Model) -> None:
    """A globe of glowing brew. The origin is where it meets the ceiling."""
    m.tube("iron", [(0, 0, 0), (0, -1.5, 0)], 0.015, 4)
    m.lathe("copper", [(0, -1.66), (0.3, -1.68), (0.1, -1.52), (0, -1.46)])
    m.ball("tonic", (0.24, 0.24, 0.24), (0, -1.84, 0))
    for yaw in (0, 90):
        m.ring("copper", 0.25, 0.012, (0, -1.84, 0), (90, yaw, 0))


def moon_lamp(m: Model) -> None:
    stem = [(0.24, 0), (0.2, 0.08), (0.05, 0.2), (0.035, 1.7), (0.15, 1.85), (0, 1.85)]
    m.lathe("iron", stem, sides=8)
    m.lathe("crystal", [(0.05, 1.85), (0.13, 2.08), (0, 2.38)], sides=5)
    m.ring("brass", 0.3, 0.018, (0, 2.12, 0), (90, 0, 0), 16)
    m.solid_cylinder(0.1, 0, 2.3)


def great_telescope(m: Model) -> None:
    m.lathe("stone_cool", [(0.8, 0), (0.8, 0.15), (0.55, 0.2), (0.42, 1.0), (0, 1.0)])
    m.lathe("brass", [(0.48, 1.0), (0.48, 1.1), (0, 1.1)], sides=16)
    for side in (-1, 1):
        m.box("iron", (0.09, 1.2, 0.5), (side * 0.38, 1.7, 0), taper=0.5)
        with m.moved((side * 0.45, 2.2, 0), (0, 0, 90)):
            m.ring("brass", 0.36, 0.03, (0, 0, 0), steps=16)
            for i in range(3):
                m.tube("brass", [polar(r, 60 * i) for r in (-0.36, 0.36)], 0.018, 4)
    with m.moved((0, 2.2, 0), (66, 0, 0)):
        m.lathe("blue", [(0.22, -0.9), (0.34, 2.0)], sides=16)
        eyepiece = [(0, -1.6), (0.06, -1.6), (0.05, -1.3), (0.12, -1.28), (0.13, -1.0)]
        m.lathe("brass", [*eyepiece, (0.24, -0.96), (0.24, -0.8)], sides=16)
        hood = [(0.33, 1.85), (0.38, 1.9), (0.4, 2.3), (0.35, 2.3), (0.34, 2.15)]
        m.lathe("brass", hood, sides=16)
        m.lathe("crystal", [(0.35, 2.16), (0, 2.24)], sides=16)
        for y in (0, 0.9):
            m.ring("brass", 0.262 + y * 0.041, 0.03, (0, y, 0), steps=16)
        m.solid((0.56, 3.2, 0.56), (0, 0.7, 0))
    m.solid_cylinder(0.8, 0, 0.16)
    m.solid_cylinder(0.5, 0.16, 2.2)
