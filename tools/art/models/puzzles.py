"""The fixed parts of the seals. What hangs on a wall has its back at z = 0."""

from itertools import pairwise

from .canvas import circle
from .palette import STONES
from .shapes import Model, polar

FACING = (90, 0, 0)
# Deep enough to stand out from the wall's collider, where the crosshair can find it.
REACH = 0.16


def sigil(m: Model, paint: str, thick: float) -> None:
    with m.moved((0, 0, 0.05), FACING):
        m.ring(paint, 0.18, thick, (0, 0, 0), steps=20)
        for (xa, za), (xb, zb) in pairwise(circle(0, 0, 0.18, 7, 3)):
            m.tube(paint, [(xa, 0, -za), (xb, 0, -zb)], thick * 0.7, 4)
        m.lathe(paint, [(thick + 0.035, 0), (0.025, thick + 0.02), (0, 0.04)], sides=7)


def medallion(m: Model) -> None:
    rim = [(0.25, 0), (0.25, 0.05), (0.23, 0.07), (0.21, 0.045)]
    m.lathe("brass", rim, rot=FACING, sides=20)
    m.lathe("slate", [(0.215, 0.045), (0, 0.045)], rot=FACING, sides=20)
    sigil(m, "iron", 0.008)
    m.solid((0.44, 0.44, REACH), (0, 0, REACH / 2))
    m.node("Lit")
    sigil(m, "amber", 0.013)


def note(m: Model) -> None:
    m.box("walnut", (0.4, 0.48, 0.03), (0, 0, 0.015))
    m.solid((0.4, 0.48, REACH), (0, 0, REACH / 2))
    with m.moved(rot=(0, 0, 3)):
        curl = ((-0.2, 0.055), (-0.1, 0.038), (0.0, 0.034), (0.1, 0.034), (0.2, 0.034))
        m.sheet("note", [[(x, y, z) for x in (-0.15, 0.15)] for y, z in curl])
        m.ball("red", (0.022, 0.022, 0.012), (0, 0.175, 0.036), sides=7)


def bell_pull(m: Model) -> None:
    """The origin is at the handle. The node "Cord" can be tugged downward."""
    m.box("walnut", (0.16, 0.4, 0.04), (0, 1.05, 0.02))
    m.tube("iron", [(0, 0.95, 0.03), (0, 1.2, 0.1), (0, 1.18, 0.2)], 0.014)
    dome = [(0, 0.03), (0.1, 0), (0.065, 0.06), (0.05, 0.14), (0, 0.17)]
    m.lathe("brass", dome, (0, 1.0, 0.2))
    m.solid((0.2, 1.3, 0.26), (0, 0.5, 0.13))
    m.node("Cord")
    with m.moved((0, 0, 0.2)):
        m.tube("red", [(0, 0.05, 0), (0, 1.15, 0)], 0.016)
        m.ball("brass", (0.04, 0.045, 0.04), (0, 0.08, 0), sides=8)
        m.lathe("straw", [(0, -0.15), (0.06, -0.16), (0.025, 0.05)], sides=8)


def plinth(m: Model) -> None:
    m.box("stone_cool", (0.7, 0.14, 0.7), (0, 0.07, 0), bevel=0.03, solid=True)
    m.box("stone", (0.5, 0.64, 0.5), (0, 0.46, 0), bevel=0.03, solid=True, taper=0.88)
    m.box("stone_warm", (0.64, 0.12, 0.64), (0, 0.84, 0), bevel=0.03, solid=True)


def cage(m: Model) -> None:
    radius, tall, bars = 0.62, 1.9, 26  # Leaves 0.12 m between bars.
    dome = [(radius, 0.02), (radius, tall), (0.48, 2.2), (0.24, 2.36), (0.02, 2.4)]
    for i in range(bars):
        bearing = 360 * i / bars
        path = dome[:2] if i % 2 else dome
        m.tube("iron", [polar(r, bearing, y) for r, y in path], 0.015, 4)
        m.solid((0.03, tall, 0.03), polar(radius, bearing, tall / 2), (0, bearing, 0))
    for y in (0.04, 0.75, tall):
        m.ring("brass", radius, 0.028, (0, y, 0), steps=bars)
    m.ball("brass", (0.08, 0.1, 0.08), (0, 2.45, 0), sides=8)
    m.solid_cylinder(radius, tall, tall + 0.2)


def hanging_ring(m: Model) -> None:
    """Hangs 1.7 m below a ceiling. No collider, so nothing can be left lying on it."""
    m.ring("brass", 1.3, 0.05, (0, 0, 0), steps=32, sides=6)
    m.ring("amethyst", 1.22, 0.025, (0, 0, 0), steps=32)
    for i in range(3):
        m.tube("iron", [polar(1.3, 120 * i), polar(1.5, 120 * i, 1.7)], 0.012, 4)
        drop = [(0, -0.42), (0.08, -0.18), (0, -0.04)]
        m.lathe("amethyst", drop, polar(1.3, 120 * i), sides=5)


