"""The bays of the tower's wall. Twelve make a storey."""

import math
from itertools import pairwise

from .canvas import Point
from .palette import STONES
from .plan import BAY, OUTER, RADIUS, STOREY, on_wall
from .shapes import Model, polar
from .stonework import JAMB, arch, curved_wall, flat_walls, pilaster, stone_frame

# Colliders stand a little proud of the wall, to cover its base course.
PROUD = 0.1
THICK = OUTER - RADIUS + PROUD
# Half the width of each opening, and the height at which its arch springs.
WINDOW, DOORWAY, ALCOVE = (0.7, 3.2), (1.1, 2.1), (0.75, 1.45)
SILL = 1.5
HOLE_HALF, HOLE_HEIGHT = 0.225, 0.55
# The room behind an alcove or a mouse hole: half its width, its height, its back.
NOOK_HALF, NOOK_HEIGHT, NOOK_BACK = 0.95, 2.7, -2.35


def skins(m: Model, head: list[Point], sill: float = 0, top: float = STOREY) -> None:
    """Both faces of the wall, around an opening whose top edge is `head`."""
    half = head[0][0]
    for radius, facing in ((RADIUS, -1), (OUTER, 1)):
        edge = radius * math.sin(math.radians(BAY / 2))
        middle = (edge + half) / 2
        strips = [
            [(side * a, 0.0), (side * b, 0.0), (side * b, top), (side * a, top)]
            for side in (-1, 1)
            for a, b in ((half, middle), (middle, edge))
        ]
        for (a, ya), (b, yb) in pairwise(head):
            strips.append([(a, 0), (b, 0), (b, sill), (a, sill)])
            strips.append([(a, ya), (b, yb), (b, top), (a, top)])
        for strip in strips:
            curved_wall(m, radius, facing, strip)


def solids(m: Model, half: float = 0, height: float = 0, top: float = STOREY) -> None:
    """A flat middle, with a square opening if one is given, and two angled wings."""
    for bearing in (-12.5, 12.5):
        at = polar(OUTER - THICK / 2, bearing, top / 2)
        m.solid((0.8, top, THICK), at, (0, bearing, 0))
    z = PROUD - THICK / 2
    with on_wall(m):
        m.solid((2.6, top - height, THICK), (0, (top + height) / 2, z))
        for side in (-1, 1) if half else ():
            at = (side * (1.3 + half) / 2, height / 2, z)
            m.solid((1.3 - half, height, THICK), at)


def trim(m: Model, gap: float = 0) -> None:
    """The pilaster on the bay's edge, and a base course that stops `gap` short."""
    with on_wall(m, BAY / 2):
        pilaster(m)
    length = 1.6 - gap
    for side in (-1, 1):
        with on_wall(m, side * math.degrees((gap + length / 2) / RADIUS)):
            m.box(m.rng.choice(STONES), (length, 0.46, 0.2), (0, 0.23, 0), bevel=0.04)
        with m.moved(rot=(0, side * BAY / 4, 0)):
            m.box("stone_cool", (2.06, 0.3, 0.3), (0, -0.15, OUTER), bevel=0.04)


def lining(m: Model, half: float, foot: float, spring: float) -> None:
    stone_frame(m, half, foot, spring, 0.96, -0.3)


def threshold(m: Model, half: float) -> None:
    m.box("stone_cool", (half * 2, 0.3, 0.9), (0, -0.144, -0.35))
    m.solid((half * 2, 0.3, 0.9), (0, -0.15, -0.35))


