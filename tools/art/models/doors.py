"""What opens when seals are broken, and what lies beyond the great door."""

import math
from itertools import pairwise

from .canvas import circle
from .palette import STONES
from .plan import on_wall
from .shapes import V3, Model
from .stonework import JAMB, arch
from .walls import ALCOVE, DOORWAY

FACING = (90, 0, 0)


def door_fittings(m: Model, half: float) -> None:
    for y in (0.35, 1.0, 2.75):
        wide = 2 * half - (0.25 if y > 2 else 0)
        m.box("iron", (wide, 0.14, 0.17), (0, y, 0))
        for i in range(-3, 4):
            stud = [(0.035, 0), (0, 0.035)]
            m.lathe("steel", stud, (i * 0.26, y, 0.085), FACING, 5)
    m.ring("steel", 0.1, 0.02, (0.72, 1.22, 0.1), FACING)
    with m.moved((0, 1.88, 0.06), FACING):
        m.lathe("blue", [(0.62, 0), (0.62, 0.02), (0, 0.02)], sides=24)
        for radius in (0.62, 0.33):
            m.ring("brass", radius, 0.028, (0, 0.02, 0), steps=24)
    keyhole = [(-0.1, -0.2), (0.1, -0.2), *circle(0, 0.08, 0.12, 10)[4::-1]]
    m.slab("brass", keyhole + circle(0, 0.08, 0.12, 10)[9:5:-1], 0.04, (0, 1.88, 0.08))


def great_door(m: Model) -> None:
    """The origin is the hinge: a quarter turn of yaw swings it out of the tower."""
    half = DOORWAY[0] - JAMB
    gems = [(x, y, 0.08) for x, y in circle(0, 1.88, 0.475, 12)[:-1]]
    with m.moved((half, 0, 0)):
        wide = half + 0.06
        outline = [(-wide, 0.01), (wide, 0.01), *arch(wide, DOORWAY[1] + 0.05)]
        m.slab("staves", outline, 0.12, (0, 0, 0))
        m.solid((2 * half, 3.1, 0.16), (0, 1.55, 0))
        door_fittings(m, half)
        for at in gems:
            m.lathe("iron", [(0.075, 0), (0.05, 0.03), (0, 0.035)], at, FACING, 6)
        # One for each seal, clockwise from the top.
        for i, at in enumerate(gems):
            m.node(f"Lit{i + 1}")
            m.lathe("amber", [(0.082, 0), (0.055, 0.04), (0, 0.05)], at, FACING, 6)


def portcullis(m: Model) -> None:
    """Its collider is one plate, so that no spell carries the wizard in behind it."""
    wide, tall = 2 * ALCOVE[0], 2.6
    for i in range(-3, 4):
        bar = [(0, 0), (0.032, 0.12), (0.022, 0.16), (0.022, tall)]
        m.lathe("iron", bar, (i * 0.18, 0, 0), sides=5)
    for y in (0.35, 1.15, 1.95):
        m.box("iron", (wide, 0.07, 0.06), (0, y, 0))
        for i in (-2, 0, 2):
            m.lathe("brass", [(0.03, 0), (0, 0.025)], (i * 0.18, y, 0.03), FACING, 5)
    m.solid((wide, tall, 0.08), (0, tall / 2, 0))


def balustrade(m: Model, a: V3, b: V3) -> None:
    for y, thick in ((0.06, 0.12), (1.03, 0.14)):
        m.beam("stone", (a[0], y, a[2]), (b[0], y, b[2]), 0.24, thick, bevel=0.03)
    length = math.dist(a, b)
    middle = [(p + q) / 2 for p, q in zip(a, b)]
    yaw = math.degrees(math.atan2(b[0] - a[0], b[2] - a[2]))
    m.solid((0.24, 1.1, length), (middle[0], 0.55, middle[2]), (0, yaw, 0))
    count = round(length / 0.4)
    for i in range(1, count):
        at = [p + (q - p) * i / count for p, q in zip(a, b)]
        turned = [(0.05, 0.1), (0.095, 0.35), (0.04, 0.72), (0.07, 0.97)]
        m.lathe("stone_cool", turned, at, sides=6)


def balcony(m: Model) -> None:
    """Takes the height and yaw of the door's bay."""
    plan = [(-1.7, -0.5), (-1.7, -3.1), (-0.9, -4.0), (0.9, -4.0), (1.7, -3.1)]
    corners = [(x, 0.0, z) for x, z in [*plan, (1.7, -0.5)]]
    with on_wall(m):
        for row, (half, count) in enumerate(
            ((1.95, 4), (1.95, 3), (1.95, 4), (1.6, 3))
        ):
            z = -1.15 - row * 0.9
            for i in range(count):
                size = (2 * half / count, 0.3, 0.9)
                at = (size[0] * (i + 0.5) - half, -0.15, z)
                m.box(m.rng.choice(STONES), size, at, bevel=0.025)
            m.solid((2 * half, 0.3, 0.9), (0, -0.15, z))
        for x in (-1.2, 1.2):
            m.beam("stone_cool", (x, -2.6, -0.6), (x, -0.4, -3.4), 0.4, 0.5)
        for a, b in pairwise(corners):
            balustrade(m, a, b)
        for i, (x, z) in enumerate(plan[1:]):
            m.box("stone_warm", (0.32, 1.25, 0.32), (x, 0.625, z), bevel=0.03)
            with m.moved((x, 1.25, z)):
                if i in (0, 3):
                    m.lathe("crystal", [(0.05, 0), (0.11, 0.2), (0, 0.45)], sides=5)
                else:
                    m.ball("stone", (0.13, 0.13, 0.13), (0, 0.11, 0), sides=8)
