"""Dressings that were hung on a wall. They have the measures of those in growths.py."""

import math
from itertools import pairwise

from .canvas import Point, circle
from .growths import FLAT, litter
from .rooms import star
from .shapes import V3, Model
from .straight import rectangle

FACING = (90, 0, 0)


def swag(high: float, sag: float, count: int, z: float = 0.2) -> list[V3]:
    shares = [2 * i / count - 1 for i in range(count + 1)]
    return [(1.3 * t, high - sag * (1 - t * t), z) for t in shares]


def bunting(m: Model) -> None:
    cloths = ["yellow", "blossom", "ice", "leaf", "chalk"]
    for row, high in enumerate((3.9, 3.0, 2.1)):
        line = swag(high, 0.45, 7)
        m.tube("rope", line, 0.015, 3)
        for i, (a, b) in enumerate(pairwise(line)):
            tip = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - 0.48)
            flag = [(a[0], a[1]), tip, (b[0], b[1])]
            m.plate(cloths[(i + 2 * row) % 5], flag, (0, 0, 0.2))
    litter(m, cloths, 60, 0.06)


def lanterns(m: Model) -> None:
    line = swag(3.9, 0.4, 6, 0.4)
    m.tube("rope", line, 0.015, 3)
    for i, (x, y, z) in enumerate(line[1:-1]):
        r, drop = (0.3, 0.2, 0.36, 0.22, 0.27)[i], (0.7, 1.9, 0.8, 2.3, 1.3)[i]
        m.tube("rope", [(x, y, z), (x, y - drop, z)], 0.01, 3)
        paper = "amber" if i % 2 else "elixir"
        m.ball(paper, (r, r * 0.85, r), (x, y - drop, z), sides=8)
        for end in (-0.85, 0.8):
            m.lathe(
                "brass",
                [(r * 0.4, 0), (r * 0.4, 0.05)],
                (x, y - drop + end * r, z),
                sides=6,
            )
        m.lathe(
            "yellow", [(0.05, -0.3), (0.01, 0)], (x, y - drop - r * 0.85, z), sides=4
        )


def heavens(m: Model) -> None:
    cloth = [(-1.15, 3.9), (-1.15, 0.8), (0, 0.35), (1.15, 0.8), (1.15, 3.9)]
    m.plate("blue", cloth, (0, 0, 0.1))
    m.tube("brass", [(-1.3, 3.9, 0.12), (1.3, 3.9, 0.12)], 0.04, 5)
    turns = [math.radians(a) for a in range(50, 311, 26)]
    outer = [(0.65 * math.cos(t), 0.65 * math.sin(t)) for t in turns]
    inner = [(0.3 + 0.52 * math.cos(t), 0.5 * math.sin(t)) for t in turns[-2:0:-1]]
    m.plate("moon", outer + inner, (0.1, 2.7, 0.14), (0, 0, 20))
    for x, y in (
        (-0.8, 3.5),
        (0.75, 3.4),
        (0.7, 2.3),
        (-0.7, 1.6),
        (0.2, 1.4),
        (0, 0.8),
    ):
        m.plate("amber", star(x, y, m.rng.uniform(0.15, 0.26), 5), (0, 0, 0.14))


def sunburst(m: Model) -> None:
    with m.moved((0, 2.1, 0.12)):
        m.plate("copper", star(0, 0, 1.5, 8), rot=(0, 0, 22.5))
        m.plate("yellow", star(0, 0, 1.35, 8), (0, 0, 0.02))
        m.plate("amber", circle(0, 0, 0.62, 16)[:-1], (0, 0, 0.04))
        smile = [
            (0.3 * math.sin(t), -0.34 * math.cos(t), 0.05)
            for t in (-1, -0.5, 0, 0.5, 1)
        ]
        m.tube("leather", smile, 0.025, 3)
        for x in (-0.22, 0.22):
            m.plate("leather", circle(x, 0.14, 0.06, 6)[:-1], (0, 0, 0.05))
    m.plate("brass", star(0, -1.1, 0.9, 8), (0, 0.012, 0), FLAT)


def drapes(m: Model) -> None:
    for side in (-1, 1):
        rows = []
        for y, wide in (
            (0, 0.6),
            (0.8, 0.5),
            (1.3, 0.3),
            (2.0, 0.8),
            (3.0, 1.2),
            (3.9, 1.3),
        ):
            row = [
                (side * (1.3 - wide * j / 10), y, 0.14 + 0.1 * (j % 2))
                for j in range(11)
            ]
            rows.append(row[::-side])
        m.sheet("crimson", rows)
        m.ring("brass", 0.18, 0.04, (side * 1.15, 1.3, 0.16), steps=8)
    hem: list[Point] = [(x, y) for x, y, _ in swag(3.75, 0.4, 8)]
    m.plate("crimson", [*hem, (1.3, 4.05), (-1.3, 4.05)], (0, 0, 0.28))
    m.tube("brass", swag(3.75, 0.4, 8, 0.29), 0.045, 4)


