"""Ivy, as it grows in the margins of a manuscript."""

import numpy as np

from canvas import Canvas, Shape, as_points
from curves import Point, Points, path, place, resample

_HALF_LEAF = path(
    "M 0 0 C -0.2 0.3 0.1 0.55 0.42 0.46 Q 0.38 0.2 0.55 0.2 Q 0.75 0.16 1 0"
)
LEAF = np.vstack([_HALF_LEAF, _HALF_LEAF[::-1] * (1, -1)])
_STALK = path("M 0 0 Q 0.45 0 0.62 0.42")
_TENDRIL = path(
    "M 0 0 C 0.7 0 1.2 0.3 1.1 0.75 C 1 1.15 0.45 1.05 0.5 0.68 Q 0.58 0.45 0.78 0.62"
)


def _pose(points: Points, index: int) -> tuple[Point, float]:
    dx, dy = points[index] - points[index - 1]
    return (points[index, 0], points[index, 1]), float(np.degrees(np.arctan2(dy, dx)))


def vine(canvas: Canvas, stem: Shape, width: float, size: float, shoots: str) -> None:
    """A stem that ends in a leaf, with evenly spaced shoots.

    In `shoots`, "l" is a leaf, "t" a tendril and "." a gap. Capitals grow to the left.
    """
    points = resample(as_points(stem), 0.5)
    canvas.line(points, width, (1, 0.9, 0.6))
    canvas.fill(place(LEAF, *_pose(points, -1), size))
    for number, shoot in enumerate(shoots):
        at, turn = _pose(
            points, int(len(points) * (number + 0.5) / (len(shoots) + 0.5))
        )
        side = (1, -1 if shoot.isupper() else 1)
        if shoot in "lL":
            stalk = place(_STALK * side, at, turn, size)
            canvas.line(stalk, width * 0.6)
            canvas.fill(place(LEAF, *_pose(stalk, -1), size * 0.85))
        elif shoot in "tT":
            curl = place(_TENDRIL * side, at, turn, size)
            canvas.line(curl, width * 0.65, (1, 0.9, 0.7, 0.7, 1.2))


def wave(start: Point, turn: float, length: float, height: float, bends: int) -> Points:
    t = np.linspace(0, 1, 200)
    offset = height * np.sin(t * bends * np.pi)
    return place(np.column_stack([t * length, offset]), start, turn)
