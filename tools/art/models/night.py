"""Swatches for the view outside. No lamp reaches them, so they hold their own light."""

import numpy as np

from .canvas import Array, blend, coords, fill, noise, ramp, shade

HAZE = "34447c"


def sky() -> Array:
    """The horizon is at v = 0.5."""
    u, v = coords(256)
    image = blend(fill(256, HAZE), "1c2454", ramp(v, 0.48, 0.64))
    image = blend(image, "10142e", ramp(v, 0.58, 0.9))
    # The galaxy fades before the seam and the pole, where it would pinch.
    band = ramp(np.abs(v - 0.5 - 0.26 * np.sin(u * np.pi)), 0.09, 0)
    band *= ramp(np.abs(u - 0.5), 0.47, 0.3)
    return blend(image, "54508c", band * (0.4 + 0.09 * noise(256, 22, 16, 4)))


def moon() -> Array:
    u, _ = coords(128)
    seas = ramp(noise(128, 5, 5, 8) + 0.3 * noise(128, 18, 18, 9), -0.2, 1.6)
    return shade(blend(fill(128, "f4f2e0"), "bcc4d4", seas), -0.2 * ramp(u, 0.5, 1))


def starlight() -> Array:
    """Blue to gold along u, faint to bright along v."""
    u, v = coords(64)
    return blend(blend(fill(64, "c4dcff"), "ffe8b8", u), "485484", 1 - v)


def hills() -> Array:
    """Shadow to moonlight along u, valley mist to snow along v."""
    u, v = coords(128)
    rock = blend(fill(128, "141a34"), "3c4c78", u)
    snow = blend(fill(128, "404c80"), "a8b8dc", u)
    image = rock + (snow - rock) * ramp(v, 0.6, 0.62)[..., None]
    return blend(image, "242f58", ramp(v, 0.3, 0) * 0.75)


def lake() -> Array:
    """From the crag's foot to the far shore along v."""
    _, v = coords(128)
    water = blend(fill(128, "1c2c5c"), "3c6c9c", ramp(v, 0.1, 1))
    return blend(water, "a8c8e8", ramp(noise(128, 14, 60, 3), 0.9, 2.0) * v * 0.7)
