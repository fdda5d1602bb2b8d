"""Fixtures and props for the trial rooms."""

import math
from itertools import pairwise

from .canvas import circle
from .palette import STONES
from .puzzles import FACING
from .relief import boss
from .shapes import V3, Model, polar
from .straight import DOWN, UP, rectangle


def slab(m: Model) -> None:
    half, high, bevel = 0.75, 0.24, 0.045
    inner = half - bevel
    profile = ((inner, 0), (half, bevel), (half, high - bevel), (inner, high))
    for yaw in range(0, 360, 90):
        with m.moved(rot=(0, yaw, 0)):
            m.sheet("stone_cool", [[(-r, y, r), (r, y, r)] for r, y in profile])
    m.plate("rune_border", rectangle(inner, inner), (0, high, 0), UP)
    m.plate("rune_border", rectangle(inner, inner), rot=DOWN)
    m.solid((2 * half, high, 2 * half), (0, high / 2, 0))


def dais(m: Model) -> None:
    radius, high, sides = 1.3, 0.06, 24
    m.lathe("stone_cool", [(radius, 0), (1.285, 0.045), (1.25, high)], sides=sides)
    m.lathe("brass", [(1.03, high), (0.99, high)], sides=sides)
    m.disc("slate", 0.22, high, sides)
    for i in range(sides):
        # Eight stones within, and eight repeats of the runes round them.
        for paint, near, far in (("paver_warm", 0.22, 0.99), ("rune_band", 1.03, 1.25)):
            corners = ((i, far, 0), (i + 1, far, 0), (i + 1, near, 1), (i, near, 1))
            m.face(
                paint,
                [
                    (polar(r, 360 * j / sides, high), (0, 1, 0), (j / 3 - i // 3, v))
                    for j, r, v in corners
                ],
            )


def screen(m: Model) -> None:
    m.solid((2, 3, 0.08), (0, 1.5, 0))
    for x in (-0.95, 0.95):
        m.box("walnut", (0.1, 3, 0.08), (x, 1.5, 0))
    for y in (0.06, 2.94):
        m.box("walnut", (1.8, 0.12, 0.07), (0, y, 0), bevel=0)
    across, up = 4, 4

    def knot(i: float, j: float) -> V3:
        return (-0.92 + 1.84 * i / across, 0.1 + 2.8 * j / up, 0)

    for k in range(1 - up, across):
        low, high = max(0, -k), min(up, across - k)
        for hand in (-1, 1):
            ends = [knot(j + k, j) for j in (low, high)]
            m.tube("iron", [(hand * x, y, z) for x, y, z in ends], 0.015, 3)
    for i, j in ((2, 1), (1, 2), (3, 2), (2, 3)):
        m.lathe("brass", [(0, -0.03), (0.05, 0), (0, 0.03)], knot(i, j), FACING, 4)


def gong(m: Model) -> None:
    """The origin is its middle."""
    m.solid((1, 1, 0.12), (0, 0, 0))
    for side in (-1, 1):
        m.box("walnut", (0.04, 1, 0.12), (side * 0.48, 0, 0), bevel=0)
        m.box("walnut", (0.92, 0.04, 0.1), (0, side * 0.48, 0), bevel=0)
        for y in (-1, 1):
            cord = [(side * r, y * r, 0) for r in (0.31, 0.47)]
            m.tube("red", cord, 0.011, 4)
    face = [(0.45, 0), (0.435, 0.03), (0.4, 0.015), (0.12, 0.025)]
    for yaw in (0, 180):
        m.lathe("hammered", [*face, (0, 0.06)], rot=(90, yaw, 0), sides=20)
    m.node("Lit")
    for yaw in (0, 180):
        for r in (0.19, 0.33):
            ring = [(r + 0.02, 0.028), (r - 0.02, 0.028)]
            m.lathe("amber", ring, rot=(90, yaw, 0), sides=20)


def gong_stand(m: Model) -> None:
    for x in (-0.46, 0.46):
        m.box("walnut", (0.07, 0.62, 0.1), (x, 0.35, 0))
        m.box("walnut", (0.08, 0.08, 0.56), (x, 0.04, 0), taper=0.85)
        for z in (-0.21, 0.21):
            m.beam("walnut", (x, 0.05, z), (x, 0.34, 0), 0.04, 0.04, bevel=0)
    m.box("walnut", (0.86, 0.06, 0.04), (0, 0.34, 0), bevel=0)
    m.box("walnut", (1, 0.05, 0.14), (0, 0.675, 0))


def shutter(m: Model) -> None:
    """The origin is its middle. Its ironwork stays within its collider."""
    m.solid((1.4, 1.4, 0.08), (0, 0, 0))
    for i in range(5):
        m.box("oak", (0.28, 1.4, 0.044), (0.28 * (i - 2), 0, 0), bevel=0.01)
    for yaw in (0, 180):
        with m.moved(polar(0.018, yaw), (0, yaw, 0)):
            for hand in (-1, 1):
                y = hand * 0.55
                boss(
                    m,
                    "iron",
                    [(a, y + b) for a, b in rectangle(0.69, 0.07)],
                    0.01,
                    0.01,
                )
                with m.moved(rot=(0, 0, hand * 44)):
                    boss(m, "iron", rectangle(0.77, 0.05), 0.007 + hand / 1000, 0.008)
            rivets = [(0.28 * i, y) for i in range(-2, 3) for y in (-0.55, 0.55)]
            for x, y in [*rivets, (0, 0)]:
                m.lathe("steel", [(0.04, 0.007), (0, 0.022)], (x, y, 0), FACING, 4)


def block(m: Model) -> None:
    """Two courses, whose joints are staggered also from one block to the next."""
    m.solid((2, 1, 2), (0, 0.5, 0))
    for y, hand in ((0.25, 1), (0.75, -1)):
        for i in range(4):
            with m.moved(rot=(0, 90 * i, 0)):
                at = (hand * 0.35, y, 0.65)
                m.box(STONES[(i + hand) % 3], (1.3, 0.5, 0.7), at, bevel=0.03)
    m.box("stone_cool", (0.6, 1, 0.6), (0, 0.5, 0), bevel=0.03)
    # Mortar, or light would show where the bevels meet.
    m.box("soot", (1.93, 0.94, 1.93), (0, 0.5, 0), bevel=0)


def scrap(m: Model) -> None:
    m.solid((0.3, 0.06, 0.36), (0, 0.03, 0))
    across, up = 6, 6

    def spot(u: float, v: float, lift: float = 0) -> V3:
        curl = 0.035 * max(0, u + v - 1.2) ** 2 / 0.64 + 0.06 * max(0, 0.5 - v) ** 2
        return (0.24 * (u - 0.5), 0.006 + curl + lift, 0.3 * (0.5 - v))

    def torn(i: int, j: int) -> V3:
        u, v = i / across, j / up
        if j == 0:
            v += m.rng.uniform(0.03, 0.1) * (i % 2) + 0.002 * i
        if i == across:
            u -= m.rng.uniform(0.04, 0.1) * (1 - j % 2)
        if i == 0 or j == up:
            u, v = (abs(t - m.rng.uniform(0, 0.025)) for t in (u, v))
        return spot(u, v)

    rows = [[torn(i, j) for i in range(across + 1)] for j in range(up + 1)]
    for row in pairwise(rows):
        for left, right in pairwise(zip(*row)):
            points = (left[0], right[0], right[1], left[1])
            for paint, normal in (("scrap", 1), ("paper", -1)):
                m.face(
                    paint,
                    [
                        (p, (0, normal, 0), (0.5 + p[0] / 0.24, 0.5 - p[2] / 0.3))
                        for p in points
                    ],
                )
    for u, v, r in ((0.73, 0.26, 0.1), (0.6, 0.17, 0.025), (0.85, 0.4, 0.02)):
        rim = circle(0, 0, r, 16 if r > 0.05 else 6)[1:]
        swell = [0.85 + 0.2 * math.sin(k * 1.9) * math.sin(k * 0.5) for k in range(16)]
        blot = [(u + a * s, v + 0.8 * b * s) for (a, b), s in zip(rim, swell)]
        for a, b in pairwise([*blot, blot[0]]):
            fan = (((u, v), 0.9), (a, 0.2), (b, 0.2))
            m.face("amethyst", [(spot(*p, 0.002), (0, 1, 0), (0.5, t)) for p, t in fan])
