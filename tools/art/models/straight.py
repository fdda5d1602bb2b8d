"""Walls, floors and stairs for square rooms, on a grid 2 m wide and 3 m high."""

from itertools import pairwise

from .canvas import Point
from .palette import STONES
from .shapes import Model

WIDTH, HEIGHT, THICK, SLAB = 2.0, 3.0, 0.3, 0.2
# Dressed stones fill a wall's thickness. The masonry lies one bevel behind them.
BEVEL = 0.02
SKIN = THICK / 2 - BEVEL
BASE = 0.46
DOOR_HALF, DOOR_HEIGHT = 0.6, 2.3
STEPS, RISE, GOING = 5, 0.2, 0.4
UP, DOWN = (-90, 0, 0), (90, 0, 0)


def rectangle(x: float, y: float) -> list[Point]:
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def panel(m: Model, paint: str, x: float, y: float, z: float = 0) -> None:
    """A rectangle, by its half sizes, that faces +Z."""
    m.plate(paint, rectangle(x, y), (0, 0, z))


def dish(m: Model, x: float, y: float, depth: float = 0.015) -> None:
    """A stone panel that sinks toward its middle, as an upturned hipped roof would.

    Tops and ends overlap at corners and lie flush with floors. Flat ones would flicker.
    """
    hip = min(x, y)
    rim = [(a, b, 0.0) for a, b in rectangle(x, y)]
    valley = [(a, b, -depth) for a, b in rectangle(x - hip, y - hip)]
    for i in range(4):
        points = (rim[i - 1], rim[i], valley[i], valley[i - 1])
        uvs = [(0.5 + a / x / 2, 0.5 + b / y / 2) for a, b, _ in points]
        m.face("stone_cool", [(p, (0, 0, 1), uv) for p, uv in zip(points, uvs)])


def dressed(m: Model, left: float, right: float, low: float, high: float) -> None:
    """A stone that runs through the wall and shows on both faces."""
    at = ((left + right) / 2, (low + high) / 2, 0)
    m.box(m.rng.choice(STONES), (abs(right - left), high - low, THICK), at, bevel=BEVEL)


def shell(m: Model, patches: list[tuple[float, float, float, float]]) -> None:
    """A wall's top and ends, and (left, right, low, high) patches of both its faces."""
    for yaw in (0, 180):
        with m.moved(rot=(0, yaw, 0)):
            for left, right, low, high in patches:
                outline = ((left, low), (right, low), (right, high), (left, high))
                m.face(
                    "straight_masonry",
                    [
                        ((x, y, SKIN), (0, 0, 1), (x / WIDTH + 0.5, y / HEIGHT))
                        for x, y in outline
                    ],
                )
            with m.moved((WIDTH / 2, HEIGHT / 2, 0), (0, 90, 0)):
                dish(m, SKIN, HEIGHT / 2)
    with m.moved((0, HEIGHT, 0), UP):
        dish(m, WIDTH / 2, SKIN)


def wall(m: Model) -> None:
    shell(m, [(-1, 1, 0, HEIGHT)])
    for left, right in pairwise((-1, 0, 1)):
        dressed(m, left, right, 0, BASE)
    m.solid((WIDTH, HEIGHT, THICK), (0, HEIGHT / 2, 0))


def doorway(m: Model) -> None:
    half, high = DOOR_HALF, DOOR_HEIGHT
    x, y = half + 0.1, high + 0.1
    shell(m, [(-1, -x, 0, y), (x, 1, 0, y), (-1, 1, y, HEIGHT)])
    for side in (-1, 1):
        for i, reach in enumerate((1, 0.8, 0.9, 0.8, 0.9)):
            dressed(m, side * half, side * reach, high * i / 5, high * (i + 1) / 5)
        dressed(m, side * 0.14, side * 0.82, high, high + 0.3)
        m.solid((1 - half, high, THICK), (side * (1 + half) / 2, high / 2, 0))
    dressed(m, -0.14, 0.14, high, high + 0.42)
    m.solid((WIDTH, HEIGHT - high, THICK), (0, (HEIGHT + high) / 2, 0))


def pillar(m: Model) -> None:
    """Its capital ends where a floor laid level with its top would begin."""
    m.box("stone_cool", (0.5, 0.6, 0.5), (0, 0.3, 0), bevel=0.03)
    for i in range(3):
        wide = 0.42 + 0.03 * (i % 2)
        m.box(STONES[i - 2], (wide, 0.66, wide), (0, 0.93 + i * 0.66, 0), bevel=0.025)
    m.box("stone", (0.42, 0.26, 0.42), (0, 2.69, 0), bevel=0.02, taper=1.17)
    for yaw in range(0, 360, 90):
        with m.moved((0, HEIGHT - SLAB / 2, 0), (0, yaw, 0)):
            panel(m, "stone_cool", 0.25, SLAB / 2, 0.25)
    for y, rot in ((HEIGHT, UP), (HEIGHT - SLAB, DOWN)):
        with m.moved((0, y, 0), rot):
            dish(m, 0.25, 0.25, 0.006)
    m.solid((0.5, HEIGHT, 0.5), (0, HEIGHT / 2, 0))


def coffer(m: Model) -> None:
    """Half a ceiling, facing +Z. Its border and its neighbour's make one beam."""
    steps = [
        [(x, y, z) for x, y in rectangle(0.5 - inset, 1 - inset)]
        for inset, z in ((0, 0), (0.07, 0), (0.1, -0.08))
    ]
    for outer, inner in pairwise(steps):
        for i in range(4):
            rows = [[ring[i - 1], ring[i]] for ring in (outer, inner)]
            m.sheet("walnut", rows, (0.3, 0.6))
    panel(m, "vault", 0.4, 0.9, -0.08)


def floor(m: Model) -> None:
    m.face(
        "straight_flagstones",
        [
            ((x, 0, z), (0, 1, 0), (0.5 + x / WIDTH, 0.5 - z / WIDTH))
            for x, z in rectangle(1, 1)
        ],
    )
    for yaw in range(0, 360, 90):
        with m.moved((0, -SLAB / 2, 0), (0, yaw, 0)):
            panel(m, "stone_cool", 1, SLAB / 2, 1)
    for x in (-0.5, 0.5):
        with m.moved((x, -SLAB, 0), DOWN):
            coffer(m)
    m.solid((WIDTH, SLAB, WIDTH), (0, -SLAB / 2, 0))


def stair(m: Model) -> None:
    """Rises toward +Z."""
    core = [(1 - BEVEL, BEVEL)]
    for i in range(STEPS):
        front, y = i * GOING - 1, (i + 0.5) * RISE
        # A tread runs on under the next one, and one more stone fills the course.
        cuts = (front, front + 0.6, 1) if i < STEPS - 2 else (front, 1)
        for near, far in pairwise(cuts):
            for left, right in pairwise((-1, 0.3 if i % 2 else -0.3, 1)):
                size = (right - left, RISE, far - near)
                at = ((left + right) / 2, y, (near + far) / 2)
                m.box(m.rng.choice(STONES), size, at, bevel=BEVEL)
        m.solid((WIDTH, RISE, 1 - front), (0, y, (1 + front) / 2))
        low, high = max(BEVEL, i * RISE - BEVEL), (i + 1) * RISE - BEVEL
        core += [(front + BEVEL, low), (front + BEVEL, high)]
    # Mortar, or light would show where the bevels meet.
    core.append((1 - BEVEL, STEPS * RISE - BEVEL))
    m.slab("soot", core[::-1], WIDTH - 2 * BEVEL, (0, 0, 0), (0, -90, 0))
