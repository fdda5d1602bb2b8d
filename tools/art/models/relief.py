"""Ornament for a wall at z = 0. It has no backs, so a room can afford hundreds."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector

from .canvas import Point
from .shapes import Corner, Model
from .stonework import arch

# Ornament has no colliders, so none stands further out than this.
PROUD = 0.12


def boss(
    m: Model, paint: str, outline: Sequence[Point], proud: float, bevel: float = 0.035
) -> None:
    """A convex, anticlockwise outline, raised on sloping edges."""
    points = [Vector(p) for p in outline]
    count = len(points)
    edges = [points[(i + 1) % count] - points[i] for i in range(count)]
    outward = [Vector((e.y, -e.x)).normalized() for e in edges]
    # Grain runs along u, which should follow the longer edge.
    turn = math.pi * (0.25 if edges[0].length > edges[1].length else 0.75)
    reach = math.sqrt(0.5) if count == 4 else 0.5
    foot: list[Corner] = []
    top: list[Corner] = []
    for i, point in enumerate(points):
        mitre = (outward[i - 1] + outward[i]) / (1 + outward[i - 1].dot(outward[i]))
        angle = turn + math.tau * i / count
        u, v = reach * math.cos(angle), reach * math.sin(angle)
        normal = Vector((*mitre, 0.4)).normalized()
        foot.append(((*point, 0), normal, (0.5 + u, 0.5 + v)))
        uv = (0.5 + u * 0.88, 0.5 + v * 0.88)
        top.append(((*(point - mitre * bevel), proud), (0, 0, 1), uv))
    m.face(paint, top)
    for i in range(count):
        m.face(paint, [foot[i - 1], foot[i], top[i], top[i - 1]])


def ashlar(
    m: Model,
    left: float,
    right: float,
    low: float,
    high: float,
    proud: float,
    paint: str,
) -> None:
    outline = [(left, low), (right, low), (right, high), (left, high)]
    boss(m, paint, outline, proud)


def strip(m: Model, paint: str, a: Point, b: Point, wide: float, proud: float) -> None:
    """A rib or a brace."""
    scale = wide / 2 / math.dist(a, b)
    x, y = (a[1] - b[1]) * scale, (b[0] - a[0]) * scale
    ends = ((a, -1), (b, -1), (b, 1), (a, 1))
    boss(m, paint, [(p[0] + s * x, p[1] + s * y) for p, s in ends], proud)


def course(
    m: Model, half: float, low: float, high: float, proud: float, length: float
) -> None:
    """A row of stones that are about `length` long."""
    count = max(1, round(2 * half / length / 3))
    for a, b in pairwise(half * (2 * i / count - 1) for i in range(count + 1)):
        ashlar(m, a, b, low, high, proud, "ashlars")


def moulding(m: Model, half: float, top: float, tall: float) -> None:
    """A cornice in two steps."""
    profile = ((1, 0), (0.92, 0.06), (0.55, 0.06), (0.47, PROUD), (0, PROUD))
    m.sheet(
        "stone", [[(x, top - y * tall, z) for x in (-half, half)] for y, z in profile]
    )


def quoins(m: Model, half: float, top: float) -> None:
    """Dressed stones up both ends of a wall."""
    for x in (-half, half):
        ashlar(m, x - 0.5, x + 0.5, 0, top, 0.1, "ashlars")


def pier(m: Model, x: float, half: float, top: float) -> None:
    """A pilaster and its capital."""
    neck, flare = top - 0.35, half + 0.1
    ashlar(m, x - half, x + half, 0, neck, 0.11, "ashlars")
    capital = [(x - half, neck), (x + half, neck), (x + flare, top), (x - flare, top)]
    boss(m, "stone", capital, PROUD)


def ring_of(
    m: Model, inner: Sequence[Point], outer: Sequence[Point], proud: float
) -> None:
    """Stones between two curves. Neighbours share their corners."""
    joints: list[list[Corner]] = []
    for i, (near, far) in enumerate(zip(inner, outer)):
        across = Vector(far) - Vector(near)
        x, y = across.normalized()
        # To and fro over the swatch's three stones.
        u = abs(i % 6 - 3) / 3
        joints.append(
            [
                ((*near, 0), (-0.96 * x, -0.96 * y, 0.28), (u, 0)),
                ((*(Vector(near) + across * 0.2), proud), (0, 0, 1), (u, 0.1)),
                ((*far, 0), (0.6 * x, 0.6 * y, 0.8), (u, 1)),
            ]
        )
    for a, b in pairwise(joints):
        for k in (0, 1):
            m.face("ashlars", [a[k], a[k + 1], b[k + 1], b[k]])


def window(m: Model, x: float, half: float, sill: float, spring: float) -> None:
    frame = 0.14 + half / 6
    inner = [(half, sill), *arch(half, spring, 3), (-half, sill)]
    wide = half + frame
    outer = [(wide, sill), *arch(wide, spring, 3), (-wide, sill)]
    with m.moved((x, 0, 0)):
        m.plate("small_pane", inner, (0, 0, 0.015))
        ring_of(m, inner, outer, 0.09)
        ashlar(m, -wide - 0.08, wide + 0.08, sill - 0.18, sill, 0.105, "stone")
