"""Icons of the paths: each is the flight itself, from a dot."""

import motifs
from canvas import CENTRE, Canvas
from curves import arc, path, place


def _course(c: Canvas, course: str) -> None:
    c.disc(path(course)[0], 9)
    motifs.flight(c, course)


def straight(c: Canvas) -> None:
    _course(c, "M 12 50 L 75 50")


def curve(c: Canvas) -> None:
    _course(c, "M 13 82 C 14 36 42 20 74 30")


def zig_zag(c: Canvas) -> None:
    _course(c, "M 11 74 L 26 28 48 76 64 42 78 27")


def upwards(c: Canvas) -> None:
    _course(c, "M 20 85 C 56 88 66 70 66 26")


def homing(c: Canvas) -> None:
    sight = c.inset((66, 34))
    sight.line(arc(CENTRE, 21), 7)
    sight.disc(CENTRE, 8)
    for side in sight.around(4):
        side.line("M 50 21 L 50 30", 7)
    c.disc((52, 88), 8)
    motifs.flight(c, "M 52 88 C 8 98 2 74 24 62", 8, 0.8)


def boomerang(c: Canvas) -> None:
    _course(c, "M 14 78 L 58 78 C 100 78 100 27 58 27 L 28 27")


def orbit(c: Canvas) -> None:
    c.disc(CENTRE, 16)
    lap = arc((0, 0), 1, 125, 415) * (45, 31)
    c.disc(place(lap, CENTRE, -30)[0], 9)
    motifs.flight(c, place(lap, CENTRE, -30), 8, 0.8)


def guided(c: Canvas) -> None:
    for side in c.inset((73, 28), 0.92).around(4):
        side.line("M 50 28 L 50 39", 9)
    c.disc((12, 87), 9)
    motifs.flight(c, "M 12 87 C 70 100 72 72 42 70 C 8 68 6 34 28 30", 8, 0.8)


def still(c: Canvas) -> None:
    c.disc(CENTRE, 15)
    for corner in c.around(4):
        corner.line("M 14 35 L 14 14 35 14", 9)


ICONS = (straight, curve, zig_zag, upwards, homing, boomerang, orbit, guided, still)
