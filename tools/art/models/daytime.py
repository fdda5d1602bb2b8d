"""Swatches for levels out of doors."""

from .canvas import Array, blend, coords, fill, noise, ramp, shade


def sky(below: str, horizon: str, low: str, high: str) -> Array:
    """The horizon is at v = 0.5."""
    _, v = coords(128)
    image = blend(fill(128, below), horizon, ramp(v, 0.25, 0.49))
    return blend(blend(image, low, ramp(v, 0.49, 0.6)), high, ramp(v, 0.55, 0.8))


def leafy(dark: str, light: str, clumps: float) -> Array:
    image = blend(
        fill(128, dark), light, ramp(noise(128, clumps, clumps, 5), -1.5, 1.5)
    )
    return shade(image, 0.05 * noise(128, 40, 40, 6))
