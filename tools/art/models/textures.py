"""Surfaces of stone, wood, cloth and metal."""

from functools import cache
from itertools import pairwise

import numpy as np

from .canvas import (
    Array,
    blend,
    coords,
    fill,
    halve,
    noise,
    normal_map,
    ramp,
    rgb,
    shade,
)

WALL_TONES = ["9c958c", "a59b8b", "8f8d8c", "a39583", "94908a", "aaa294"]
FLOOR_TONES = ["808890", "8c9092", "788088", "8e8c84", "848c8c"]


def worn(image: Array, light: float) -> Array:
    """Bevels are mapped to a swatch's border, so this highlights every edge."""
    u, v = coords(len(image))
    edge = np.minimum(np.minimum(u, 1 - u), np.minimum(v, 1 - v))
    return shade(image, light * ramp(edge, 0.09, 0.04) - 0.08 * ramp(edge, 0.3, 0.08))


def mottled(code: str, rough: float = 0.04, size: int = 64, edge: float = 0.0) -> Array:
    grain = noise(size, 4, 4, int(code, 16)) + 0.6 * noise(size, 22, 22, 2)
    image = shade(fill(size, code), grain * rough)
    return worn(image, edge) if edge else image


def grain(size: int, lines: int, seed: int) -> Array:
    _, v = coords(size)
    wave = np.sin(
        (v * lines + 0.45 * noise(size, lines / 4, lines * 0.6, seed)) * np.pi * 2
    )
    streak = noise(size, lines / 3, lines * 5, seed + 1)
    return np.asarray(0.035 * streak - 0.11 * ramp(wave, 0.65, 1) + 0.02)


def wood(code: str) -> Array:
    return worn(shade(fill(128, code), grain(128, 5, int(code, 16))), 0.3)


def staves(code: str) -> Array:
    u, _ = coords(256)
    tone = np.random.default_rng(4).normal(0, 0.07, 14)[(u * 14).astype(int)]
    gap = ramp(np.abs(u * 14 % 1 - 0.5), 0.4, 0.5)
    return shade(fill(256, code), grain(256, 24, 3).T * 0.7 + tone - 0.5 * gap)


def cloth(code: str, size: int = 128) -> Array:
    weave = noise(size, 6, size / 3, 5) + noise(size, size / 3, 6, 6)
    return shade(fill(size, code), 0.02 * weave + 0.025 * noise(size, 4, 4, 7))


def streaked(code: str, across: float, up: float, depth: float) -> Array:
    return shade(fill(64, code), depth * noise(64, across, up, 8))


def gradient(low: str, high: str, start: float = 0.0, end: float = 1.0) -> Array:
    return blend(fill(64, low), high, ramp(coords(64)[1], start, end))


def ribbed(code: str, ribs: int) -> Array:
    u, v = coords(128)
    groove = ramp(np.abs(np.sin(u * np.pi * ribs)), 0.6, 0)
    return shade(mottled(code, 0.025, 128), -0.25 * groove - 0.9 * (v - 0.55) ** 2)


def coals() -> Array:
    heat = noise(128, 12, 12, 9)
    image = blend(fill(128, "401812"), "f0501a", ramp(np.abs(heat), 1.0, 0.3))
    return blend(image, "ffc850", ramp(np.abs(heat), 0.3, 0.0))


def courses(
    size: int, rows: int, per_row: int, wobble: float, tones: list[str]
) -> tuple[Array, Array]:
    """Staggered blocks: their colours, and each pixel's distance from a joint."""
    rng = np.random.default_rng(rows)
    u, v = coords(size)
    u = (u + wobble * noise(size, 16, 16, 1)) % 1
    v = (v + wobble * noise(size, 16, 16, 2)) % 1
    image, joint = fill(size, tones[0]), np.zeros((size, size))
    levels = np.cumsum([0, *rng.uniform(0.8, 1.2, rows)])
    for row, (low, high) in enumerate(pairwise(levels / levels[-1])):
        cuts = np.cumsum([0, *rng.uniform(0.65, 1.35, per_row)])
        x = (u + row * 0.382 + rng.uniform(0, 0.05)) % 1
        for left, right in pairwise(cuts / cuts[-1]):
            here = (v >= low) & (v < high) & (x >= left) & (x < right)
            dx = np.minimum(x[here] - left, right - x[here])
            dy = np.minimum(v[here] - low, high - v[here])
            # A smooth minimum rounds the corners.
            soft = wobble * 6
            joint[here] = -soft * np.log(np.exp(-dx / soft) + np.exp(-dy / soft))
            image[here] = rgb(tones[rng.integers(len(tones))]) * rng.uniform(0.93, 1.06)
    return image, joint


def blocks(rows: int, per_row: int, tones: list[str]) -> tuple[Array, Array]:
    image, joint = courses(1024, rows, per_row, 0.0011, tones)
    chips = ramp(noise(1024, 20, 26, 3) + 0.3 * noise(1024, 70, 70, 5), 0.7, 1.0)
    height = ramp(joint, 0, 0.011) * (1 - 0.12 * chips + 0.09 * noise(1024, 14, 14, 4))
    relief = np.roll(height, 2, 0) - np.roll(height, -2, 0)
    speckle = 0.035 * noise(1024, 12, 12, 6)
    image = shade(image, speckle - 0.05 * chips + 0.3 * relief)
    return blend(image, "5c554f", ramp(joint, 0.004, 0.001)), normal_map(
        halve(halve(height)), 0.9
    )


# Several models embed each of these, so they are cached and hold no fine noise,
# which JPEG would spend most of its bytes on.
@cache
def masonry() -> tuple[Array, Array]:
    return blocks(7, 5, WALL_TONES)


@cache
def flagstones() -> tuple[Array, Array]:
    return blocks(4, 4, FLOOR_TONES)


@cache
def straight_masonry() -> tuple[Array, Array]:
    """The tower's courses, in a repeat 2 m wide and 3 m high."""
    colour, normals = blocks(7, 3, WALL_TONES)
    return halve(colour), normals


@cache
def straight_flagstones() -> tuple[Array, Array]:
    """The tower's paving, in a repeat 2 m square."""
    colour, normals = blocks(3, 2, FLOOR_TONES)
    return halve(colour), normals


@cache
def floorboards() -> tuple[Array, Array]:
    tones = ["94683f", "875c3a", "9c7147", "7f583a", "8f623c"]
    image, joint = courses(1024, 12, 2, 0.0002, tones)
    lines = grain(1024, 56, 11)
    image = shade(
        image,
        lines * 0.85 + 0.03 * noise(1024, 5, 8, 3) + 0.1 * ramp(joint, 0.007, 0.002),
    )
    height = ramp(joint, 0, 0.004) + lines * 0.6
    return blend(image, "3f2b20", ramp(joint, 0.0024, 0.0006)), normal_map(
        halve(halve(height)), 0.45
    )
