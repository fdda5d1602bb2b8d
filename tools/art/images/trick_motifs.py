"""Figures that the trick effects' sprites and icons share, on a square of 100 units."""

import motifs
from canvas import CENTRE, SWELL, TAPER, Canvas
from curves import arc, mirrored, oval


def drop(c: Canvas) -> None:
    c.fill(mirrored("M 50 3 C 58 28 81 44 81 66 C 81 84 67 96 50 96"))
    c.line(arc((50, 66), 20, 100, 200), 8, SWELL, 0)


def magnet(c: Canvas) -> None:
    c.fill(mirrored("M 50 92 C 74 92 90 76 88 52 L 85 10 62 10 65 52 Q 66 69 50 69"))
    c.line("M 5 29 L 95 29", 6, ink=0)
    c.line(arc((50, 54), 27, 95, 180), 5.5, SWELL, 0)


def palm(c: Canvas) -> None:
    c.fill("M 30 52 L 84 52 C 86 78 78 95 58 95 C 42 95 34 88 26 76")
    for finger in (
        "M 36 56 L 31 18",
        "M 50 54 L 49 10",
        "M 64 54 L 67 15",
        "M 78 58 L 85 31",
    ):
        c.line(finger, 12)
    c.line("M 36 80 Q 24 68 13 54", 15, (1.1, 1, 0.8))
    c.line("M 42 62 Q 56 68 55 84", 5, SWELL, 0)


def spring(c: Canvas) -> None:
    c.line("M 28 8 L 50 8 Q 82 8 82 22", 8)
    for y in (22, 48):
        c.line(f"M 82 {y} C 82 {y + 22} 18 {y + 24} 18 {y + 11}", 9)
        c.line(f"M 18 {y + 11} C 18 {y - 2} 82 {y + 4} 82 {y + 26}", 5.5)
    c.line("M 82 74 Q 82 92 50 92 L 28 92", 9)


def puddle(c: Canvas) -> None:
    c.fill(
        "M 24 42 C 36 32 54 40 68 36 C 98 32 104 56 88 62 C 78 67 90 78 66 81"
        " C 52 83 48 75 34 77 C 4 80 -4 60 10 53 C 18 49 18 47 24 42"
    )
    c.line(oval((50, 57), 50, 19), 5, (0.4, 1.1, 0.4, 0.8, 0.4), 0)
    c.fill(oval((88, 86), 15, 8))
    drop(c.inset((50, 17), 0.3))


def whirl(c: Canvas) -> None:
    for half in c.around(2):
        motifs.flight(half, arc(CENTRE, 33, 185, 305), 12, 1.1)


def link(c: Canvas) -> None:
    chain = c.inset(turn=-45)
    for half in chain.around(2):
        half.line("M 14 50 L 28 50", 38)
        half.line("M 14 50 L 28 50", 19, ink=0)
    chain.line("M 29 50 L 71 50", 19, ink=0)
    chain.line("M 29 50 L 71 50", 10)


def stitch(c: Canvas) -> None:
    seam = c.inset(turn=-35)
    seam.line("M -4 50 Q 25 43 50 50 Q 75 57 104 50", 9, SWELL)
    for x, y in ((20, 47), (40, 48), (60, 52), (80, 53)):
        seam.line(f"M {x} {y - 18} Q {x + 4} {y} {x} {y + 18}", 8.5, (0.7, 1, 0.7))


def swap(c: Canvas) -> None:
    for half in c.around(2):
        motifs.flight(half, "M 14 33 Q 40 24 69 29", 13, 1.2)


def sun(c: Canvas) -> None:
    c.disc(CENTRE, 22)
    c.line(arc(CENTRE, 14, 180, 280), 5, SWELL, 0)
    for ray in c.around(8):
        ray.line("M 50 18 L 50 3", 11, TAPER)


def rewind(c: Canvas) -> None:
    motifs.flight(c, arc((54, 50), 37, 135, -155), 10, 1.05)
    c.line("M 54 28 L 54 52 70 61", 9, (0.6, 1, 0.6))


def eyes(c: Canvas) -> None:
    for x, height in ((26, 62), (74, 74)):
        c.fill(oval((x, 50), 44, height))
        c.fill(oval((x + 5, 55), 21, 28), 0)
        c.disc((x + 2, 49), 4)


def nail(c: Canvas) -> None:
    tilted = c.inset(turn=35)
    tilted.fill(oval((50, 10), 54, 22))
    tilted.fill(mirrored("M 50 10 L 60 10 58 80 50 106"))
    tilted.line("M 30 19 Q 50 30 70 19", 5, SWELL, 0)
    for y in (37, 49):
        tilted.line(f"M 50 {y} L 62 {y - 2}", 4.5, ink=0)


def quicksilver(c: Canvas) -> None:
    """The alchemists' sign for mercury."""
    c.line(arc((50, 3), 22, 5, 175), 11, (0.4, 1, 1, 1, 0.4))
    c.line(arc((50, 46), 20), 10)
    c.line("M 50 67 L 50 94", 10)
    c.line("M 33 81 L 67 81", 10)


def rising_apple(c: Canvas) -> None:
    c.fill(mirrored("M 50 28 C 74 12 98 30 91 60 C 85 86 68 102 50 92"))
    c.line("M 50 30 Q 50 16 42 7", 6.5)
    c.fill("M 54 17 Q 58 0 78 3 Q 73 18 54 17")
    c.fill(mirrored("M 50 37 L 71 62 57 60 57 82 50 82"), 0)
