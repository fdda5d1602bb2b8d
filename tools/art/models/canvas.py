"""Noise and brushes. Images are sRGB floats, and row 0 is the bottom."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Point: TypeAlias = tuple[float, float]


def rgb(code: str) -> Array:
    return np.array([int(code[i : i + 2], 16) / 255 for i in (0, 2, 4)])


def fill(size: int, code: str) -> Array:
    return np.tile(rgb(code), (size, size, 1))


def coords(size: int) -> tuple[Array, Array]:
    line = (np.arange(size) + 0.5) / size
    u, v = np.meshgrid(line, line)
    return u, v


def noise(size: int, across: float, up: float, seed: int) -> Array:
    """Unit-variance noise, filtered in frequency space so that it tiles."""
    white = np.random.default_rng(seed).normal(size=(size, size))
    f = np.fft.fftfreq(size) * size
    band = np.exp(-((f[None, :] / across) ** 2) - (f[:, None] / up) ** 2)
    band[0, 0] = 0
    field = np.fft.ifft2(np.fft.fft2(white) * band).real
    return np.asarray(field / field.std())


def ramp(x: Array, low: float, high: float) -> Array:
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def shade(image: Array, amount: Array) -> Array:
    """Lights go warm and darks go cool, as a painter would mix them."""
    return np.asarray(image * (1 + amount[..., None] * np.array([1.08, 1.0, 0.85])))


def blend(image: Array, code: str, mask: Array) -> Array:
    return np.asarray(image + (rgb(code) - image) * mask[..., None])


def stroke(image: Array, code: str, path: Sequence[Point], width: float) -> None:
    size = len(image)
    radius = width * size / 2
    for start, end in pairwise(path):
        a, b = np.array(start) * size, np.array(end) * size
        x0, y0 = np.clip(np.minimum(a, b) - radius - 1, 0, size).astype(int)
        x1, y1 = np.clip(np.maximum(a, b) + radius + 2, 0, size).astype(int)
        x, y = np.meshgrid(
            np.arange(x0, x1) + 0.5 - a[0], np.arange(y0, y1) + 0.5 - a[1]
        )
        d = b - a
        t = np.clip((x * d[0] + y * d[1]) / (d @ d + 1e-9), 0, 1)
        mask = np.clip(radius + 0.5 - np.hypot(x - t * d[0], y - t * d[1]), 0, 1)
        image[y0:y1, x0:x1] = blend(image[y0:y1, x0:x1], code, mask)


def circle(x: float, y: float, r: float, sides: int = 40, skip: int = 1) -> list[Point]:
    """A closed polygon; `skip` above one makes it a star."""
    turns = [math.tau * i * skip / sides for i in range(sides + 1)]
    return [(x + r * math.sin(t), y + r * math.cos(t)) for t in turns]


def rune(
    image: Array, code: str, at: Point, size: float, turn: float, seed: int
) -> None:
    rng = np.random.default_rng(seed)
    twig = [(x * 0.6, y - 1.0) for x, y in zip((0, 1, -1, 0), rng.permutation(4) / 1.5)]
    c, s = math.cos(turn) * size, math.sin(turn) * size
    for line in ([(0.0, -1.0), (0.0, 1.0)], twig[: 3 + seed % 2]):
        path = [(at[0] + x * c + y * s, at[1] - x * s + y * c) for x, y in line]
        stroke(image, code, path, size * 0.27)


def normal_map(height: Array, strength: float) -> Array:
    dx = (np.roll(height, 1, 1) - np.roll(height, -1, 1)) * strength
    dy = (np.roll(height, 1, 0) - np.roll(height, -1, 0)) * strength
    normal = np.dstack([dx, dy, np.ones_like(dx)])
    return np.asarray(normal / np.linalg.norm(normal, axis=2, keepdims=True) / 2 + 0.5)


def halve(image: Array) -> Array:
    return np.asarray(
        (image[::2, ::2] + image[1::2, ::2] + image[::2, 1::2] + image[1::2, 1::2]) / 4
    )
