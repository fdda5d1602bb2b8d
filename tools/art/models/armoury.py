"""Loose things for the practice hall."""

from .canvas import circle
from .shapes import Model


def target(m: Model) -> None:
    for side in (-1, 1):
        m.beam("oak", (side * 0.4, 0.01, 0.26), (side * 0.12, 1.5, -0.06), 0.06, 0.06)
    m.beam("oak", (0, 0.01, -0.42), (0, 1.4, -0.08), 0.06, 0.06)
    m.box("walnut", (0.76, 0.06, 0.06), (0, 0.3, 0.2))
    with m.moved((0, 1.05, 0.14), (-12, 0, 0)):
        drum = [(0, -0.07), (0.46, -0.07), (0.48, 0), (0.45, 0.07)]
        m.lathe("straw", drum, rot=(90, 0, 0), sides=20)
        m.plate("target", circle(0, 0, 0.45, 20)[:-1], (0, 0, 0.07))
        m.solid((0.84, 0.88, 0.14), (0, 0, 0))
    m.solid((0.8, 0.3, 0.72), (0, 0.15, -0.07))
    m.solid((0.5, 0.4, 0.4), (0, 0.5, -0.02))


def cannonball(m: Model) -> None:
    m.ball("iron", (0.12, 0.12, 0.12), (0, 0.12, 0), sides=14)
    m.solid_ball(0.12, 0.12)


def sword(m: Model) -> None:
    blade = [(-0.28, -0.035), (0.4, -0.03), (0.5, 0), (0.4, 0.03), (-0.28, 0.035)]
    m.slab("steel", blade, 0.012, (0, 0.025, 0), (-90, 0, 0))
    m.box("brass", (0.035, 0.04, 0.22), (-0.29, 0.025, 0))
    m.tube("leather", [(-0.46, 0.025, 0), (-0.3, 0.025, 0)], 0.017)
    m.ball("brass", (0.028, 0.025, 0.028), (-0.47, 0.025, 0), sides=7)
    m.solid((1.0, 0.05, 0.12), (0, 0.025, 0))


def shield(m: Model) -> None:
    m.lathe("stripes", [(0, 0), (0.3, 0), (0.3, 0.025), (0, 0.06)], sides=18)
    m.ring("iron", 0.3, 0.02, (0, 0.02, 0), steps=18)
    m.ball("steel", (0.075, 0.04, 0.075), (0, 0.05, 0))
    m.solid_cylinder(0.31, 0, 0.07)


def helmet(m: Model) -> None:
    shell = [(0, 0.01), (0.135, 0), (0.125, 0.18), (0.09, 0.26), (0, 0.3)]
    m.lathe("steel", shell)
    m.ring("brass", 0.127, 0.01, (0, 0.19, 0))
    m.box("black", (0.16, 0.025, 0.05), (0, 0.15, 0.105))
    m.box("brass", (0.025, 0.18, 0.02), (0, 0.1, 0.13))
    m.ball("red", (0.02, 0.06, 0.12), (0, 0.31, -0.03), (-20, 0, 0), 8)
    m.solid_cylinder(0.135, 0, 0.3)
