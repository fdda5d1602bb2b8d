"""Loose things for measuring, watching and ringing."""

from .shapes import Model, polar


def telescope(m: Model) -> None:
    for i in range(3):
        m.beam(
            "walnut", polar(0.34, 120 * i, 0.005), polar(0.03, 120 * i, 1.0), 0.04, 0.04
        )
    m.ring("brass", 0.18, 0.01, (0, 0.5, 0), steps=3)
    m.ball("brass", (0.06, 0.06, 0.06), (0, 1.03, 0), sides=8)
    with m.moved((0, 1.12, 0), (68, 0, 0)):
        m.lathe("brass", [(0, -0.42), (0.025, -0.42), (0.025, -0.25), (0.045, -0.24)])
        m.lathe("leather", [(0.045, -0.24), (0.058, 0.3)])
        m.lathe("brass", [(0.058, 0.3), (0.07, 0.31), (0.07, 0.42), (0.058, 0.42)])
        m.lathe("glass", [(0.06, 0.415), (0, 0.425)])
        m.solid((0.12, 0.84, 0.12), (0, 0, 0))
    m.solid_cylinder(0.3, 0, 0.3)
    m.solid_cylinder(0.13, 0.3, 1.05)


def orrery(m: Model) -> None:
    m.lathe("walnut", [(0, 0), (0.2, 0), (0.2, 0.04), (0.14, 0.08), (0, 0.08)])
    m.tube("brass", [(0, 0.08, 0), (0, 0.38, 0)], 0.014)
    m.ball("amber", (0.065, 0.065, 0.065), (0, 0.42, 0))
    for i, paint in enumerate(("copper", "blue", "red", "marble")):
        r, y, bearing = 0.11 + i * 0.05, 0.26 - i * 0.045, 105 * i
        arm = [(0, y, 0), polar(r, bearing, y), polar(r, bearing, 0.4)]
        for part in (arm[:2], arm[1:]):
            m.tube("brass", part, 0.006, 4)
        m.ball(paint, [0.022 + i * 0.006] * 3, polar(r, bearing, 0.42), sides=7)
    m.ring("brass", 0.26, 0.007, (0, 0.125, 0), steps=20)
    m.solid_cylinder(0.24, 0, 0.48)


def crystal_ball(m: Model) -> None:
    m.lathe("brass", [(0, 0), (0.11, 0), (0.06, 0.04), (0.09, 0.09), (0, 0.09)])
    m.ball("amethyst", (0.12, 0.12, 0.12), (0, 0.18, 0), sides=14)
    m.solid_cylinder(0.11, 0, 0.09)
    m.solid_ball(0.12, 0.18)


def bell(m: Model) -> None:
    mouth = [(0, 0.2), (0.17, 0), (0.2, 0), (0.19, 0.035)]
    waist = [(0.14, 0.11), (0.115, 0.25), (0.08, 0.32), (0, 0.34)]
    m.lathe("brass", mouth + waist, sides=16)
    m.ring("copper", 0.14, 0.01, (0, 0.115, 0), steps=16)
    m.ring("iron", 0.045, 0.014, (0, 0.365, 0), (90, 0, 0), 10)
    m.ball("iron", (0.035, 0.035, 0.035), (0, 0.04, 0), sides=6)
    m.solid_cylinder(0.19, 0, 0.36)


def weight(m: Model) -> None:
    m.box("iron", (0.32, 0.26, 0.32), (0, 0.13, 0), bevel=0.02, taper=0.7)
    m.ring("brass", 0.06, 0.016, (0, 0.29, 0), (90, 0, 0), 10)
    m.solid((0.32, 0.3, 0.32), (0, 0.15, 0))
