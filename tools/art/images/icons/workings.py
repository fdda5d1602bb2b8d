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


def hinge(c: Canvas) -> None:
    c.line("M 26 74 L 90 74", 30)
    c.line("M 26 74 L 60 19", 30)
    c.disc((26, 74), 26, 0)
    c.disc((26, 74), 20)
    for hole, radius in (((26, 74), 8), ((65, 74), 5), ((86, 74), 5)):
        c.disc(hole, radius, 0)
    for hole in ((47, 40), (58, 22)):
        c.disc(hole, 5, 0)


def spring(c: Canvas) -> None:
    for x in (7, 93):
        c.line(f"M {x} 18 L {x} 82", 11)
    c.line("M 7 50 L 20 50 27 24 39 76 50 24 61 76 73 24 80 50 93 50", 7.5)


def helm(c: Canvas) -> None:
    c.line(arc(CENTRE, 30), 10)
    for spoke in c.around(8):
        spoke.line("M 50 50 L 50 9", 6)
        spoke.disc((50, 8), 6)
    c.disc(CENTRE, 12)
    c.disc(CENTRE, 4, 0)


def lure(c: Canvas) -> None:
    # A fly, which no toad can resist.
    for turn in (-52, 52):
        wing = c.inset((50, 44), turn=turn)
        wing.fill(oval((50, 80), 30, 50))
        wing.fill(oval((50, 82), 17, 35), 0)
    c.fill(oval((50, 62), 38, 66), 0)
    c.fill(oval((50, 62), 27, 58))
    for x in (40, 60):
        c.disc((x, 22), 12)
        c.disc((x, 20), 4, 0)
    for y in (60, 73):
        c.line(f"M 36 {y} L 64 {y}", 4, ink=0)


ICONS = (
    pin, glue, conjure, thrust, portal, transmute, upend,
    hinge, spring, helm, lure,
)  # fmt: skip
