"""Icons of the elements."""

import motifs
from canvas import SWELL, Canvas


def fire(c: Canvas) -> None:
    c.fill(
        "M 50 3 C 68 18 66 32 66 42 Q 74 38 77 27 C 96 56 88 96 50 96"
        " C 14 96 6 62 24 36 Q 26 46 32 50 C 28 28 52 24 50 3"
    )
    c.fill("M 50 50 C 54 64 66 68 64 78 C 62 92 38 92 36 78 C 35 66 48 62 50 50", 0)


def ice(c: Canvas) -> None:
    motifs.snowflake(c)


def lightning(c: Canvas) -> None:
    motifs.bolt(c)
    c.line("M 51 13 L 33 46", 5, SWELL, 0)


def arcane(c: Canvas) -> None:
    motifs.rune(c)


ICONS = (fire, ice, lightning, arcane)
