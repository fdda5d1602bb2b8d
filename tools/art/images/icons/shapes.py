"""Icons of the shapes."""

import motifs
from canvas import SWELL, TAPER, Canvas
from curves import arc, oval, path, place, star


def book(c: Canvas) -> None:
    for side in (1, -1):
        flip = (side, 1)
        c.fill(path("M 2 28 Q 18 12 39 19 L 39 69 Q 18 63 2 76") * flip + (50, 0))
        c.line(path("M 45 27 L 45 77 Q 20 71 0 85") * flip + (50, 0), 5)
        for y in (0, 12, 24):
            c.line(path("M 9 36 Q 20 28 33 30") * flip + (50, y), 4.5, (0.5, 1, 0.5), 0)


def caster(c: Canvas) -> None:
    c.fill("M 4 78 C 20 60 80 60 96 76 C 78 96 26 96 4 78")
    c.fill("M 25 70 C 34 50 36 24 52 7 C 66 6 78 16 84 32 Q 72 22 63 24 Q 65 50 76 70")
    c.line("M 23 67 Q 50 82 78 67", 6.5, (0.4, 1, 1, 0.4), 0)
    c.fill(star((50, 49), 14, 4.5, 4), 0)


def nearby(c: Canvas) -> None:
    c.disc((50, 50), 11)
    for turn in range(0, 360, 90):
        c.line(arc((50, 50), 24, turn - 36, turn + 36), 8, (0.4, 1, 1, 0.4))
        c.line(arc((50, 50), 41, turn + 6, turn + 84), 9, SWELL)


def orb(c: Canvas) -> None:
    c.line(arc((50, 50), 43), 5)
    c.disc((50, 50), 35)
    c.line(arc((50, 50), 25, 175, 285), 9, SWELL, 0)
    c.line(arc((50, 50), 27, -5, 100), 4.5, SWELL, 0)
    c.fill(star((51, 51), 15, 4.5, 4), 0)


def lance(c: Canvas) -> None:
    head = path("M 0 -62 Q 6 -34 17 -14 L 4 0 -4 0 -17 -14 Q -6 -34 0 -62")
    c.fill(place(head, (50, 50), 45))
    c.line("M 52 48 L 11 89", 8)
    c.line("M 36 48 L 52 64", 8, (0.5, 1, 0.5))
    c.line("M 55 45 L 78 22", 4.5, SWELL, 0)


def projectile(c: Canvas) -> None:
    c.disc((73, 35), 20)
    c.line(arc((73, 35), 12, -100, 10), 5, SWELL, 0)
    c.line("M 47 37 Q 18 48 6 86", 11, TAPER)
    c.line("M 57 56 Q 38 64 29 86", 8, TAPER)
    c.line("M 50 19 Q 26 22 11 42", 8, TAPER)


def beam(c: Canvas) -> None:
    c.fill("M 26 41 L 97 35 90 50 97 65 26 59")
    c.fill(star((26, 50), 24, 13, 8))
    c.line("M 26 14 L 26 86", 11, SWELL)
    c.line("M 20 50 L 88 50", 8, SWELL, 0)


def cone(c: Canvas) -> None:
    c.fill("M 3 50 L 82 7 Q 110 50 82 93")
    for radius in (40, 66):
        c.line(arc((3, 50), radius, -34, 34), 7, ink=0)


def explosion(c: Canvas) -> None:
    motifs.starburst(c)
    motifs.starburst(c.inset(scale=0.42, turn=20), 0)


def area(c: Canvas) -> None:
    for width, height, ink in ((95, 46, 1), (76, 32, 0), (54, 19, 1)):
        c.fill(oval((50, 68), width, height), ink)
    for x, top, foot in ((24, 18, 40), (50, 6, 35), (76, 18, 40)):
        c.line(f"M {x} {foot} L {x} {top}", 9, TAPER)


def wall(c: Canvas) -> None:
    c.fill("M 6 13 L 94 13 94 87 6 87")
    for y in (37, 63):
        c.line(f"M 0 {y} L 100 {y}", 6, ink=0)
    for x, y in ((50, 11), (28, 37), (72, 37), (50, 63)):
        c.line(f"M {x} {y} L {x} {y + 26}", 6, ink=0)


def gravity_well(c: Canvas) -> None:
    motifs.vortex(c)


def chain(c: Canvas) -> None:
    for leap in ("M 16 80 L 14 52 34 56 32 20", "M 32 20 L 64 18 54 46 84 40 80 74"):
        c.line(leap, 7.5)
    for at in ((17, 82), (31, 18), (80, 77)):
        c.disc(at, 15)


def rune(c: Canvas) -> None:
    c.fill("M 20 20 L 80 20 98 76 2 76")
    c.fill("M 2 81 L 98 81 98 90 2 90")
    for stroke in ("M 50 28 L 50 68", "M 31 31 L 50 50 69 31", "M 28 68 L 50 50 72 68"):
        c.line(stroke, 7, ink=0)


def puddle(c: Canvas) -> None:
    flask = c.inset((66, 27), 0.62, -110)
    flask.disc((50, 62), 36)
    flask.fill("M 38 6 L 62 6 62 40 38 40")
    flask.line("M 32 6 L 68 6", 12)
    flask.line(arc((50, 62), 23, -30, 80), 9, SWELL, 0)
    c.line("M 33 41 Q 27 50 28 72", 8, (0.6, 1, 1.2))
    c.fill(
        "M 20 68 C 36 62 50 70 66 65 C 98 62 104 80 86 84 C 76 87 80 97 56 96"
        " C 44 95 42 91 30 92 C 0 94 -6 74 20 68"
    )
    c.line("M 16 77 Q 30 87 54 78", 5.5, SWELL, 0)


ICONS = (
    book,
    caster,
    nearby,
    orb,
    lance,
    projectile,
    beam,
    cone,
    explosion,
    area,
    wall,
    gravity_well,
    chain,
    rune,
    puddle,
)
