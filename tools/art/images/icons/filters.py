"""Icons of the filters: what each one picks out, with a funnel in the corner."""

import trick_motifs
from canvas import CENTRE, SWELL, TAPER, Canvas
from curves import arc, mirrored, oval, star
from icons import elements, shapes


def _subject(c: Canvas) -> Canvas:
    return c.inset((41, 42), 0.84)


def _funnel(c: Canvas) -> None:
    outline = "M 61 65 L 98 65 84 82 84 98 75 93 75 82 61 65"
    c.line(outline, 11, ink=0)
    c.fill(outline)


def spare_caster(c: Canvas) -> None:
    shapes.caster(c.inset((36, 50), 0.72))
    # A stroke through the hat would leave too little of it to recognise.
    for stroke in ("M 70 8 L 93 31", "M 93 8 L 70 31"):
        c.line(stroke, 9.5)
    _funnel(c)


def only_creatures(c: Canvas) -> None:
    paw = _subject(c).inset((54, 49), 0.97, -15)
    paw.fill(mirrored("M 50 46 C 66 46 66 60 75 68 C 88 84 70 96 50 87"))
    for at, lean in (((14, 47), -24), ((36, 22), -8), ((64, 22), 8), ((86, 47), 24)):
        paw.inset(at, turn=lean).fill(oval(CENTRE, 22, 31))
    _funnel(c)


def only_wood(c: Canvas) -> None:
    log = _subject(c).inset((51, 51), turn=-35)
    log.fill("M 20 26 L 88 26 C 106 28 106 72 88 74 L 20 74")
    log.fill("M 44 28 L 52 7 67 12 63 28")
    for width, height, ink in ((50, 62, 0), (38, 50, 1), (24, 33, 0), (11, 18, 1)):
        log.fill(oval((20, 50), width, height), ink)
    for grain in ("M 52 41 L 92 41", "M 56 58 L 86 58"):
        log.line(grain, 6.5, SWELL, 0)
    _funnel(c)


def only_metal(c: Canvas) -> None:
    nut = _subject(c).inset(turn=30)
    nut.fill(star(CENTRE, 47, 47, 3))
    nut.disc(CENTRE, 19, 0)
    nut.line(arc(CENTRE, 30, 140, 260), 6, SWELL, 0)
    _funnel(c)


def only_burning(c: Canvas) -> None:
    elements.fire(c.inset((38, 35), 0.7))
    for stick in ("M 8 73 L 58 92", "M 8 92 L 58 73"):
        c.line(stick, 9)
    _funnel(c)


def only_wet(c: Canvas) -> None:
    trick_motifs.drop(c.inset((36, 32), 0.64))
    for y in (73, 89):
        c.line(f"M 6 {y} Q 14 {y - 8} 24 {y} Q 34 {y + 8} 44 {y}", 8)
        c.line(f"M 44 {y} Q 52 {y - 7} 60 {y - 1}", 8)
    _funnel(c)


def lighter_than(c: Canvas) -> None:
    balloon = c.inset((37, 50))
    balloon.fill(mirrored("M 50 3 C 92 3 88 54 53 68 L 58 76 50 76"))
    balloon.line("M 50 74 C 54 90 34 82 30 96", 6.5, TAPER)
    balloon.line("M 60 20 L 37 33 60 46", 9, ink=0)
    _funnel(c)


def heavier_than(c: Canvas) -> None:
    weight = _subject(c)
    weight.line(arc((50, 18), 12), 8)
    weight.fill(mirrored("M 50 30 L 80 30 96 95 50 95"))
    weight.line("M 36 47 L 63 62 36 77", 10.5, ink=0)
    _funnel(c)


def except_(c: Canvas) -> None:
    sign = _subject(c)
    sign.line(arc(CENTRE, 40), 14)
    sign.line("M 23 23 L 77 77", 14)
    _funnel(c)


def nearest(c: Canvas) -> None:
    c.disc((22, 72), 18)
    c.line(arc((45, 40), 11), 6)
    c.line(arc((70, 17), 8), 5.5)
    _funnel(c)


ICONS = (
    spare_caster, only_creatures, only_wood, only_metal,
    only_burning, only_wet, lighter_than, heavier_than,
    except_, nearest,
)  # fmt: skip