def chalk_circle(m: Model, radius: float, points: int) -> None:
    y = 0.012
    for r in (radius, radius * 1.1):
        m.lathe("chalk", [(r + 0.018, y), (r - 0.018, y)], sides=40)
    for i in range(points):
        with m.moved(rot=(0, 360 * i / points, 0)):
            x, _, z = polar(radius, 360 / points)
            m.sheet("chalk", [[(-x, y, z + d), (x, y, z + d)] for d in (0.012, -0.012)])


def scales(m: Model) -> None:
    """The node "Plate" can sink, and "Needle" turns about Z."""
    m.box("iron", (1.8, 0.05, 1.8), (0, 0.025, 0), solid=True)
    m.box("iron", (0.16, 1.6, 0.12), (0, 0.8, -0.98), solid=True)
    centre = (0, 1.7, -0.9)
    with m.moved(centre, FACING):
        m.lathe("brass", [(0, -0.1), (0.4, -0.1), (0.4, 0.02), (0.36, 0.02)], sides=20)
        m.lathe("paper", [(0.36, 0.01), (0, 0.01)], sides=20)
    m.solid((0.7, 0.7, 0.12), (0, 1.7, -0.94))
    for i in range(6):
        with m.moved(centre, (0, 0, 100 - 40 * i)):
            size = (0.06, 0.12, 0.01) if i == 5 else (0.02, 0.08, 0.01)
            m.box("red" if i == 5 else "black", size, (0, 0.29, 0.015))
    m.node("Plate")
    m.box("copper", (1.6, 0.06, 1.6), (0, 0.07, 0), bevel=0.02, solid=True)
    for radius in (0.3, 0.62):
        m.ring("brass", radius, 0.014, (0, 0.097, 0), steps=24)
    m.node("Needle", at=centre)
    with m.moved(centre, (0, 0, 100)):
        m.slab(
            "black", [(0, -0.08), (0.03, 0), (0, 0.3), (-0.03, 0)], 0.01, (0, 0, 0.03)
        )


def ledge(m: Model) -> None:
    """The origin is level with its top."""
    for i in (-1, 0, 1):
        m.box(STONES[i], (0.9, 0.22, 1.5), (i * 0.9, -0.11, 0.75), bevel=0.03)
    m.solid((2.7, 0.22, 1.5), (0, -0.11, 0.75))
    for x in (-1.0, 1.0):
        for i in range(3):
            deep = 1.2 - i * 0.38
            m.box("stone_cool", (0.3, 0.26, deep), (x, -0.35 - i * 0.26, deep / 2))
    # The sign on its edge shows what belongs up there.
    lower = [(-0.16, -0.2), (0.16, -0.2), (0.06, -0.11), (0.1, -0.05)]
    anvil = [*lower, (0.3, 0.04), (-0.22, 0.04), (-0.22, -0.04), (-0.06, -0.11)]
    m.slab("brass", anvil, 0.03, (0, -0.07, 1.51))


def bracket(m: Model) -> None:
    """The origin is level with its top."""
    m.box("stone", (0.56, 0.1, 0.6), (0, -0.05, 0.3), bevel=0.025, solid=True)
    m.box("stone_warm", (0.34, 0.2, 0.44), (0, -0.2, 0.22), bevel=0.03)
    m.box("stone_cool", (0.26, 0.2, 0.24), (0, -0.4, 0.12), bevel=0.03)


def perch(m: Model) -> None:
    top = 4.0
    foot = [(0.62, 0), (0.62, 0.18), (0.48, 0.24), (0.38, 0.45)]
    m.lathe("stone_cool", foot)
    for i in range(4):
        low, r = 0.45 + i * 0.75, 0.38 - i * 0.015
        drum = [
            (r - 0.03, low),
            (r, low + 0.04),
            (r, low + 0.71),
            (r - 0.03, low + 0.75),
        ]
        m.lathe(STONES[i % 3], drum)
    m.lathe("stone", [(0.32, 3.45), (0.45, 3.65), (0.9, 3.82), (0.9, top), (0, top)])
    m.disc("target", 0.7, top + 0.004)
    m.ring("brass", 0.88, 0.035, (0, top - 0.09, 0))
    for i in range(6):
        drop = [(0, -0.3), (0.05, -0.12), (0, 0)]
        m.lathe("crystal", drop, polar(0.8, 60 * i, top - 0.2), sides=4)
    m.solid_cylinder(0.6, 0, 0.2)
    m.solid_cylinder(0.38, 0.2, top - 0.2)
    m.solid_cylinder(0.9, top - 0.2, top)
