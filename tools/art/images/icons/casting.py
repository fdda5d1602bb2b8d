"""Icons of the ways to cast. Those aimed at the caster share a small wizard."""

import motifs
from canvas import TAPER, Canvas
from curves import arc


def _wizard(c: Canvas) -> None:
    c.fill("M 14 36 Q 22 22 26 4 Q 36 18 41 36")
    c.line("M 5 38 Q 27 33 50 38", 8, (0.5, 1, 0.5))
    c.fill(arc((27, 45), 12, 0, 180))
    c.fill("M 4 95 Q 6 68 17 59 Q 27 68 37 59 Q 48 68 50 95")


def burst(c: Canvas) -> None:
    c.line("M 10 90 L 44 56", 12, (1, 0.9, 0.6))
    motifs.twinkle(c, (64, 36), 33)
    for ray in ("M 87 13 L 77 23", "M 41 13 L 51 23", "M 87 59 L 77 49"):
        c.line(ray, 7, TAPER)


def continuous(c: Canvas) -> None:
    loop = "M 50 50 C 64 26 91 22 91 50 C 91 78 64 74 50 50"
    for half in c.around(2):
        half.line(loop, 12, (0.6, 0.8, 1, 1, 1))


def charge_up(c: Canvas) -> None:
    c.fill("M 5 92 L 5 79 Q 60 66 92 8 L 92 92")
    for x in (26, 48, 70):
        c.line(f"M {x} 20 L {x} 96", 6, ink=0)
    motifs.twinkle(c, (29, 30), 24)


def self_instant(c: Canvas) -> None:
    _wizard(c)
    motifs.twinkle(c, (73, 56), 26)
    motifs.twinkle(c, (70, 17), 13)


def self_toggle(c: Canvas) -> None:
    _wizard(c)
    c.line(arc((75, 56), 19, -52, 232), 8.5)
    c.line("M 75 26 L 75 54", 9)


def self_hold(c: Canvas) -> None:
    _wizard(c)
    motifs.flight(c, "M 76 12 L 76 54", 12, 1.1)
    c.line("M 62 89 L 91 89", 12)


ICONS = (burst, continuous, charge_up, self_instant, self_toggle, self_hold)
