"""Swatches for the trial rooms, their fixtures and their creatures."""

import math

import numpy as np

from .canvas import (
    Array,
    blend,
    circle,
    coords,
    fill,
    halve,
    noise,
    ramp,
    rune,
    shade,
    stroke,
)
from .pictures import GOLD, INK, RED
from .textures import grain, mottled


def carved(image: Array, cuts: Array, code: str) -> Array:
    """Sinks the white of `cuts` into the image, and fills it with a colour."""
    depth = cuts[..., 0]
    lip = np.roll(depth, -2, 0) - np.roll(depth, 1, 0)
    return shade(blend(image, code, depth * 0.9), 0.2 * lip)


def rune_border() -> Array:
    cuts = fill(256, "000000")
    for a in (0.04, 0.19):
        corners = [(a, a), (a, 1 - a), (1 - a, 1 - a), (1 - a, a), (a, a)]
        stroke(cuts, "ffffff", corners, 0.011)
    for side in range(4):
        for i in range(7):
            rune(cuts, "ffffff", (0.23 + i * 0.09, 0.115), 0.044, 0, side * 7 + i)
        stroke(cuts, "ffffff", circle(0.115, 0.115, 0.028), 0.012)
        cuts = np.rot90(cuts).copy()
    stroke(cuts, "707070", circle(0.5, 0.5, 0.17), 0.009)
    stroke(cuts, "707070", circle(0.5, 0.5, 0.17, 7, 3), 0.007)
    return carved(mottled("bcb2a0", 0.03, 256), cuts, "54487c")


def ashlars() -> Array:
    """Three dressed stones side by side, which cost less to paint than to model."""
    u, v = coords(256)
    # The atlas keeps three pixels at each edge as a gutter.
    along = (u * 256 - 3) / 250 * 3
    image = blend(fill(256, "c4b59a"), "ad9f8c", along > 1)
    image = blend(image, "bfa280", along > 2)
    joint = np.abs((along + 0.5) % 1 - 0.5)
    edge = ramp(np.minimum(joint, np.minimum(v, 1 - v)), 0.1, 0.04)
    image = shade(image, 0.04 * noise(256, 12, 4, 3) + 0.14 * edge - 0.04)
    return blend(image, "6c6054", ramp(joint, 0.022, 0.004))


def paver(code: str) -> Array:
    """One stone of a floor, with half a joint all round it."""
    u, v = coords(128)
    edge = np.maximum(np.abs(u - 0.5), np.abs(v - 0.5))
    return blend(mottled(code, 0.03, 128, 0.12), "544c48", ramp(edge, 0.458, 0.472))


def coffer() -> Array:
    u, v = coords(128)
    edge = np.maximum(np.abs(u - 0.5), np.abs(v - 0.5))
    image = shade(mottled("4c5c94", 0.025, 128), -0.3 * ramp(edge, 0.25, 0.45))
    image = blend(image, GOLD, ramp(np.abs(edge - 0.38), 0.012, 0.004))
    stroke(image, GOLD, circle(0.5, 0.5, 0.1, 8, 3), 0.03)
    for x, y in circle(0.5, 0.5, 0.31, 8)[1::2]:
        stroke(image, GOLD, circle(x, y, 0.035, 5, 2), 0.016)
    return image


def skylight() -> Array:
    """The moon, seen through a wheel of leaded glass."""
    u, v = coords(256)
    r = np.hypot(u - 0.5, v - 0.5)
    image = blend(fill(256, "a4d0f8"), "3c5cbc", ramp(r, 0.05, 0.5))
    for x, y in np.random.default_rng(4).random((60, 2)):
        stroke(image, "eef4ff", [(x, y), (x, y)], 0.009)
    image = blend(image, "f4f2e0", ramp(r, 0.125, 0.12))
    image = blend(image, "84b0e8", ramp(np.hypot(u - 0.545, v - 0.52), 0.09, 0.085))
    for radius in (0.14, 0.3):
        stroke(image, "1a2238", circle(0.5, 0.5, radius), 0.012)
    for spoke in zip(circle(0.5, 0.5, 0.14, 8), circle(0.5, 0.5, 0.5, 8)):
        stroke(image, "1a2238", spoke, 0.012)
    for x, y in circle(0.5, 0.5, 0.39, 16)[1::2]:
        stroke(image, "1a2238", circle(x, y, 0.085, 16), 0.008)
    return image


