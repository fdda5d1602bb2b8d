"""A small modelling kit that works in game coordinates: +Y up, front toward +Z."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import Any, TypeAlias

from mathutils import Euler, Matrix, Vector, geometry

from .canvas import Point, circle
from .palette import PAINTS

V3: TypeAlias = Sequence[float]
Corner: TypeAlias = tuple[V3, V3, Point]  # position, normal, UV within the swatch
ZERO = (0.0, 0.0, 0.0)


def polar(radius: float, bearing: float, y: float = 0.0) -> V3:
    """Bearing 0 is +Z and 90 is +X, the same sense as yaw."""
    turn = math.radians(bearing)
    return (radius * math.sin(turn), y, radius * math.cos(turn))


def pose(at: V3, rot: V3) -> Matrix:
    """Degrees: roll about Z, then pitch about X, then yaw about Y."""
    turn = Euler([math.radians(a) for a in rot], "ZXY")
    return Matrix.Translation(at) @ turn.to_matrix().to_4x4()


def rounded(values: Sequence[float]) -> list[float]:
    return [round(v, 5) + 0.0 for v in values]


@dataclass
class Node:
    name: str
    parent: str | None = None
    at: V3 = ZERO
    triangles: list[tuple[str, list[Corner]]] = field(default_factory=list)


class Model:
    def __init__(self, name: str) -> None:
        self.name = name
        self.nodes: list[Node] = []
        self.facts: dict[str, Any] = {"colliders": []}
        self.frame = Matrix.Identity(4)
        self.rng = random.Random(name)

    def node(self, name: str, parent: str | None = None, at: V3 = ZERO) -> None:
        """Start a node. Shapes stay in model space; the exporter localises them."""
        self.nodes.append(Node(name, parent, at))

    @contextmanager
    def moved(self, at: V3 = ZERO, rot: V3 = ZERO) -> Iterator[None]:
        outer = self.frame
        self.frame = outer @ pose(at, rot)
        yield
        self.frame = outer

    def placement(self, at: V3, rot: V3 = ZERO) -> dict[str, Any]:
        place, turn, _ = (self.frame @ pose(at, rot)).decompose()
        return {"at": rounded(place), "rot": rounded([turn.x, turn.y, turn.z, turn.w])}

    def solid(self, size: V3, at: V3, rot: V3 = ZERO) -> None:
        self.facts["colliders"].append(
            {"box": rounded([s / 2 for s in size]), **self.placement(at, rot)}
        )

    def solid_cylinder(self, radius: float, low: float, high: float) -> None:
        self.facts["colliders"].append(
            {
                "cylinder": rounded([radius, (high - low) / 2]),
                "at": rounded([0, (low + high) / 2, 0]),
            }
        )

    def solid_ball(self, radius: float, y: float) -> None:
        self.facts["colliders"].append({"ball": radius, "at": [0, y, 0]})

    def light(self, at: V3) -> None:
        self.facts.setdefault("lights", []).append(self.placement(at)["at"])

    def face(self, paint: str, corners: Sequence[Corner]) -> None:
        """A convex polygon, wound to agree with its normals."""
        if not self.nodes:
            self.node(self.name)
        turn = self.frame.to_3x3()
        placed = [
            (self.frame @ Vector(p), turn @ Vector(n), uv) for p, n, uv in corners
        ]
        a = placed[0]
        for b, c in pairwise(placed[1:]):
            area = (b[0] - a[0]).cross(c[0] - a[0])
            if area.length > 1e-9:
                ahead = area.dot(a[1] + b[1] + c[1]) > 0
                self.nodes[-1].triangles.append(
                    (paint, [a, b, c] if ahead else [a, c, b])
                )

    def box(
        self,
        paint: str,
        size: V3,
        at: V3,
        rot: V3 = ZERO,
        bevel: float = 0.012,
        solid: bool = False,
        taper: float = 1.0,
    ) -> None:
        """Bevels borrow the normals of the faces they join: soft edges, few vertices."""
        if solid:
            self.solid(size, at, rot)
        bevel = min(bevel, min(size) * 0.3)
        along, p, q = sorted(range(3), key=lambda i: -size[i])
        flip = self.rng.choice((-1, 1))

        def corner(axis: int, signs: Sequence[int], cap: bool = False) -> Corner:
            point = [signs[i] * (size[i] / 2 - bevel * (i != axis)) for i in range(3)]
            if signs[1] > 0:
                point = [point[0] * taper, point[1], point[2] * taper]
            # Mirroring on alternate sides wraps the swatch round without a seam.
            u = signs[along] * (0.5 if axis == along else 0.43)
            v = signs[p] * signs[q] * flip * (0.47 if axis == q else 0.44)
            if cap:
                u, v = signs[p] * 0.43, signs[q] * 0.43
            return point, [signs[i] * (i == axis) for i in range(3)], (u + 0.5, v + 0.5)

        with self.moved(at, rot):
            for axis in range(3):
                b, c = (axis + 1) % 3, (axis + 2) % 3
                ring = ((-1, -1), (1, -1), (1, 1), (-1, 1))
                for side in (-1, 1):
                    signs = [
                        [(side, *r)[(i - axis) % 3] for i in range(3)] for r in ring
                    ]
                    self.face(paint, [corner(axis, s, axis == along) for s in signs])
                for r in ring:
                    low, high = (
                        [(e, *r)[(i - axis) % 3] for i in range(3)] for e in (-1, 1)
                    )
                    self.face(
                        paint,
                        [
                            corner(b, low),
                            corner(b, high),
                            corner(c, high),
                            corner(c, low),
                        ],
                    )
            for tip in product((-1, 1), repeat=3):
                self.face(paint, [corner(axis, tip) for axis in range(3)])

    def beam(
        self,
        paint: str,
        start: V3,
        end: V3,
        width: float,
        height: float,
        solid: bool = False,
        bevel: float = 0.015,
    ) -> None:
        d = Vector(end) - Vector(start)
        rot = (
            -math.degrees(math.asin(max(-1, min(1, d.y / d.length)))),
            math.degrees(math.atan2(d.x, d.z)),
            0,
        )
        self.box(
            paint, (width, height, d.length), Vector(start) + d / 2, rot, bevel, solid
        )

    def sheet(
        self,
        paint: str,
        rows: Sequence[Sequence[V3]],
        span: Point = (0, 1),
        swap: bool = False,
    ) -> None:
        """A smooth grid. From its front, columns run right and rows run up."""
        tall, wide = len(rows) - 1, len(rows[0]) - 1
        quads = [
            ((i, j), (i, j + 1), (i + 1, j + 1), (i + 1, j))
            for i in range(tall)
            for j in range(wide)
        ]
        # Normals are summed by position, which closes seams and poles.
        keys = [[tuple(rounded(p)) for p in row] for row in rows]
        normals = {key: Vector(ZERO) for row in keys for key in row}
        for quad in quads:
            a, b, c, d = (Vector(rows[i][j]) for i, j in quad)
            for key in {keys[i][j] for i, j in quad}:
                normals[key] += (c - a).cross(d - b).normalized()

        def corner(i: int, j: int) -> Corner:
            u, v = j / wide, span[0] + (span[1] - span[0]) * i / tall
            return (
                rows[i][j],
                normals[keys[i][j]].normalized(),
                (v, u) if swap else (u, v),
            )

        for quad in quads:
            self.face(paint, [corner(i, j) for i, j in quad])

    def lathe(
        self,
        paint: str,
        profile: Sequence[Point],
        at: V3 = ZERO,
        rot: V3 = ZERO,
        sides: int = 12,
    ) -> None:
        """Spin (radius, y) points, listed up the outside. Sharp turns stay sharp."""
        steps = [Vector(b) - Vector(a) for a, b in pairwise(profile)]
        last = len(steps)
        creases = [
            i + 1 for i, (a, b) in enumerate(pairwise(steps)) if a.angle(b) > 1.15
        ]
        with self.moved(at, rot):
            for low, high in pairwise([0, *creases, last]):
                rows = [
                    [polar(r, 360 * (j % sides) / sides, y) for j in range(sides + 1)]
                    for r, y in profile[low : high + 1]
                ]
                self.sheet(
                    paint, rows, (low / last, high / last), PAINTS[paint].grained
                )

    def ball(
        self, paint: str, radii: V3, at: V3, rot: V3 = ZERO, sides: int = 10
    ) -> None:
        bands = max(3, sides * 2 // 3)
        arcs = [math.pi * i / bands for i in range(bands + 1)]
        rows = [
            [
                Vector(polar(math.sin(t), 360 * (j % sides) / sides, -math.cos(t)))
                * Vector(radii)
                for j in range(sides + 1)
            ]
            for t in arcs
        ]
        with self.moved(at, rot):
            self.sheet(paint, rows)

    def tube(
        self,
        paint: str,
        path: Sequence[V3],
        radius: float | Sequence[float],
        sides: int = 6,
        closed: bool = False,
    ) -> None:
        points = [Vector(p) for p in path]
        count = len(points)
        radii = radius if isinstance(radius, Sequence) else [radius] * count
        side = (points[1] - points[0]).orthogonal()
        if closed:
            side = geometry.normal(points)
        rows = []
        for i, point in enumerate(points):
            before, after = (
                (i - 1, (i + 1) % count)
                if closed
                else (max(i - 1, 0), min(i + 1, count - 1))
            )
            ahead = (points[after] - points[before]).normalized()
            side = (side - side.project(ahead)).normalized()
            ring = [
                polar(radii[i], 360 * (j % sides) / sides) for j in range(sides + 1)
            ]
            rows.append([point + side * z + ahead.cross(side) * x for x, _, z in ring])
        ends = [[points[0]] * (sides + 1), *rows, [points[-1]] * (sides + 1)]
        self.sheet(
            paint, [*rows, rows[0]] if closed else ends, swap=PAINTS[paint].grained
        )

    def ring(
        self,
        paint: str,
        radius: float,
        thick: float,
        at: V3,
        rot: V3 = ZERO,
        steps: int = 12,
        sides: int = 4,
    ) -> None:
        with self.moved(at, rot):
            self.tube(
                paint,
                [polar(radius, 360 * i / steps) for i in range(steps)],
                thick,
                sides,
                True,
            )

    def plate(
        self, paint: str, outline: Sequence[Point], at: V3 = ZERO, rot: V3 = ZERO
    ) -> None:
        """A flat outline in XY that faces +Z and shows the whole swatch."""
        xs, ys = [p[0] for p in outline], [p[1] for p in outline]
        corners: list[Corner] = [
            (
                (x, y, 0),
                (0, 0, 1),
                (
                    (x - min(xs)) / (max(xs) - min(xs)),
                    (y - min(ys)) / (max(ys) - min(ys)),
                ),
            )
            for x, y in outline
        ]
        with self.moved(at, rot):
            for triangle in geometry.tessellate_polygon([[c[0] for c in corners]]):
                self.face(paint, [corners[i] for i in triangle])

    def slab(
        self, paint: str, outline: Sequence[Point], depth: float, at: V3, rot: V3 = ZERO
    ) -> None:
        """An anticlockwise outline in XY, given a thickness along Z."""
        with self.moved(at, rot):
            self.plate(paint, outline, (0, 0, depth / 2))
            self.plate(
                paint, [(-x, y) for x, y in outline], (0, 0, -depth / 2), (0, 180, 0)
            )
            for a, b in pairwise([*outline, outline[0]]):
                self.sheet(paint, [[(*a, z), (*b, z)] for z in (depth / 2, -depth / 2)])

    def disc(self, paint: str, radius: float, y: float, sides: int = 16) -> None:
        """A level picture, seen from above."""
        self.plate(paint, circle(0, 0, radius, sides)[:-1], (0, y, 0), (-90, 0, 0))

    def candle(self, at: V3, height: float, radius: float = 0.03) -> None:
        r, h = radius, height
        with self.moved(at):
            self.lathe(
                "wax",
                [(r * 1.15, 0), (r, h * 0.7), (r * 1.15, h), (0, h - r / 3)],
                sides=7,
            )
            # Only the wick: the game draws flames, so that they can be put out.
            self.lathe("black", [(r / 6, h - r / 3), (0, h + r)], sides=3)
            self.light((0, h + r * 1.5, 0))
