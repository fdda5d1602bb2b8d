"""Icons of the trick effects, which change how a thing moves or behaves."""

import motifs
import trick_motifs
from canvas import SWELL, Canvas
from curves import arc, oval


def freeze(c: Canvas) -> None:
    c.fill("M 50 4 L 88 21 50 38 12 21")
    c.fill("M 9 27 L 47 44 47 80 41 97 35 74 29 71 24 87 19 67 9 62")
    c.fill("M 91 27 L 53 44 53 80 64 75 70 94 76 69 82 67 87 80 91 62")
    motifs.twinkle(c, (72, 52), 14, 0)
    c.line("M 17 54 L 33 44", 5, SWELL, 0)


def soak(c: Canvas) -> None:
    trick_motifs.drop(c.inset((38, 54), 0.88))
    trick_motifs.drop(c.inset((78, 26), 0.46))


def shock(c: Canvas) -> None:
    for at, radius in (((22, 37), 16), ((47, 27), 22), ((76, 35), 18)):
        c.disc(at, radius)
    c.fill("M 22 35 L 76 35 76 53 22 53")
    bolt = "M 47 36 L 66 36 56 59 71 59 39 98 47 71 33 71 47 36"
    c.line(bolt, 9, ink=0)
    c.fill(bolt)


def pull(c: Canvas) -> None:
    trick_motifs.magnet(c.inset((46, 54), 0.95, 45))


def push(c: Canvas) -> None:
    trick_motifs.palm(c.inset((39, 52), 0.88))
    c.line(arc((42, 50), 49, -42, 48), 9, SWELL)


def bounce(c: Canvas) -> None:
    trick_motifs.spring(c)


def slick(c: Canvas) -> None:
    trick_motifs.puddle(c)
    motifs.twinkle(c, (19, 21), 15)
    motifs.twinkle(c, (80, 17), 11)


def spin(c: Canvas) -> None:
    trick_motifs.whirl(c)


def tether(c: Canvas) -> None:
    trick_motifs.link(c)


def mend(c: Canvas) -> None:
    c.line("M 74 24 C 104 40 92 66 68 62 C 46 60 46 90 86 89", 6.5, (1, 1, 1, 0.4))
    c.line("M 74 22 L 7 93", 17, (1, 0.7, 0.45, 0.08))
    c.inset((73, 23), turn=43).fill(oval((50, 50), 22, 42))
    c.line("M 81 14 L 66 30", 9, SWELL, 0)


def swap(c: Canvas) -> None:
    trick_motifs.swap(c)


def glow(c: Canvas) -> None:
    trick_motifs.sun(c)


def rewind(c: Canvas) -> None:
    trick_motifs.rewind(c)


def animate(c: Canvas) -> None:
    trick_motifs.eyes(c.inset((50, 34), 0.82))
    for side in (1, -1):
        hip, toe = 50 + 16 * side, 50 + 34 * side
        c.line(f"M {hip} 68 L {hip} 89", 7)
        c.line(f"M {hip} 89 L {toe} 88", 12, (0.6, 1))


ICONS = (
    freeze, soak, shock, pull, push, bounce, slick,
    spin, tether, mend, swap, glow, rewind, animate,
)  # fmt: skip
