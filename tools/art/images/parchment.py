"""The interface's panels and ornaments."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from canvas import SWELL, Canvas
from curves import star
from fields import Field, colour, grid, mix, noise, smoothstep, to_image, white
from vines import vine, wave

PAPER = colour("#EAD9B0")
STAIN = colour("#B98F55")
INK = colour("#43291A")
RUBRIC = colour("#93301F")


def inset(size: int) -> Field:
    """Each pixel's distance from the nearest side, in pixels."""
    axis = np.minimum(np.arange(size), np.arange(size)[::-1]) + 0.5
    return np.minimum.outer(axis, axis)


def rule(depth: Field, at: float, width: float) -> Field:
    return np.clip(width / 2 + 0.5 - np.abs(depth - at), 0, 1)


def deckle(size: int, roughness: float, seed: int) -> Field:
    """Each pixel's distance inside a torn edge with worn corners, in pixels."""
    radius = 3 * roughness + 2
    x, y = (
        np.maximum(np.abs(axis) * size / 2 - size / 2 + radius, 0)
        for axis in grid(size)
    )
    depth = np.where(x * y > 0, radius - np.hypot(x, y), inset(size))
    return depth - roughness * (1.4 + noise(size, size // 16, seed))


def _four_corners(mask: Field) -> Field:
    """Repeat half an ornament across the diagonal, then into every corner."""
    mask = np.maximum(mask, mask.T)
    mask = np.maximum(mask, mask[::-1])
    return np.maximum(mask, mask[:, ::-1])


def _sheet(size: int, margin: int, roughness: float) -> tuple[Field, Field]:
    edge = deckle(size, roughness, 11)
    # Stains end inside the margin: in the centre they would stretch into smears.
    wear = smoothstep(margin, 0, inset(size)) ** 2 * (0.36 + 0.22 * noise(size, 10, 4))
    wear += 0.5 * smoothstep(2.5, 0, edge)
    return mix(PAPER, STAIN, wear), np.clip(edge + 0.5, 0, 1)


def panel() -> Image.Image:
    paper, alpha = _sheet(256, 40, 1.8)
    depth = inset(256)
    paper = mix(paper, INK, 0.9 * rule(depth, 11, 2) + 0.7 * rule(depth, 15.5, 1))
    ivy, leaf = Canvas(256, 256), Canvas(256, 256)
    ivy.line("M 17 17 C 24 26 28 19 33 19.5 C 40 20 39 28 34 27.5 Q 31 26 33.5 24", 1.5)
    leaf.fill("M 22 22 Q 33 24 33 33 Q 24 33 22 22")
    leaf.fill(star((12, 12), 7.5, 3.6, 4))
    paper = mix(paper, INK, _four_corners(ivy.mask()) * 0.9)
    return to_image(mix(paper, RUBRIC, _four_corners(leaf.mask())), alpha)


def card() -> Image.Image:
    paper, alpha = _sheet(96, 16, 0.7)
    return to_image(mix(paper, INK, 0.75 * rule(inset(96), 5.5, 1)), alpha)


def flourish() -> Image.Image:
    c = Canvas(512, 48)
    c.fill(star((256, 24), 17, 6.5, 4))
    c.disc((256, 24), 2.6, 0)
    vine(c, wave((278, 24), 0, 118, 4, 3), 2.6, 13, "TlTl")
    c.disc((417, 22), 2.4)
    c.line("M 424 22.5 L 508 24", 2.6, SWELL[1:])
    half = c.mask()
    return white(np.maximum(half, half[:, ::-1]))


def vignette() -> Image.Image:
    return white(smoothstep(0.45, 2**0.5, np.hypot(*grid(256))))


def images() -> Iterator[tuple[str, Image.Image]]:
    for draw in (panel, card, flourish, vignette):
        yield f"ui/{draw.__name__}", draw()
