"""Shapes are gestures: how a spell moves, with little colour of their own."""

from dsp import (
    Rng,
    Signal,
    Sounds,
    contour,
    decay,
    flutter,
    glide,
    hz,
    lowpass,
    mix,
    reverb,
    saturate,
    swell,
)
from materials import stone
from noises import air, band, bubble, bubbles, crackle, puff, rustle, wander, whoosh
from tones import chime, choir, harp, marimba, modes, phrase, sing, thump, tone, vibrato


def book(rng: Rng) -> Signal:
    riffle = flutter(rustle(rng, 0.4, 2000, 0.3), [20, 36])
    return mix((0, 0.8, riffle), (0.03, 0.6, phrase(rng, harp, "A4 E5", 0.11, 0.6)))


def caster(rng: Rng) -> Signal:
    hum = swell(choir(rng, 0.6, "D3 A3", 350), 0.35)
    return mix((0, 0.5, whoosh(rng, 0.28, [1800, 350], 0.6)), (0.08, 1, hum))


def nearby(rng: Rng) -> Signal:
    ripples = [
        (0.14 * i, 1.3 * 0.7**i, whoosh(rng, 0.13, [400 * 1.4**i, 700 * 1.4**i], 0.2))
        for i in range(4)
    ]
    return reverb(rng, mix((0, 0.7, marimba(rng, hz("G3"), 0.5)), *ripples), 0.5)


def orb(rng: Rng) -> Signal:
    ball = tone(vibrato(glide(0.55, [hz("A4"), hz("E4")]), 12, 0.03), (1, 0.25, 0.08))
    return mix(
        (0, 1, bubble(210, 0.14)),
        (0.03, 0.55, decay(ball, 0.05)),
        (0, 0.4, whoosh(rng, 0.45, [900, 400], 0.2)),
    )


def lance(rng: Rng) -> Signal:
    return mix(
        (0, 1, swell(air(rng, 0.28, [1400, 3600, 2200, 1300], 0.35), 0.15)),
        (0.03, 0.4, chime(rng, hz("B5"), 0.5)),
        (0, 0.4, thump(0.07, 400, 180)),
    )


def projectile(rng: Rng) -> Signal:
    # A cork from a tube, then a whistle that follows the arc.
    return mix(
        (0, 1, modes(rng, 185, (1, 3, 5, 7), 0.18, 1.1)),
        (0, 0.5, puff(rng, 0.07, 700)),
        (0.04, 0.35, swell(air(rng, 0.6, [750, 1250, 1300, 1000, 620], 0.12), 0.3)),
    )


def beam(rng: Rng) -> Signal:
    gains = [0.7, 1, 0.9, 0.85, 0.7, 0.3, 0]
    ray = flutter(choir(rng, 0.8, "A2 A3 E4", 1300), [31], 0.45)
    return mix(
        (0, 1, contour(ray, gains)),
        (0, 0.2, contour(band(rng, 0.8, 2640, 0.12), gains)),
    )


def cone(rng: Rng) -> Signal:
    # The band widens as the cone does.
    return mix(
        (0, 0.8, swell(air(rng, 0.25, [600, 1000], 0.3), 0.25)),
        (0.03, 1, swell(air(rng, 0.65, [800, 1300, 1600], 1.7), 0.25)),
    )


def explosion(rng: Rng) -> Signal:
    blast = mix(
        (0, 0.8, thump(0.8, 140, 42)),
        (0, 1, decay(air(rng, 1.5, [900, 260, 150, 110, 80], 1.7))),
        (0, 0.5, puff(rng, 0.12, 1300)),
    )
    grit = decay(crackle(rng, 1.3, [160, 15], 1400), 0.1)
    return reverb(
        rng, mix((0, 1, lowpass(saturate(blast, 3.5), 4500)), (0.15, 0.12, grit)), 1
    )


def area(rng: Rng) -> Signal:
    gong = modes(rng, hz("D3"), (1, 1.5, 2.01, 2.03, 2.67, 3.4, 4.5), 1.4, 0, 0.02)
    return mix((0, 1, gong), (0, 0.15, swell(band(rng, 0.9, 1760, 0.15), 0.2)))


def wall(rng: Rng) -> Signal:
    grind = air(rng, 0.45, [130, 480], 1.2) * wander(rng, 0.45, 45)
    return mix(
        (0, 1, swell(grind, 0.7)),
        (0, 0.2, swell(crackle(rng, 0.45, [200], 1100), 0.7)),
        (0.38, 0.8, stone(rng, 0.7, 1.4)),
        (0.38, 0.4, phrase(rng, harp, "D3 A3", 0, 0.6)),
    )


def gravity_well(rng: Rng) -> Signal:
    drain = mix(
        (0, 1, sing(rng, 1.3, [190, 90, 62], 260)),
        (0, 0.7, air(rng, 1.3, [1700, 420, 160], 0.5)),
    )
    return swell(flutter(drain, [3, 6, 14], 0.7), 0.35)


def chain(rng: Rng) -> Signal:
    # Each leap is sooner, higher and fainter than the last.
    def leap(pitch: float) -> Signal:
        path = [pitch / 2, pitch * 0.9, pitch]
        zip_ = tone(glide(0.07, path), (1, 0.4, 0.2)) + air(rng, 0.07, path, 1)
        return mix((0, 0.5, swell(zip_, 0.7)), (0.06, 0.8, marimba(rng, pitch, 0.09)))

    return mix(
        *[
            (0.8 * (1 - 0.85**i), 0.87**i, leap(hz(n)))
            for i, n in enumerate(("A5", "D6", "C6", "E6", "G6"))
        ]
    )


def rune(rng: Rng) -> Signal:
    strokes = [
        (at, 1, swell(air(rng, span, path, 0.6) * wander(rng, span, 110) ** 2, 0.3))
        for at, span, path in (
            (0, 0.1, [1900, 3000]),
            (0.11, 0.08, [3200, 2100]),
            (0.2, 0.14, [1700, 2500, 3600]),
        )
    ]
    hum = flutter(choir(rng, 0.7, "D3 A3 D4", 450), [8], 0.35)
    return mix(
        *strokes,
        (0.32, 0.2, chime(rng, hz("A5"), 0.35)),
        (0.29, 0.5, swell(hum, 0.2)),
    )


def puddle(rng: Rng) -> Signal:
    # One plop, then a wash that thins as it spreads.
    wash = air(rng, 0.62, [600, 1300, 1800, 2100], 1) * wander(rng, 0.62, 20)
    return mix(
        (0, 0.8, bubble(170, 0.13)),
        (0, 0.7, puff(rng, 0.14, 800, 0.006)),
        (0.03, 0.6, contour(wash, [0.5, 1, 0.6, 0.3, 0.12, 0])),
        (0.06, 0.5, bubbles(rng, 0.2, 7, 260, 650)),
        (0.26, 0.2, bubbles(rng, 0.32, 7, 650, 1400)),
    )


SOUNDS: Sounds = {
    "shapes/book": (book, -24),
    "shapes/caster": (caster, -24),
    "shapes/nearby": (nearby, -22),
    "shapes/orb": (orb, -23),
    "shapes/lance": (lance, -23),
    "shapes/projectile": (projectile, -23),
    "shapes/beam": (beam, -23),
    "shapes/cone": (cone, -22),
    "shapes/explosion": (explosion, -12),
    "shapes/area": (area, -22),
    "shapes/wall": (wall, -21),
    "shapes/gravity-well": (gravity_well, -21),
    "shapes/chain": (chain, -23),
    "shapes/rune": (rune, -23),
    "shapes/puddle": (puddle, -22),
}
