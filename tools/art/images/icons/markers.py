"""Icons that stand where a part would, the stars, and the heart of the health bar."""

import numpy as np

import curves
from canvas import SWELL, Canvas
from curves import Points, arc, mirrored


def unknown(c: Canvas) -> None:
    c.fill(
        "M 46 14 C 58 20 62 4 72 12 C 78 18 70 26 80 34 C 96 40 94 52 84 57"
        " C 76 66 92 78 80 84 C 70 88 66 78 56 86 C 44 98 36 92 33 81"
        " C 28 72 10 80 8 66 C 8 56 20 56 17 44 C 8 26 20 22 28 23 C 36 22 36 10 46 14"
    )
    c.line(arc((50, 51), 2, 0, 640, 26), 6, (0.9, 1, 1, 0.9, 0.2), 0)
    c.disc((89, 21), 4)
    c.disc((16, 88), 4.5)


def heart(c: Canvas) -> None:
    c.fill(
        "M 50 29 C 40 4 6 10 6 38 C 6 62 38 72 50 93 C 62 72 94 62 94 38 C 94 10 60 4 50 29"
    )
    c.line("M 20 48 C 12 32 24 20 36 27", 7, SWELL, 0)
    c.line("M 84 40 C 82 56 64 62 54 76", 4, SWELL, 0)


def start(c: Canvas) -> None:
    c.line("M 17 12 L 17 92", 8)
    c.disc((17, 10), 7)
    c.fill("M 25 18 C 48 4 62 30 95 17 L 78 41 93 61 C 62 74 48 48 25 62")
    c.line("M 33 27 C 46 22 54 33 72 31", 5, SWELL, 0)


def ref(c: Canvas) -> None:
    c.fill("M 18 8 L 68 8 Q 80 8 80 22 L 80 68 36 68 36 82 C 36 96 22 94 22 82 L 22 20")
    c.fill("M 4 28 L 4 19 C 4 4 22 4 22 19 L 22 28")
    c.line("M 21 16 L 21 30", 4, ink=0)
    c.fill("M 41 73 L 96 73 Q 98 92 82 92 L 34 92 Q 42 88 41 73")
    for y, end in ((24, 68), (39, 68), (54, 58)):
        c.line(f"M 35 {y} L {end} {y}", 6, (0.7, 1, 0.7), 0)


def locked(c: Canvas) -> None:
    c.line("M 30 46 L 30 32 C 30 2 70 2 70 32 L 70 46", 10)
    c.fill(mirrored("M 50 43 L 86 43 Q 90 95 68 95 L 50 95"))
    c.disc((50, 62), 9, 0)
    c.fill("M 47 64 L 53 64 57 84 43 84", 0)


def _five_points() -> Points:
    tips = curves.star((50, 54), 44, 21, 5)
    return np.vstack([tips, tips[:1]])


def star(c: Canvas) -> None:
    c.fill(_five_points())
    star_empty(c)


def star_empty(c: Canvas) -> None:
    c.line(_five_points(), 7.5)


ICONS = (unknown, start, ref, locked, star, star_empty)
