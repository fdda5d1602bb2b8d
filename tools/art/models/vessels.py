"""Loose things of glass and clay."""

from .props import stopper
from .shapes import Model, polar


def potion_square(m: Model) -> None:
    m.box("amethyst", (0.11, 0.12, 0.11), (0, 0.06, 0), bevel=0.015)
    m.box("glass", (0.108, 0.045, 0.108), (0, 0.135, 0), taper=0.6)
    m.lathe("glass", [(0.022, 0.15), (0.02, 0.19), (0.03, 0.2), (0, 0.2)], sides=8)
    stopper(m, 0.2)
    m.solid((0.11, 0.225, 0.11), (0, 0.1125, 0))


def potion_cone(m: Model) -> None:
    m.lathe("amber", [(0, 0), (0.075, 0), (0.082, 0.018), (0.048, 0.1)])
    m.lathe(
        "glass", [(0.048, 0.1), (0.021, 0.165), (0.02, 0.22), (0.03, 0.23), (0, 0.23)]
    )
    stopper(m, 0.23)
    m.solid_cylinder(0.078, 0, 0.255)


def jar(m: Model) -> None:
    m.lathe("brew", [(0, 0), (0.08, 0), (0.09, 0.02), (0.09, 0.17)])
    m.lathe("glass", [(0.09, 0.17), (0.088, 0.2), (0.068, 0.225)])
    m.lathe("burlap", [(0.088, 0.205), (0.072, 0.23), (0.075, 0.25), (0, 0.255)])
    m.ball("bone", (0.04, 0.04, 0.025), (0, 0.1, 0.075), sides=8)
    m.ball("black", (0.016, 0.02, 0.008), (0, 0.1, 0.096), sides=6)
    m.solid_cylinder(0.09, 0, 0.255)


def retort(m: Model) -> None:
    m.ring("iron", 0.085, 0.008, (0, 0.13, 0))
    for i in range(3):
        m.tube("iron", [polar(0.11, 120 * i), polar(0.085, 120 * i, 0.13)], 0.008, 4)
    m.lathe("elixir", [(0, 0.09), (0.07, 0.115), (0.105, 0.18), (0.1, 0.23)])
    m.lathe("glass", [(0.1, 0.23), (0.07, 0.28), (0.035, 0.31)])
    neck = [(0, 0.28, 0), (0.015, 0.35, 0), (0.07, 0.38, 0), (0.2, 0.29, 0)]
    m.tube("glass", neck, (0.042, 0.032, 0.022, 0.008))
    m.solid_cylinder(0.11, 0, 0.38)


def mortar(m: Model) -> None:
    bowl = [(0, 0), (0.07, 0), (0.06, 0.025), (0.1, 0.11), (0.082, 0.11), (0, 0.04)]
    m.lathe("marble", bowl)
    m.tube("walnut", [(-0.01, 0.05, 0), (0.09, 0.19, 0)], (0.024, 0.014))
    m.solid_cylinder(0.095, 0, 0.11)


def inkwell(m: Model) -> None:
    m.lathe("slate", [(0, 0), (0.05, 0), (0.05, 0.04), (0.022, 0.06), (0.026, 0.075)])
    m.lathe("black", [(0.026, 0.074), (0, 0.074)])
    vane = [(0, 0), (0.006, 0.06), (0.026, 0.12), (0.014, 0.23), (-0.014, 0.12)]
    m.slab("linen", vane, 0.003, (0, 0.06, 0), (0, 0, -18))
    m.solid_cylinder(0.05, 0, 0.08)


def urn(m: Model, paint: str = "glaze") -> None:
    belly = [(0, 0), (0.12, 0), (0.09, 0.05), (0.17, 0.17), (0.21, 0.32), (0.18, 0.43)]
    lip = [(0.09, 0.5), (0.09, 0.55), (0.14, 0.6), (0.11, 0.6), (0, 0.45)]
    m.lathe(paint, belly + lip, sides=14)
    for side in (-1, 1):
        handle = ((0.09, 0.54), (0.18, 0.56), (0.23, 0.49), (0.18, 0.41))
        m.tube("brass", [(side * x, y, 0) for x, y in handle], 0.014, 5)
    m.solid_cylinder(0.19, 0, 0.6)


def fern(m: Model) -> None:
    m.lathe("copper", [(0, 0), (0.11, 0), (0.16, 0.22), (0.14, 0.22), (0.135, 0.19)])
    m.lathe("soot", [(0.14, 0.2), (0, 0.2)])
    for i in range(9):
        reach, rise = (0.34, 0.24) if i % 2 else (0.2, 0.42)
        spine = ((0, 0, 0.006), (0.25, 0.65, 0.05), (0.65, 1, 0.055), (1, 0.85, 0.002))
        rows = [
            [(x, 0.2 + rise * up, reach * out) for x in (-half, half)]
            for out, up, half in spine
        ]
        with m.moved(rot=(0, 40 * i, 0)):
            # Back faces are culled, so a leaf needs both sides.
            m.sheet("green", rows)
            m.sheet("green", [row[::-1] for row in rows])
    m.solid_cylinder(0.15, 0, 0.3)
