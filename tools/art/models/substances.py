"""What a spell can turn things into.

A model may show a tenth of one of these or repeat it, so each tiles and has a hue
of its own.
"""

import numpy as np

from .canvas import Array, blend, coords, fill, noise, ramp, shade
from .textures import cloth, grain, mottled

SIZE = 64


def paper() -> Array:
    u, v = coords(SIZE)
    row = (v * 8).astype(int)
    words = np.random.default_rng(2).random((8, 8))[row, (u * 8).astype(int)] > 0.25
    script = np.abs(v * 8 % 1 - 0.5 - 0.13 * noise(SIZE, 26, 8, 3))
    return blend(
        mottled("f6ecce", 0.015), "5c463c", 0.8 * ramp(script, 0.14, 0.03) * words
    )


def wood() -> Array:
    _, v = coords(SIZE)
    joint = ramp(np.abs(v * 4 % 1 - 0.5), 0.41, 0.48)
    tone = np.array([0.06, -0.07, 0.02, -0.03])[(v * 4).astype(int)]
    return shade(fill(SIZE, "a4682f"), 1.5 * grain(SIZE, 8, 4) + tone - 0.35 * joint)


def ice() -> Array:
    frost = ramp(noise(SIZE, 3, 3, 5), -1.2, 1.2)
    image = blend(fill(SIZE, "7cc4f8"), "c4e8ff", frost)
    return blend(image, "ffffff", ramp(facets(9, 2), 0.028, 0.004))


def stone() -> Array:
    image = shade(mottled("94908a", 0.06), 0.06 * noise(SIZE, 30, 30, 6))
    return blend(image, "504c48", 0.8 * ramp(facets(5, 7), 0.03, 0.005))


def metal() -> Array:
    """Blued plates, riveted along their seams."""
    u, v = coords(SIZE)
    sheen = 0.22 * np.sin((u + v) * 4 * np.pi) + 0.04 * noise(SIZE, 2, 30, 7)
    seam = ramp(np.maximum(np.abs(u * 2 % 1 - 0.5), np.abs(v * 2 % 1 - 0.5)), 0.45, 0.5)
    image = shade(fill(SIZE, "566480"), sheen - 0.6 * seam)
    rivet = np.hypot(np.abs(u * 2 % 1 - 0.5) - 0.33, np.abs(v * 2 % 1 - 0.5) - 0.33)
    image = blend(image, "242838", ramp(rivet, 0.11, 0.08))
    return blend(image, "d0d8e8", ramp(rivet, 0.075, 0.04))


def glass() -> Array:
    """Bottle green, since blue would be taken for ice."""
    u, v = coords(SIZE)
    slant = (u - v) * 2 % 1
    image = blend(fill(SIZE, "2c9c80"), "6cdcb4", ramp(np.abs(slant - 0.5), 0.5, 0.05))
    glint = ramp(np.abs(slant - 0.45), 0.07, 0.04) + ramp(np.abs(slant - 0.6), 0.035, 0)
    return blend(image, "e8fff4", 0.85 * glint)


def tartan() -> Array:
    image = cloth("c0344c", SIZE)
    for line in coords(SIZE):
        across = np.abs(line * 4 % 1 - 0.5)
        image = blend(image, "541c54", 0.5 * (across < 0.2))
        image = blend(image, "f0c070", 0.5 * (across > 0.45))
    return image


def facets(count: int, seed: int) -> Array:
    """Each pixel's distance from the nearest crack between `count` shards."""
    u, v = coords(SIZE)
    gaps = [
        np.hypot((u - x + 0.5) % 1 - 0.5, (v - y + 0.5) % 1 - 0.5)
        for x, y in np.random.default_rng(seed).random((count, 2))
    ]
    nearest, second, *_ = np.sort(gaps, axis=0)
    return np.asarray(second - nearest)
