"""Sprites that name an element, shape or effect by their outline, whatever the tint."""

import motifs
from canvas import CENTRE, SWELL, Canvas
from curves import arc
from fields import Field, smoothstep
from sprites.light import LARGE, SIZE, R, glowing, lit


def snowflake() -> Field:
    return lit(motifs.snowflake)


def bolt() -> Field:
    return lit(motifs.bolt)


def rune() -> Field:
    return lit(motifs.rune)


def skull() -> Field:
    return lit(motifs.skull)


def thorn() -> Field:
    return lit(motifs.bramble, LARGE)


def shield() -> Field:
    return lit(motifs.shield)


def hourglass() -> Field:
    return lit(motifs.hourglass)


def weight() -> Field:
    return lit(motifs.anvil)


def swirl() -> Field:
    return lit(motifs.vortex, LARGE)


def portal() -> Field:
    return lit(motifs.archway, LARGE)


def bubble() -> Field:
    c = Canvas.square(SIZE)
    c.line(arc(CENTRE, 37), 3.5)
    c.line(arc(CENTRE, 26, 185, 255), 8, SWELL)
    c.disc((57, 25), 3.2)
    c.line(arc(CENTRE, 29, 10, 80), 3.5, SWELL, 0.7)
    film = 0.3 * smoothstep(0.2, 0.8, R) * smoothstep(0.78, 0.72, R)
    return glowing(c.mask()) + film


def wind() -> Field:
    c = Canvas.square(SIZE)
    gust = (0.1, 0.7, 1, 1, 0.4)
    c.line("M 14 37 L 58 37 C 78 37 74 12 58 20", 6.5, gust)
    c.line("M 7 52 L 76 52 C 94 52 92 32 81 36", 6.5, gust)
    c.line("M 20 67 L 60 67 C 78 67 74 90 60 82", 6.5, gust)
    return glowing(c.mask())


def star() -> Field:
    c = Canvas.square(SIZE)
    motifs.twinkle(c, CENTRE, 44)
    return glowing(c.mask(), 0.8)


def scatter() -> Field:
    c = Canvas.square(SIZE)
    # Uneven, to tell it from the four regular arrows of `expand`.
    for turn, reach, scale in (
        (8, 44, 0.95), (80, 39, 0.75), (140, 47, 1), (218, 41, 0.8), (295, 45, 0.9),
    ):  # fmt: skip
        motifs.arrow(c.inset(turn=turn), (50, 50 - reach), 0, scale)
    c.disc(CENTRE, 6)
    return glowing(c.mask(), 0.45)


def hex() -> Field:
    c = Canvas.square(SIZE)
    for side in c.around(6):
        side.fill("M 50 50 L 50 10 84.6 30", 0.16)
    for side in c.around(6):
        side.line("M 50 10 L 84.6 30", 5.5)
    return glowing(c.mask(), 0.8)


def blast() -> Field:
    c = Canvas.square(LARGE)
    motifs.starburst(c.inset(scale=0.92), 0.65)
    motifs.starburst(c.inset(scale=0.55, turn=20))
    return glowing(c.mask())


SPRITES = (
    snowflake, bolt, rune, skull, thorn, shield, hourglass, weight,
    swirl, portal, bubble, wind, star, scatter, hex, blast,
)  # fmt: skip
