"""The floating page: indigo vellum with gilded margins."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from canvas import Canvas
from curves import arc, path, place, star
from fields import Field, colour, mix, noise, smoothstep, to_image
from parchment import deckle, inset, rule
from vines import vine, wave

SIZE = 512
VELLUM = colour("#1C1A33")
WORN = colour("#38304F")
GOLD = colour("#D2A94F")


def _ivy() -> Field:
    c = Canvas(SIZE, SIZE)
    vine(c, wave((54, 41), 0, 162, 3.5, 6), 1.4, 9, "LtLlTl")
    c.fill(star((40, 40), 11, 3, 4))
    for x in (90, 150, 210):
        c.fill(star((x, 17), 3.5, 1.2, 4))
    mask = np.maximum(c.mask(), c.mask().T)
    mask = np.maximum(mask, mask[::-1])
    return np.maximum(mask, mask[:, ::-1])


def _doodles() -> Field:
    """A sun, a snail, the tower and a moth, one in the middle of each side."""
    c = Canvas(SIZE, SIZE)
    c.fill(star((256, 41), 13, 6.5, 12))
    c.disc((256, 41), 6, 0)
    c.disc((256, 41), 4)

    c.line(arc((252, 470), 0.5, -240, 450, 9.5), 1.4)
    c.line("M 237 481 Q 252 479 262 480 Q 269 479 269 470", 3, (0.3, 1, 1, 1.2))
    c.line("M 266 462 L 269 470 274 463", 1)

    tower = "M -7 20 L -5 -6 -9 -6 0 -22 9 -6 5 -6 7 20 -7 20"
    c.line(place(path(tower), (41, 256)), 1.3)
    c.fill(place(path("M -9 -6 L 0 -22 9 -6"), (41, 256)))
    c.line("M 41 256 L 41 260", 3.4)
    c.line("M 31 277 Q 41 274 51 277", 1.3)

    wing = path("M 1 0 C 8 -16 18 -8 7 1 C 15 8 5 14 1 2")
    for side in (1, -1):
        c.line(place(wing * (side, 1), (471, 256)), 1.2)
        c.line(place(path("M 0 -4 Q 1 -10 4 -13") * (side, 1), (471, 256)), 0.9)
    c.line("M 471 252 L 471 263", 2.6)
    return c.mask()


def images() -> Iterator[tuple[str, Image.Image]]:
    depth, edge = inset(SIZE), deckle(SIZE, 3.2, 21)
    mottle = noise(SIZE, 7, 6, octaves=5)
    age = 0.1 * mottle + smoothstep(80, 0, depth) * (0.22 + 0.3 * mottle)
    vellum = mix(VELLUM, WORN, age + 0.7 * smoothstep(4, 0, edge))
    marginalia = np.maximum(_ivy() * 0.5, _doodles() * 0.62) * (depth < SIZE * 0.11)
    gilding = np.maximum(marginalia, rule(depth, SIZE * 0.05, 1.6) * 0.9)
    rubbed = np.clip(0.9 + 0.25 * noise(SIZE, 24, 9), 0, 1)
    page = mix(vellum, GOLD, gilding * rubbed)
    yield "glyphs/page", to_image(page, np.clip(edge + 0.5, 0, 1))
