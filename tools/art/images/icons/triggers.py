"""Icons of the triggers: a struck target, a snuffed candle, a bell and a grave."""

from canvas import SWELL, TAPER, Canvas
from curves import arc, mirrored


def on_hit(c: Canvas) -> None:
    for radius, ink in ((38, 1), (28, 0), (18, 1)):
        c.disc((42, 58), radius, ink)
    c.line("M 44 56 L 80 20", 17, ink=0)
    c.line("M 44 56 L 80 20", 7)
    c.fill("M 70 30 L 69 16 83 2 85 15 98 17 84 31")


def on_end(c: Canvas) -> None:
    c.fill("M 33 46 Q 50 54 67 48 L 67 80 33 80")
    c.line("M 43 49 L 43 65", 5, TAPER, 0)
    c.fill(mirrored("M 50 84 L 88 81 Q 82 96 50 96"))
    c.line("M 51 52 L 51 42", 5)
    c.line("M 50 35 C 28 20 56 20 62 16 Q 70 10 60 3", 9, (0.4, 1, 1, 0.2))


def on_timer(c: Canvas) -> None:
    c.fill(mirrored("M 50 15 C 80 15 66 56 88 72 L 88 78 50 78"))
    c.disc((50, 12), 7)
    c.fill(arc((50, 83), 12, 0, 180))
    c.line("M 42 26 Q 34 36 32 60", 5.5, SWELL, 0)
    for start in (-58, 182):
        c.line(arc((50, 46), 42, start, start + 56), 8, SWELL)


def on_kill(c: Canvas) -> None:
    c.fill(mirrored("M 50 5 C 70 5 80 18 80 36 L 80 80 50 80"))
    c.line("M 50 23 L 50 66", 9, ink=0)
    c.line("M 35 38 L 65 38", 9, ink=0)
    c.line("M 8 90 L 92 90", 11, (0.6, 1, 1, 0.6))


ICONS = (on_hit, on_end, on_timer, on_kill)
