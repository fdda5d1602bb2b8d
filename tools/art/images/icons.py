"""Woodcut icons: solid masses with a few gouged highlights, on a square of 100 units."""

from collections.abc import Iterator

from PIL import Image

import motifs
from canvas import SWELL, TAPER, Canvas
from curves import arc, path, place, star
from fields import white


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


PARTS = (
    book, caster, nearby, orb, lance, projectile, fireball,
    levitate, launch, grow, shrink, duplicate, heal, unknown,
)  # fmt: skip


def images() -> Iterator[tuple[str, Image.Image]]:
    named = {f"ui/parts/{draw.__name__}": draw for draw in PARTS} | {"ui/heart": heart}
    for name, draw in named.items():
        canvas = Canvas.square(96)
        draw(canvas)
        yield name, white(canvas.mask())
