"""Icons of the effects."""

import motifs
from canvas import CENTRE, SWELL, TAPER, Canvas
from curves import arc, star


def fireball(c: Canvas) -> None:
    c.fill(
        "M 18 44 C 28 32 40 30 44 13 Q 53 22 50 33 C 62 20 78 22 92 6"
        " C 92 26 80 34 76 46 Q 84 46 92 40 C 86 62 72 66 62 82 C 40 108 -8 80 18 44"
    )
    c.fill(
        "M 27 54 Q 40 44 62 40 Q 56 46 58 52 L 66 53 Q 58 62 52 75 C 38 92 10 74 27 54",
        0,
    )
    c.disc((38, 66), 10)


def levitate(c: Canvas) -> None:
    motifs.feather(c, 0.98)
    c.line("M 40 88 C 54 78 66 94 88 82", 6.5, SWELL)
    c.line("M 62 74 C 72 66 80 76 93 68", 5.5, SWELL)


def launch(c: Canvas) -> None:
    c.fill("M 50 4 Q 62 28 85 50 Q 64 43 50 33 Q 36 43 15 50 Q 38 28 50 4")
    c.fill(
        "M 50 41 Q 60 54 76 68 L 58 63 Q 56 82 50 97 Q 44 82 42 63 L 24 68 Q 40 54 50 41"
    )
    c.line("M 31 77 L 30 94", 7, TAPER)
    c.line("M 69 77 L 70 94", 7, TAPER)


def grow(c: Canvas) -> None:
    motifs.four_arrows(c, 43, False, 1.2)
    c.disc((50, 50), 17)


def shrink(c: Canvas) -> None:
    motifs.four_arrows(c, 9, True, 1.4)
    c.disc((50, 50), 5.5)


def duplicate(c: Canvas) -> None:
    motifs.diamond(c, (35, 46), 43)
    motifs.diamond(c, (35, 46), 29, 0)
    motifs.diamond(c, (65, 54), 51, 0)
    motifs.diamond(c, (65, 54), 43)
    c.line("M 65 28 L 82 54", 4.5, SWELL, 0)


def heal(c: Canvas) -> None:
    motifs.four_leaves(c, 1)
    for at in ((19, 19), (81, 19), (19, 81), (81, 81)):
        c.fill(star(at, 10, 3.2, 4))


def scatter(c: Canvas) -> None:
    die = c.inset(turn=18)
    face = "M 23 23 L 77 23 77 77 23 77 23 23"
    die.fill(face)
    die.line(face, 20)
    for pip in (CENTRE, (31, 31), (69, 31), (31, 69), (69, 69)):
        die.disc(pip, 8, 0)


def haste(c: Canvas) -> None:
    c.fill(
        "M 39 14 L 72 14 Q 64 40 68 58 C 76 72 88 68 96 58 C 98 82 82 88 58 84"
        " L 54 88 36 88 Q 46 50 39 14"
    )
    c.line("M 38 28 L 72 28", 5, ink=0)
    for x, y in ((8, 32), (2, 51), (9, 70)):
        c.line(f"M 31 {y} L {x} {y}", 9, TAPER)


def slow_time(c: Canvas) -> None:
    c.fill("M 2 87 Q 20 74 62 72 Q 74 66 75 48 C 76 34 96 36 94 52 C 92 76 86 87 68 87")
    for stalk, eye in (("M 81 44 L 75 24", (75, 22)), ("M 88 44 L 93 24", (93, 22))):
        c.line(stalk, 4.5)
        c.disc(eye, 5)
    c.disc((38, 46), 34, 0)
    c.disc((38, 46), 30)
    c.line(arc((38, 46), 2, -420, 100, 25), 5.5, ink=0)


def heavy(c: Canvas) -> None:
    motifs.anvil(c)


def poison(c: Canvas) -> None:
    motifs.skull(c)


def thorns(c: Canvas) -> None:
    motifs.bramble(c)


def invincible(c: Canvas) -> None:
    motifs.shield(c)


def blink(c: Canvas) -> None:
    c.line("M 5 48 Q 50 94 95 48", 12, SWELL)
    for lash in (
        "M 22 63 L 10 80",
        "M 40 70 L 35 92",
        "M 60 70 L 65 92",
        "M 78 63 L 90 80",
    ):
        c.line(lash, 8, TAPER)
    motifs.twinkle(c, (50, 30), 26)


def teleport(c: Canvas) -> None:
    motifs.archway(c)


ICONS = (
    fireball,
    levitate,
    launch,
    grow,
    shrink,
    duplicate,
    heal,
    scatter,
    haste,
    slow_time,
    heavy,
    poison,
    thorns,
    invincible,
    blink,
    teleport,
)
