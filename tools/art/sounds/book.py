"""Leather, pages and a quill."""

from dsp import Rng, Signal, Sounds, flutter, hz, mix, swell
from materials import cloth, paper
from noises import air, crackle, creak, puff, rustle, wander, whoosh
from tones import phrase, thump, tine


def opening(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, creak(rng, 0.2, [55, 130], 380)),
        (0.1, 0.8, flutter(rustle(rng, 0.42, 2300), [12, 24], 0.8)),
        (0.42, 0.6, paper(rng, 0.2)),
        (0.44, 0.1, phrase(rng, tine, "A5 D6", 0.08, 0.5)),
    )


def closing(rng: Rng) -> Signal:
    return mix(
        (0, 0.25, whoosh(rng, 0.13, [1500, 600], 0.8)),
        (0.1, 1, thump(0.18, 190, 95)),
        (0.1, 0.9, puff(rng, 0.1, 520)),
        (0.11, 0.1, puff(rng, 0.3, 1900, 0.02)),
    )


def take(rng: Rng) -> Signal:
    slide = air(rng, 0.26, [600, 1300], 1.1) * wander(rng, 0.26, 60)
    return mix(
        (0, 0.5, cloth(rng, 0.1)),
        (0.02, 1, swell(slide, 0.6)),
        (0.22, 0.35, paper(rng, 0)),
    )


def draw(rng: Rng) -> Signal:
    def stroke(seconds: float, start: float, end: float) -> Signal:
        nib = air(rng, seconds, [start, end], 0.6) * wander(rng, seconds, 110)
        return swell(mix((0, 1, nib), (0, 0.3, crackle(rng, seconds, [300], end))), 0.3)

    return mix(
        (0, 0.9, stroke(0.11, 2000, 3100)),
        (0.12, 0.7, stroke(0.08, 2900, 1900)),
        (0.21, 1, stroke(0.17, 1700, 3500)),
        (0.33, 0.14, tine(rng, hz("A5"), 0.45)),
    )


def erase(rng: Rng) -> Signal:
    rub = flutter(air(rng, 0.36, [1400, 950, 1200, 750, 900, 550]), [8.4])
    return mix((0, 1, swell(rub, 0.3)), (0.2, 0.12, puff(rng, 0.25, 2500, 0.06)))


def ligature(rng: Rng) -> Signal:
    # Two notes come from either side, and a third is left ringing where they meet.
    return mix(
        (0, 0.6, tine(rng, hz("D5"), 0.4)),
        (0.07, 0.6, tine(rng, hz("D6"), 0.4)),
        (0.16, 1, tine(rng, hz("A5"), 0.9)),
        (0, 0.12, swell(air(rng, 0.25, [2200, 4800]), 0.7)),
    )


SOUNDS: Sounds = {
    "book/open": (opening, -26),
    "book/close": (closing, -24),
    "book/take": (take, -29),
    "book/draw": (draw, -28),
    "book/erase": (erase, -29),
    "book/ligature": (ligature, -24),
}
