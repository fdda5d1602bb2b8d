"""Icons of the triggers: each is an everyday sign that something has happened."""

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


def on_command(c: Canvas) -> None:
    c.fill("M 20 66 L 80 66 92 95 8 95")
    c.line("M 20 81 L 80 81", 5, SWELL, 0)
    c.line("M 44 30 L 44 62", 25, ink=0)
    c.line("M 44 20 L 44 62", 14)
    c.fill("M 40 3 L 74 3 Q 84 14 83 32 L 37 32 28 20")
    for finger in ("M 61 28 L 61 41", "M 77 26 L 77 37", "M 38 12 Q 26 20 25 35"):
        c.line(finger, 12.5)


def on_near(c: Canvas) -> None:
    for at, lean in (((22, 67), -10), ((58, 58), 10)):
        foot = c.inset(at, 0.95, lean)
        foot.fill(mirrored("M 50 16 C 66 16 67 42 60 57 L 50 57"))
        foot.fill(mirrored("M 50 63 L 60 63 C 62 76 57 81 50 81"))
    c.line(arc((42, 60), 51, -140, 10), 10, SWELL)


def on_bounce(c: Canvas) -> None:
    for at in ((7, 35), (17, 47), (24, 61), (29, 75), (38, 63), (47, 53)):
        c.disc(at, 5.5)
    c.disc((70, 30), 26)
    for centre, start in (((47, 7), 0), ((93, 53), 180)):
        c.line(arc(centre, 25, start, start + 90), 5, ink=0)
    c.line("M 8 90 L 92 90", 11, (0.6, 1, 1, 0.6))


ICONS = (on_hit, on_end, on_timer, on_kill, on_command, on_near, on_bounce)
