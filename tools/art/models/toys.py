"""Loose things that are there only for fun."""

from .shapes import Model, polar

# The pips of each face of a die, on a three by three grid.
PIPS = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def pips(m: Model, paint: str, count: int, pitch: float, y: float) -> None:
    for cell in PIPS[count - 1]:
        with m.moved(((cell % 3 - 1) * pitch, 0, (cell // 3 - 1) * pitch)):
            m.disc(paint, pitch * 0.36, y, 8)


def ball(m: Model) -> None:
    m.ball("stripes", (0.2, 0.2, 0.2), (0, 0.2, 0), (25, 0, 20), 18)
    m.solid_ball(0.2, 0.2)


def skittle(m: Model) -> None:
    body = [(0, 0), (0.06, 0), (0.085, 0.14), (0.065, 0.25), (0.03, 0.34)]
    m.lathe("pine", [*body, (0.048, 0.41), (0.035, 0.45), (0, 0.46)], sides=10)
    m.lathe("red", [(0.052, 0.29), (0.034, 0.335)], sides=10)
    m.solid_cylinder(0.075, 0, 0.46)


def die(m: Model) -> None:
    m.box("bone", (0.3, 0.3, 0.3), (0, 0.15, 0), bevel=0.03, solid=True)
    turns = ((0, 0, 0), (90, 0, 0), (0, 0, 90), (0, 0, -90), (-90, 0, 0), (180, 0, 0))
    for count, turn in enumerate(turns, 1):
        with m.moved((0, 0.15, 0), turn):
            pips(m, "black", count, 0.075, 0.151)


def domino(m: Model) -> None:
    m.box("bone", (0.3, 0.6, 0.09), (0, 0.3, 0), bevel=0.015, solid=True)
    m.box("black", (0.24, 0.012, 0.093), (0, 0.3, 0), bevel=0.001)
    for yaw in (0, 180):
        for count, y in ((5, 0.45), (3, 0.15)):
            with m.moved((0, y, 0), (90, yaw, 0)):
                pips(m, "black", count, 0.075, 0.046)


def duck(m: Model) -> None:
    m.ball("yellow", (0.13, 0.1, 0.17), (0, 0.095, 0), sides=12)
    m.ball("yellow", (0.08, 0.08, 0.08), (0, 0.23, 0.08))
    m.lathe("yellow", [(0.07, 0), (0, 0.13)], (0, 0.12, -0.11), (-50, 0, 0), 8)
    m.ball("copper", (0.045, 0.016, 0.05), (0, 0.215, 0.165), sides=8)
    for side in (-1, 1):
        m.ball("black", (0.012, 0.014, 0.012), (side * 0.045, 0.255, 0.138), sides=6)
        m.ball("yellow", (0.03, 0.055, 0.1), (side * 0.115, 0.11, -0.02), sides=8)
    m.solid((0.24, 0.28, 0.32), (0, 0.14, 0))


def hat(m: Model) -> None:
    m.lathe("blue", [(0, 0.01), (0.28, 0), (0.27, 0.02), (0.13, 0.04)], sides=14)
    crown = [
        (0, 0.03, 0),
        (0, 0.2, 0),
        (0.02, 0.36, 0),
        (0.09, 0.46, 0),
        (0.18, 0.46, 0),
    ]
    m.tube("blue", crown, (0.135, 0.09, 0.052, 0.028, 0.005), 10)
    m.lathe("brass", [(0.137, 0.04), (0.124, 0.09)], sides=10)
    m.ball("brass", (0.025, 0.025, 0.025), (0.19, 0.45, 0), sides=6)
    m.solid_cylinder(0.27, 0, 0.05)
    m.solid_cylinder(0.1, 0.05, 0.42)


def crown(m: Model) -> None:
    band = [(0.12, 0), (0.13, 0.07), (0.115, 0.07), (0.11, 0), (0.12, 0)]
    m.lathe("brass", band, sides=14)
    m.ball("red", (0.112, 0.065, 0.112), (0, 0.07, 0))
    for i in range(7):
        with m.moved(rot=(0, 360 * i / 7, 0)):
            point = [(-0.05, 0), (0.05, 0), (0, 0.1)]
            m.slab("brass", point, 0.012, (0, 0.06, 0.118), (10, 0, 0))
            m.ball("glass", (0.014, 0.016, 0.01), polar(0.127, 0, 0.036), sides=5)
    m.solid_cylinder(0.13, 0, 0.16)
