"""Sprites of the trick effects."""

import trick_motifs
from canvas import SWELL, Canvas
from fields import Field
from sprites.light import SIZE, glowing, lit


def drop() -> Field:
    return lit(trick_motifs.drop)


def magnet() -> Field:
    return lit(trick_motifs.magnet)


def palm() -> Field:
    return lit(trick_motifs.palm)


def spring() -> Field:
    return lit(trick_motifs.spring)


def puddle() -> Field:
    return lit(trick_motifs.puddle)


def whirl() -> Field:
    return lit(trick_motifs.whirl)


def link() -> Field:
    return lit(trick_motifs.link)


def stitch() -> Field:
    return lit(trick_motifs.stitch)


def swap() -> Field:
    return lit(trick_motifs.swap)


def sun() -> Field:
    return lit(trick_motifs.sun)


def rewind() -> Field:
    return lit(trick_motifs.rewind)


def eyes() -> Field:
    return lit(trick_motifs.eyes)


def nail() -> Field:
    return lit(trick_motifs.nail)


def goo() -> Field:
    c = Canvas.square(SIZE)
    c.fill("M 13 40 C 10 18 30 10 46 14 C 66 8 90 18 87 40 Q 50 56 13 40")
    for x, foot, bead in ((24, 64, 6.5), (48, 82, 8), (75, 70, 7)):
        c.line(f"M {x} 36 L {x} {foot}", 23, (1, 0.62, 0.28, 0.22, 0.4))
        c.disc((x, foot), bead)
    c.line("M 22 36 Q 22 21 40 22", 5.5, SWELL, 0)
    return glowing(c.mask(), 0.5)


def alembic() -> Field:
    return lit(trick_motifs.quicksilver)


def upend() -> Field:
    return lit(trick_motifs.rising_apple)


SPRITES = (
    drop, magnet, palm, spring, puddle, whirl,
    link, stitch, swap, sun, rewind, eyes,
    nail, goo, alembic, upend,
)  # fmt: skip