def nook(m: Model) -> None:
    """A small room hung on the outside of the wall."""
    half, high, back = NOOK_HALF, NOOK_HEIGHT, NOOK_BACK
    front, z, deep = -0.55, (back - 0.7) / 2, -back - 0.3
    flat_walls(m, [(-half, front), (-half, back), (half, back), (half, front)], 0, high)
    x, far = half + 0.2, back - 0.2
    flat_walls(m, [(x, front), (x, far), (-x, far), (-x, front)], 0, high)
    wide = 2 * x + 0.2
    m.box("stone_cool", (wide, 0.3, deep + 0.1), (0, -0.15, z - 0.05), solid=True)
    m.box("stone_cool", (wide, 0.2, deep + 0.1), (0, high + 0.1, z - 0.05), solid=True)
    m.box("stone_cool", (0.9, 1.2, 0.8), (0, -0.9, z + 0.3), taper=2.2)
    m.solid((2 * x, high, 0.2), (0, high / 2, back - 0.1))
    for side in (-1, 1):
        m.solid((0.2, high, deep), (side * (half + 0.1), high / 2, z))
        eave, ridge = (side * (x + 0.2), high + 0.2, z), (0, high + 1.1, z)
        m.beam("slate", eave, ridge, deep + 0.3 + side * 0.01, 0.1)
    gable = [(-x, high + 0.2), (x, high + 0.2), (0, high + 1.05)]
    m.plate("stone", gable, (0, 0, far), (0, 180, 0))


def alcove(m: Model) -> None:
    """An arch, the nook behind it, and a step that shows off what is kept there."""
    half, spring = ALCOVE
    with on_wall(m):
        lining(m, half, 0, spring)
        threshold(m, half)
        nook(m)
        step = (0, 0.3, NOOK_BACK + 0.4)
        m.box("stone_warm", (2 * NOOK_HALF, 0.6, 0.8), step, bevel=0.03, solid=True)
        with m.moved((0, 1.75, NOOK_BACK + 0.1)):
            m.lathe("brass", [(0, -0.2), (0.03, -0.08), (0.1, 0), (0, 0)], sides=6)
            m.lathe("amber", [(0.05, 0), (0.08, 0.14), (0, 0.3)], sides=5)


def wall_plain(m: Model) -> None:
    skins(m, [(0.6, 0), (0, 0), (-0.6, 0)])
    solids(m)
    trim(m)


def wall_window(m: Model) -> None:
    half, spring = WINDOW
    skins(m, arch(half, spring), SILL)
    solids(m)
    trim(m)
    with on_wall(m):
        lining(m, half, SILL, spring)
        m.box("stone", (2.0, 0.16, 1.08), (0, SILL - 0.06, -0.3), bevel=0.03)
        for z in (-0.2, -0.5):
            m.tube("stone", [(0, SILL, z), (0, spring, z)], 0.05)
            for side in (-1, 1):
                branch = [(side * (half - x), y, z) for x, y in arch(half, spring)[:5]]
                m.tube("stone", branch, 0.045, 5)
        outline = [(-half, SILL), (half, SILL), *arch(half, spring)]
        # Moonlight from within, candlelight from without.
        m.plate("pane", outline, (0, 0, -0.22))
        m.plate("amber", outline, (0, 0, -0.48), (0, 180, 0))


def wall_door(m: Model) -> None:
    half, spring = DOORWAY
    skins(m, arch(half, spring))
    solids(m, half - JAMB, 3.1)
    trim(m, half + 0.1)
    with on_wall(m):
        lining(m, half, 0, spring)
        threshold(m, half)


def wall_alcove(m: Model) -> None:
    skins(m, arch(*ALCOVE))
    solids(m, ALCOVE[0] - JAMB, 2.2)
    trim(m, ALCOVE[0] + 0.1)
    alcove(m)


def wall_mouse_hole(m: Model) -> None:
    half, high = HOLE_HALF, HOLE_HEIGHT
    skins(m, [(half + 0.05, high + 0.05), (-half - 0.05, high + 0.05)])
    solids(m, half, high)
    trim(m, half + 0.1)
    with on_wall(m):
        threshold(m, half + 0.1)
        nook(m)
        # One bent piece rounds the hole's corners, as a mouse would.
        turns = [math.pi * i / 6 for i in range(7)]
        hole = [(half * math.cos(t), high - 0.14 + 0.14 * math.sin(t)) for t in turns]
        x, top = half + 0.16, high + 0.16
        outer = [(x, 0), (x, top - 0.1), (x - 0.1, top)]
        mirrored = [(-a, b) for a, b in outer[::-1]]
        outline = [*outer, *mirrored, (-half, 0), *hole[::-1], (half, 0)]
        m.slab("stone_warm", outline, 0.88, (0, 0, -0.32))