def cogs(m: Model) -> None:
    for i, (x, y, r) in enumerate(
        ((-0.35, 2.75, 0.95), (0.62, 1.45, 0.66), (-0.45, 0.8, 0.55), (0.85, 3.6, 0.45))
    ):
        paint, teeth = ("brass", "copper", "steel", "copper")[i], round(r * 14)
        rims = [circle(0, 0, r - deep, teeth * 4) for deep in (0, 0, 0.14, 0.14)]
        with m.moved((x, y, 0.12 + 0.02 * i), (0, 0, i * 17)):
            m.plate(paint, [rims[j % 4][j] for j in range(teeth * 4)])
            for a, b in circle(0, 0, r * 0.48, 5)[:-1]:
                m.plate("black", circle(a, b, r * 0.19, 8)[:-1], (0, 0, 0.01))
            m.lathe(
                "iron", [(r * 0.15, 0), (r * 0.12, 0.08), (0, 0.1)], rot=FACING, sides=6
            )


def pipes(m: Model) -> None:
    runs = (
        [(-0.9, 0), (-0.9, 2.6), (-0.7, 2.85), (0.6, 2.85), (0.85, 3.1), (0.85, 4.2)],
        [(0.9, 0), (0.9, 0.9), (0.7, 1.1), (0.25, 1.1), (0, 1.3), (0, 4.2)],
        [(-1.3, 3.6), (-0.6, 3.6), (-0.45, 3.75), (-0.45, 4.2)],
    )
    for i, run in enumerate(runs):
        z = 0.14 + 0.2 * (i % 2)
        m.tube("copper", [(x, y, z) for x, y in run], 0.1, 6)
    for x, y, z in ((-0.9, 1.0, 0.14), (0, 1.6, 0.34)):
        m.lathe("brew", [(0.21, 0), (0.21, 0.9)], (x, y, z), sides=8)
        for end in (-0.1, 0.9):
            m.lathe(
                "brass",
                [(0, 0), (0.26, 0), (0.26, 0.1), (0, 0.1)],
                (x, y + end, z),
                sides=8,
            )
    m.ring("red", 0.24, 0.04, (0.9, 0.6, 0.5), FACING, 10)
    m.plate("brew", circle(-0.7, -0.45, 0.4, 9)[:-1], (0, 0.012, 0), FLAT)


def blackboard(m: Model) -> None:
    m.box("oak", (2.4, 1.9, 0.06), (0, 1.9, 0.08))
    with m.moved((0, 1.9, 0.115)):
        m.plate("board", rectangle(1.1, 0.85))
        figures = [circle(-0.45, 0.15, 0.55, 14), circle(-0.45, 0.15, 0.55, 5, 2)]
        figures += [
            [(0.25 + 0.1 * j, y + m.rng.uniform(-0.05, 0.05)) for j in range(8)]
            for y in (0.6, 0.35, 0.1, -0.15)
        ]
        figures.append([(x / 5, -0.35 - 0.4 * (x / 5) ** 2) for x in range(-1, 6)])
        for figure in figures:
            for a, b in pairwise(figure):
                m.tube("moon", [(*a, 0), (*b, 0)], 0.014, 3)
    for i in range(20):
        x, turn = m.rng.uniform(-1.2, 1.2), m.rng.uniform(-25, 25)
        if i % 3:
            at = (x, 0.01 + i * 0.0005, m.rng.uniform(0.2, 2))
            m.plate("paper", rectangle(0.15, 0.2), at, (-90, 0, turn * 6))
        else:
            at = (x, m.rng.uniform(3.1, 3.7), 0.1 + i * 0.002)
            m.plate("paper", rectangle(0.18, 0.24), at, (0, 0, turn))


def portraits(m: Model) -> None:
    """Of earlier wizards, who are mostly hat."""
    for x, y, size, ground, hat in (
        (-0.5, 2.7, 0.7, "pond", "crimson"),
        (0.8, 3.1, 0.42, "rust", "blue"),
        (0.6, 1.5, 0.55, "violet", "yellow"),
        (-0.7, 1.1, 0.36, "leaf", "black"),
    ):
        shapes: list[tuple[str, list[Point]]] = [
            (ground, list(rectangle(0.8, 1))),
            (hat, [(-0.6, -1), (0.6, -1), (0.3, -0.35), (-0.3, -0.35)]),
            ("skin", circle(0, -0.1, 0.26, 8)[:-1]),
            ("chalk", [(-0.25, -0.17), (0, -0.9), (0.25, -0.17)]),
            (hat, [(-0.55, 0), (0.55, 0), (0.25, 0.15), (0.15, 0.92), (-0.25, 0.15)]),
        ]
        with m.moved((x, y, 0.1), (0, 0, m.rng.uniform(-5, 5))):
            m.box("brass", (1.6 * size + 0.2, 2 * size + 0.2, 0.06), (0, 0, 0))
            for i, (paint, outline) in enumerate(shapes):
                scaled = [(a * size, b * size) for a, b in outline]
                m.plate(paint, scaled, (0, 0, 0.036 + i * 0.005))
