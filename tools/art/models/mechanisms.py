"""What the wizard opens, treads on, pulls and walks into in a square room."""

import math

from .canvas import circle
from .palette import STONES
from .shapes import Model
from .straight import DOOR_HALF, DOOR_HEIGHT, UP

FACING = (90, 0, 0)


def plank_door(m: Model) -> None:
    """The origin is the hinge. Its ironwork stays within its collider."""
    wide, tall = 2 * DOOR_HALF, DOOR_HEIGHT
    m.solid((wide, tall, 0.08), (wide / 2, tall / 2, 0))
    for i in range(6):
        at = (wide * (i + 0.5) / 6, tall / 2, 0)
        m.box("oak", (wide / 6, tall, 0.04), at, bevel=0.008)
    for y in (0.35, 1.4, 1.95):
        m.box("iron", (wide - 0.02, 0.12, 0.056), (wide / 2, y, 0), bevel=0.005)
        for i in range(6):
            stud = [(0, -0.04), (0.024, -0.028), (0.024, 0.028), (0, 0.04)]
            m.lathe("steel", stud, (wide * (i + 0.5) / 6, y, 0), FACING, 5)
    boss = [(0, -0.04), (0.06, -0.02), (0.06, 0.02), (0, 0.04)]
    m.lathe("iron", boss, (1.02, 1.12, 0), FACING, 8)
    for z in (-0.029, 0.029):
        m.ring("steel", 0.085, 0.011, (1.02, 1.04, z), FACING)


def plate(m: Model) -> None:
    for i in range(4):
        with m.moved(rot=(0, 90 * i, 0)):
            m.box(STONES[i % 2 * 2], (0.88, 0.045, 0.12), (0.06, 0.0225, 0.44))
    m.box("brass", (0.76, 0.056, 0.76), (0, 0.028, 0))
    m.lathe("iron", [(0.29, 0.056), (0.275, 0.06), (0.26, 0.056)], sides=24)
    tips, notches = circle(0, 0, 0.23, 8), circle(0, 0, 0.08, 8)
    star = [(notches if i % 2 else tips)[i] for i in range(8, 0, -1)]
    m.slab("iron", star, 0.004, (0, 0.058, 0), UP)
    m.solid((1, 0.06, 1), (0, 0.03, 0))


def lever(m: Model) -> None:
    """The node "Handle" turns about Z."""
    m.box("stone_cool", (0.4, 0.12, 0.4), (0, 0.06, 0), bevel=0.025)
    m.box("stone", (0.34, 0.26, 0.34), (0, 0.23, 0), bevel=0.02, taper=0.92)
    m.box("iron", (0.32, 0.1, 0.14), (0, 0.39, 0))
    # Two cheeks leave a slot for the handle.
    for z in (-0.125, 0.125):
        m.box("stone_warm", (0.4, 0.15, 0.15), (0, 0.425, z), bevel=0.02)
    m.solid((0.4, 0.5, 0.4), (0, 0.25, 0))
    pivot = (0, 0.5, 0)
    m.node("Handle", m.name, pivot)
    with m.moved(pivot):
        hub = [(0, -0.045), (0.09, -0.045), (0.09, 0.045), (0, 0.045)]
        m.lathe("brass", hub, rot=FACING)
        axle = [(0, -0.1), (0.028, -0.1), (0.028, 0.1), (0, 0.1)]
        m.lathe("iron", axle, rot=FACING, sides=8)
        m.lathe("iron", [(0.026, 0.05), (0.018, 0.5)], sides=8)
        m.lathe("brass", [(0.018, 0.44), (0.034, 0.49)], sides=8)
        m.ball("red", (0.06, 0.06, 0.06), (0, 0.54, 0))


def curl(m: Model, side: int, x: float, y: float, radius: float, start: float) -> None:
    """A gilt scroll that winds inward from `start` degrees, mirrored by `side`."""
    turns = [(math.radians(start + 42 * i), radius * (1 - i / 14)) for i in range(12)]
    path = [(side * (x + r * math.cos(t)), y + r * math.sin(t), 0) for t, r in turns]
    m.tube("brass", path, [0.026 - i * 0.001 for i in range(12)], 4)


def mirror(m: Model) -> None:
    """No collider, because the wizard walks into it."""
    half, sill, spring = 0.55, 0.12, 1.62
    head = [(x, y) for x, y in circle(0, spring, half, 24)[:7]]
    outline = [(-half, sill), (half, sill), *head[::-1]]
    outline += [(-x, y) for x, y in head[1:]]
    m.plate("swirl", outline, (0, 0, 0.01))
    m.slab("walnut", outline, 0.03, (0, 0, -0.025))
    for grow, radius, z in ((0, 0.055, 0), (-0.065, 0.016, 0.025)):
        r = half + grow
        over = [(x, y, z) for x, y in circle(0, spring, r, 24)]
        path = [(-r, sill, z), *over[18:-1], *over[:7], (r, sill, z)]
        m.tube("brass", path, radius, 6 if radius > 0.02 else 4)
    m.box("brass", (1.3, 0.12, 0.16), (0, 0.1, 0), bevel=0.025)
    gem = [(0.04, 0), (0.025, 0.02), (0, 0.025)]
    for side in (-1, 1):
        x = side * half
        m.box("brass", (0.17, 0.1, 0.4), (x, 0.05, 0), bevel=0.025, taper=0.75)
        for y in (0.9, spring):
            m.box("brass", (0.15, 0.12, 0.14), (x, y, 0), bevel=0.02)
            m.lathe("crystal", gem, (x, y, 0.07), FACING, 6)
        curl(m, side, 0.62, 0.25, 0.07, 200)
        curl(m, side, 0.615, 1.78, 0.07, 200)
        curl(m, side, 0.45, 2.11, 0.08, 260)
        curl(m, side, 0.19, 2.27, 0.1, 290)
    crest = [(0, 2.06), (0.11, 2.22), (0, 2.4), (-0.11, 2.22)]
    m.slab("brass", crest, 0.13, (0, 0, 0))
    m.lathe(
        "amethyst", [(0.06, 0), (0.04, 0.025), (0, 0.035)], (0, 2.22, 0.065), FACING, 6
    )
