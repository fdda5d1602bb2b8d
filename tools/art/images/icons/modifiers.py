"""Icons of the modifiers."""

import numpy as np

import motifs
from canvas import CENTRE, SWELL, TAPER, Canvas
from curves import arc, mirrored, oval, path


def damage(c: Canvas) -> None:
    for turn in (-45, 45):
        sword = c.inset(turn=turn)
        blade = mirrored("M 50 -12 L 58 2 57 76 50 76")
        sword.line(blade, 6, ink=0)
        sword.fill(blade)
        sword.line("M 36 79 L 64 79", 8)
        sword.line("M 50 80 L 50 97", 8)
        sword.disc((50, 100), 6.5)


def cast_speed(c: Canvas) -> None:
    c.line("M 38 90 L 72 40", 12, (1, 0.9, 0.6))
    motifs.twinkle(c, (79, 22), 20)
    for radius, start in ((74, -116), (55, -124), (36, -134)):
        c.line(arc((38, 90), radius, -74, start), 10, TAPER)


def speed(c: Canvas) -> None:
    for x, weight in ((4, 11), (29, 16), (57, 21)):
        half = path(f"M 19 0 L 0 -33 {weight - 3} -33 {weight + 19} 0")
        for side in (1, -1):
            c.fill(half * (1, side) + (x, 50))


def duration(c: Canvas) -> None:
    motifs.hourglass(c)


def force(c: Canvas) -> None:
    hammer = c.inset((47, 53), 0.95, 40)
    hammer.fill(mirrored("M 50 10 Q 68 10 82 5 Q 88 25 82 45 Q 68 40 50 40"))
    hammer.line("M 50 48 L 50 99", 12, (0.85, 0.85, 1.1))
    for x in (29, 71):
        hammer.line(f"M {x} 11 L {x} 39", 5, SWELL, 0)


def size(c: Canvas) -> None:
    c.line("M 10 46 L 10 10 90 10 90 90 54 90", 7)
    c.fill("M 6 58 L 42 58 42 94 6 94")
    motifs.flight(c, "M 49 51 L 65 35", 9, 0.95)


def delay(c: Canvas) -> None:
    c.disc(CENTRE, 44)
    for x in (37, 63):
        c.line(f"M {x} 32 L {x} 68", 14, ink=0)


def split(c: Canvas) -> None:
    for branch in ("M 50 92 L 50 24", "M 50 92 Q 46 64 21 51", "M 50 92 Q 54 64 79 51"):
        motifs.flight(c, branch, 8, 0.9)


def piercing(c: Canvas) -> None:
    for x in (25, 51):
        c.fill(oval((x, 50), 17, 84))
    c.line("M 0 50 L 70 50", 18, ink=0)
    motifs.flight(c, "M 5 50 L 76 50")


def ghost(c: Canvas) -> None:
    c.fill(mirrored("M 50 5 C 88 5 80 54 90 93 Q 78 92 70 80 Q 62 92 50 95"))
    for x in (37, 63):
        c.fill(oval((x, 38), 14, 20), 0)
    c.fill(oval((50, 62), 11, 14), 0)


def ricochet(c: Canvas) -> None:
    motifs.flight(c, "M 8 20 L 44 72 77 29")
    c.line("M 8 88 L 92 88", 11, (0.5, 1, 1, 0.5))


def trail(c: Canvas) -> None:
    for at, radius in (((74, 26), 21), ((42, 50), 13), ((23, 71), 9.5), ((11, 89), 6)):
        c.disc(at, radius)
    c.line(arc((74, 26), 13, -100, 10), 5, SWELL, 0)


def turn(c: Canvas) -> None:
    c.line("M 50 7 L 50 93", 9)
    sweep = arc((0, 0), 1, 245, 62) * (42, 20) + (50, 46)
    c.line(sweep[70:], 19, ink=0)
    motifs.flight(c, sweep, 11, 1.1)
    c.line(arc((0, 0), 1, 295, 365) * (42, 20) + (50, 46), 8, SWELL)


def tilt(c: Canvas) -> None:
    c.line("M 72 89 L 9 89 50 40", 9)
    c.fill(np.vstack([[(9, 89)], arc((9, 89), 34, -50, 0)]))
    motifs.flight(c, arc((9, 72), 80, 14, -36), 10, 1)


def ring(c: Canvas) -> None:
    c.line(arc(CENTRE, 11), 7)
    for shot in c.around(8, 22.5):
        shot.disc((50, 11), 9.5)
        shot.line("M 50 13 L 50 31", 11, TAPER)


def sticky(c: Canvas) -> None:
    c.line("M 8 10 L 92 10", 11, (0.6, 1, 1, 0.6))
    c.fill(
        mirrored(
            "M 50 14 L 90 14 Q 84 22 85 40 C 87 54 71 54 74 40"
            " C 76 20 56 22 57 40 Q 58 50 66 56 L 50 56"
        )
    )
    c.disc((50, 72), 24)
    c.line(arc((50, 72), 15, 100, 210), 6, SWELL, 0)


def ward(c: Canvas) -> None:
    c.line(arc((50, 88), 41, 180, 360), 9)
    c.line("M 6 91 L 94 91", 9)
    motifs.twinkle(c, (50, 70), 15)
    motifs.flight(c, "M 13 9 L 48 36 72 18", 8, 0.85)


def every(c: Canvas) -> None:
    for x in (10, 30, 70, 90):
        c.line(f"M {x} 66 L {x} 90", 11)
    c.line("M 50 46 L 50 90", 13)
    motifs.twinkle(c, (50, 22), 21)


ICONS = (
    damage,
    cast_speed,
    speed,
    duration,
    force,
    size,
    delay,
    split,
    piercing,
    ghost,
    ricochet,
    trail,
    turn,
    tilt,
    ring,
    sticky,
    ward,
    every,
)
