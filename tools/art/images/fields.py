"""Arithmetic on float images whose values run from 0 to 1."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]


def grid(size: int) -> tuple[Field, Field]:
    """X and y of each pixel, with the border pixels at exactly -1 and 1."""
    axis = np.linspace(-1, 1, size)
    x, y = np.meshgrid(axis, axis)
    return x, y


def smoothstep(low: float, high: float, value: Field) -> Field:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bell(value: Field, width: float) -> Field:
    return np.exp(-((value / width) ** 2))


def blur(field: Field, sigma: float) -> Field:
    """A Gaussian blur in floats, since Pillow's 8-bit one bands when amplified."""
    reach = int(sigma * 3) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    kernel /= kernel.sum()
    for axis in (0, 1):
        field = np.apply_along_axis(np.convolve, axis, field, kernel, "same")
    return field


def border_fade(size: int, width: float) -> Field:
    x, y = grid(size)
    return smoothstep(0, width, 1 - np.abs(x)) * smoothstep(0, width, 1 - np.abs(y))


def noise(size: int, cells: int, seed: int, octaves: int = 3) -> Field:
    """Fractal value noise, roughly -1 to 1."""
    random = np.random.default_rng(seed)
    total = np.zeros((size, size))
    for octave in range(octaves):
        side = cells * 2**octave
        coarse = Image.fromarray(random.uniform(-1, 1, (side, side)).astype("f4"))
        fine = coarse.resize((size, size), Image.Resampling.BICUBIC)
        total += np.asarray(fine) * 0.6 ** (octave + 1)
    return total


def colour(code: str) -> Field:
    return np.array([byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))])


def mix(under: Field, over: Field, amount: Field) -> Field:
    """Blend two colours or RGB images through a mask."""
    return under + (over - under) * amount[..., None]


def to_image(*channels: Field) -> Image.Image:
    stack = np.clip(np.dstack(channels), 0, 1)
    return Image.fromarray(np.round(stack * 255).astype(np.uint8))


def white(alpha: Field) -> Image.Image:
    """White even where clear, so that filtering leaves no dark fringe on a tint."""
    return to_image(np.ones((*alpha.shape, 3)), alpha)
