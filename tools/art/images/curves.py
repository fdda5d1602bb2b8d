"""Curves as arrays of (x, y) points. Y points down, so angles (in degrees) turn clockwise."""

import re

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Point = tuple[float, float]

_CONTROL_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}


def path(text: str) -> Points:
    """Flatten one SVG-style path of absolute M, L, Q and C commands."""
    pieces: list[Points] = []
    t = np.linspace(0, 1, 32)[:, None, None]
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", text):
        shape = (-1, _CONTROL_POINTS[command], 2)
        for controls in np.array(numbers.split(), dtype=float).reshape(shape):
            if command == "M":
                pieces.append(controls)
                continue
            hull = np.vstack([pieces[-1][-1:], controls])[None]
            while hull.shape[1] > 1:
                hull = hull[:, :-1] * (1 - t) + hull[:, 1:] * t
            pieces.append(hull[1:, 0])
    return np.vstack(pieces)


def distances(points: Points) -> Points:
    """How far along the curve each point lies."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    return np.concatenate([[0.0], np.cumsum(steps)])


def resample(points: Points, spacing: float) -> Points:
    along = distances(points)
    even = np.linspace(0, along[-1], max(8, int(along[-1] / spacing)))
    return np.column_stack([np.interp(even, along, axis) for axis in points.T])


def arc(
    centre: Point,
    radius: float,
    start: float = 0,
    end: float = 360,
    end_radius: float | None = None,
) -> Points:
    """A circular arc, or a spiral when the radius ends elsewhere."""
    angle = np.radians(np.linspace(start, end, 160))
    reach = np.linspace(radius, radius if end_radius is None else end_radius, 160)
    return np.column_stack(
        [centre[0] + reach * np.cos(angle), centre[1] + reach * np.sin(angle)]
    )


def place(points: Points, at: Point, turn: float = 0, scale: float = 1) -> Points:
    """Scale and turn about the origin, then move the origin to `at`."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]) * scale + at)


def star(centre: Point, outer: float, inner: float, rays: int) -> Points:
    step = np.arange(rays * 2)
    reach = np.where(step % 2, inner, outer)
    angle = step * np.pi / rays
    return place(
        np.column_stack([reach * np.sin(angle), -reach * np.cos(angle)]), centre
    )


def mirrored(half: str) -> Points:
    """A whole outline from one side of it, reflected in the line x = 50."""
    side = path(half)
    return np.vstack([side, side[::-1] * (-1, 1) + (100, 0)])


def oval(centre: Point, width: float, height: float) -> Points:
    return arc((0, 0), 0.5) * (width, height) + centre