def rune_band() -> Array:
    """Four runes, for a strip that is four times as long as wide."""
    image = fill(256, "382868")
    for i in range(4):
        rune(image, "a8ecff", ((i + 0.5) / 4, 0.5), 0.075, 0, 3 * i + 2)
    for y in (0.392, 0.608):
        stroke(image, "68b8f0", [(0, y), (1, y)], 0.016)
    return halve(np.repeat(image[96:160], 4, axis=0))


def scrap() -> Array:
    u, v = coords(256)
    edge = np.maximum(np.abs(u - 0.5), np.abs(v - 0.5)) + 0.015 * noise(256, 9, 9, 2)
    image = shade(mottled("f0e0b4", 0.012, 256), -0.25 * ramp(edge, 0.36, 0.54))
    rng = np.random.default_rng(8)
    for row, count in enumerate((48, 60, 54, 60, 36)):
        y, tall = 0.85 - row * 0.075, rng.choice([0.007, 0.01, 0.024], count)
        line = [
            (0.14 + i * 0.012 + 0.008 * math.cos(i * 2.2), y + t * math.sin(i * 2.2))
            for i, t in enumerate(tall)
        ]
        for start in range(0, count, 12):
            stroke(image, INK if row else RED, line[start : start + 10], 0.007)
    for sides, skip in ((24, 1), (5, 2)):
        figure = [
            (0.33 + x * 1.25, 0.3 + y) for x, y in circle(0, 0, 0.14, sides, skip)
        ]
        stroke(image, "34487c", figure, 0.008)
    stroke(image, RED, [(0.53, 0.38), (0.62, 0.43), (0.71, 0.39)], 0.009)
    stroke(image, RED, [(0.66, 0.38), (0.71, 0.39), (0.695, 0.43)], 0.009)
    return image


def toad_skin() -> Array:
    """The belly is at v = 0 and the spine at v = 1."""
    _, v = coords(256)
    image = blend(fill(256, "84883c"), "565c2c", ramp(noise(256, 13, 9, 3), 0.4, 0.7))
    for x, y, size in np.random.default_rng(5).random((130, 3)):
        stroke(image, "4c4828", [(x, y - 0.005)] * 2, 0.014 + size * 0.014)
        stroke(image, "b0a458", [(x, y)] * 2, 0.009 + size * 0.012)
    return blend(image, "e0d4a0", ramp(v + 0.012 * noise(256, 16, 16, 6), 0.47, 0.36))


def toad_eye() -> Array:
    """For a ball, whose front is at u = 0.5."""
    u, v = coords(64)
    x, y = (u - 0.5) * 2, v - 0.5
    image = blend(fill(64, "ffd040"), "c07818", ramp(np.hypot(x, y), 0.15, 0.45))
    bar = np.hypot(np.maximum(np.abs(x) - 0.13, 0), y)
    return blend(image, "140c08", ramp(bar, 0.058, 0.04))


def starry_cloth() -> Array:
    image = mottled("3c54a0", 0.02, 256)
    for row in range(5):
        for column in range(6):
            x, y = 0.09 + (column + row % 2 / 2) * 0.15, 0.12 + row * 0.19
            stroke(image, GOLD, circle(x, y, 0.024, 5, 2), 0.012)
    return image


def wainscot() -> Array:
    """A raised panel in its frame, lit from above."""
    u, v = coords(128)
    x, y = np.abs(u - 0.5), np.abs(v - 0.5)
    edge = np.maximum(x, y)
    image = blend(fill(128, "8c5e38"), "6e4830", ramp(edge, 0.37, 0.38))
    slope = ramp(edge, 0.27, 0.28) * ramp(edge, 0.37, 0.36)
    light = np.where(y > x, 0.22 * np.sign(v - 0.5), -0.08) * slope
    groove = ramp(np.abs(edge - 0.375), 0.02, 0.005)
    return shade(image, 0.7 * grain(128, 7, 2).T + light - 0.4 * groove)
