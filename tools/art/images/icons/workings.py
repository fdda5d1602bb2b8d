"""Icons of the effects to build with: they fix, make, drive or join things."""

import motifs
import trick_motifs
from canvas import CENTRE, Canvas
from curves import arc, mirrored, oval


def pin(c: Canvas) -> None:
    trick_motifs.nail(c)


def glue(c: Canvas) -> None:
    bottle = c.inset((55, 46), 0.84, 215)
    bottle.fill(mirrored("M 50 42 Q 74 42 74 54 L 74 94 50 94"))
    bottle.fill("M 36 26 L 64 26 64 37 36 37")
    bottle.fill("M 47 2 L 53 2 58 27 42 27")
    bottle.fill(oval((50, 69), 26, 30), 0)
    c.line("M 31 79 Q 22 90 40 91 Q 52 84 64 90 Q 76 96 90 88", 9, (0.5, 1, 1, 1.2))


def conjure(c: Canvas) -> None:
    c.fill("M 54 39 L 97 53 44 72 3 55")
    c.fill("M 3 61 L 41 77 41 96 3 79")
    c.fill("M 47 77 L 97 59 97 77 47 96")
    motifs.twinkle(c, (26, 22), 20)
    motifs.twinkle(c, (74, 21), 14)


def thrust(c: Canvas) -> None:
    rocket = c.inset(turn=45)
    rocket.fill(mirrored("M 50 -12 C 72 6 72 34 68 46 Q 84 56 82 78 L 64 68 50 68"))
    rocket.disc((50, 24), 9, 0)
    rocket.fill(mirrored("M 50 74 L 60 74 Q 66 92 50 112"))


def portal(c: Canvas) -> None:
    c.fill(oval(CENTRE, 72, 96))
    c.fill(oval((51, 50), 53, 80), 0)
    swirl = arc((0, 0), 1, -90, 500, 31) * (0.72, 1.15) + (51, 49)
    c.line(swirl, 8, (0.9, 1, 1, 0.9, 0.6))
    motifs.twinkle(c, (11, 13), 11)
    motifs.twinkle(c, (89, 87), 11)


def transmute(c: Canvas) -> None:
    trick_motifs.quicksilver(c)


def upend(c: Canvas) -> None:
    trick_motifs.rising_apple(c)


ICONS = (pin, glue, conjure, thrust, portal, transmute, upend)
