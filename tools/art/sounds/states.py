"""Effects that change their target's body, health or time."""

import numpy as np

from dsp import (
    Rng,
    Signal,
    Sounds,
    contour,
    decay,
    flutter,
    hz,
    mix,
    replay,
    reverb,
    saturate,
    swell,
)
from materials import ice, stone, wood
from noises import air, arc, bubbles, crackle, creak, flame, puff, rustle, whoosh
from tones import bell, chime, choir, harp, marimba, phrase, sing, sparkle, thump, tine


def fireball(rng: Rng) -> Signal:
    blast = mix(
        (0, 0.7, thump(0.4, 150, 58)),
        (0, 1, flame(rng, 1.1, [900, 500, 260, 170], 0.03)),
    )
    return mix(
        (0, 1, saturate(blast, 2)),
        (0.1, 0.4, swell(crackle(rng, 1.2, [90, 15], 1900), 0.2)),
    )


def grow(rng: Rng) -> Signal:
    # Big things sound low, so growing falls in pitch while it gains weight.
    return mix(
        (0, 0.4, creak(rng, 0.7, [140, 70, 40], 300)),
        (0, 0.8, swell(sing(rng, 0.85, [hz("D3"), hz("A2"), hz("D2")], 380), 0.7)),
        *[
            (0.2 * i, 0.4 + 0.2 * i, marimba(rng, hz(n), 0.3 + 0.1 * i))
            for i, n in enumerate(("D4", "A3", "F3", "D3"))
        ],
    )


def shrink(rng: Rng) -> Signal:
    notes = ("D5", "F5", "A5", "D6", "F6", "A6", "D7")
    return mix(
        (0, 0.3, swell(air(rng, 0.5, [600, 3000], 0.25), 0.2)),
        *[
            (0.55 * (1 - 0.78**i), 0.8**i, marimba(rng, hz(n), 0.25 * 0.85**i))
            for i, n in enumerate(notes)
        ],
    )


def duplicate(rng: Rng) -> Signal:
    stamp = mix(
        (0, 0.5, thump(0.05, 700, 300)), (0, 1, phrase(rng, harp, "G4 C5", 0.045, 0.3))
    )
    return mix((0, 1, stamp), (0.2, 0.9, stamp), (0.4, 0.3, stamp))


def heal(rng: Rng) -> Signal:
    chord = mix(
        (0, 1, phrase(rng, harp, "F4 A4 C5 F5", 0.07, 1.2)),
        (0.05, 0.45, swell(choir(rng, 1.1, "F3 C4 A4"), 0.35)),
    )
    return reverb(rng, chord, 0.8)


def clockwork(rng: Rng, gaps: Signal, sizes: Signal) -> Signal:
    """Tick and tock, which haste and slow-time bend opposite ways."""
    times = np.cumsum(gaps) - gaps[0]
    return mix(
        *[
            (t, 1, wood(rng, 0.4, s * (1 + 0.25 * (i % 2))))
            for i, (t, s) in enumerate(zip(times, sizes, strict=True))
        ]
    )


def haste(rng: Rng) -> Signal:
    ticking = clockwork(rng, np.geomspace(0.13, 0.03, 11), np.geomspace(0.42, 0.2, 11))
    return mix(
        (0, 0.7, ticking),
        (0.15, 0.5, whoosh(rng, 0.6, [600, 3000], 0.75)),
        (0.64, 0.4, tine(rng, hz("A6"), 0.3)),
    )


def slow_time(rng: Rng) -> Signal:
    ticking = clockwork(rng, np.geomspace(0.07, 0.42, 6), np.geomspace(0.35, 1.1, 6))
    sagging = replay(bell(rng, hz("D5"), 1), [1, 0.6, 0.45, 0.4])
    return reverb(rng, mix((0, 0.6, ticking), (0, 0.8, sagging)))


def rewind(rng: Rng) -> Signal:
    tape = replay(
        phrase(rng, harp, "D4 F4 A4 G4 C5 A4 D5", 0.15, 0.5)[::-1], [1, 1.4, 2.4]
    )
    return mix(
        (0, 1, tape), (0, 0.25, flutter(whoosh(rng, 0.9, [900, 2400], 0.6), [12, 32]))
    )


def poison(rng: Rng) -> Signal:
    # A tritone that sags.
    sour = sing(rng, 0.9, [hz("F3"), hz("E3")], 450) + sing(
        rng, 0.9, [hz("B3"), hz("A3")], 450
    )
    return mix(
        (0, 0.25, swell(flutter(sour, [6], 0.6), 0.3)),
        (0, 1, bubbles(rng, 0.7, 11, 150, 420)),
        (0, 0.1, whoosh(rng, 0.9, [3500, 2400])),
    )


def thorns(rng: Rng) -> Signal:
    spikes = [
        (at, 0.8, decay(air(rng, 0.07, [1600, 4000], 0.5), 0.006))
        for at in (0.1, 0.19, 0.25, 0.36, 0.41)
    ]
    return mix(
        (0, 0.4, creak(rng, 0.4, [40, 110], 700)),
        (0, 0.3, rustle(rng, 0.55, 2200)),
        *spikes,
        *[
            (at + 0.015, 0.5, harp(rng, hz(n), 0.12))
            for (at, _, _), n in zip(
                spikes, ("E5", "F5", "B5", "E5", "C6"), strict=True
            )
        ],
    )


def invincible(rng: Rng) -> Signal:
    horns = contour(
        choir(rng, 1, "D3 A3 D4 A4", 1000), [0.1, 1, 0.7, 0.6, 0.4, 0.15, 0]
    )
    return mix(
        (0, 0.8, chime(rng, hz("D5"), 1.2)),
        (0, 0.8, horns),
        (0, 0.5, thump(0.15, 200, 110)),
    )


def freeze(rng: Rng) -> Signal:
    # Frost creeps, then locks solid.
    return mix(
        (0, 0.8, swell(crackle(rng, 0.6, [60, 900], 3200), 0.85)),
        (0, 0.35, swell(air(rng, 0.6, [900, 2600], 0.25), 0.6)),
        (0.53, 0.8, ice(rng, 0.8)),
        (0.53, 0.3, chime(rng, hz("B6"), 0.55)),
    )


def soak(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, decay(air(rng, 0.55, [900, 2600, 2000], 1.3), 0.012)),
        (0, 0.6, bubbles(rng, 0.1, 4, 220, 400)),
        (0.03, 0.6, bubbles(rng, 0.3, 36, 600, 2400)),
        (0.38, 0.3, bubbles(rng, 0.42, 5, 900, 1700)),
    )


def shock(rng: Rng) -> Signal:
    jolts = [
        (at, gain, arc(rng, 0.13, pitch))
        for at, gain, pitch in (
            (0, 1, 85),
            (0.15, 0.8, 110),
            (0.27, 0.9, 75),
            (0.44, 0.4, 130),
        )
    ]
    return mix(*jolts, (0, 0.15, decay(sing(rng, 0.65, [hz("A2")], 700))))


def mend(rng: Rng) -> Signal:
    pieces = [
        (0.5 * t**0.7, 0.25 + 0.5 * t, wood(rng, 0.3, rng.uniform(0.25, 0.6))[::-1])
        for t in np.linspace(0, 0.8, 7)
    ]
    return mix(
        *pieces,
        (0.61, 0.9, wood(rng, 0.6, 0.8)),
        (0.63, 0.6, phrase(rng, tine, "G5 C6", 0.09, 0.6)),
    )


def glow(rng: Rng) -> Signal:
    # A rubbed glass: no attack at all.
    rim = choir(rng, 1.1, "A5 E6", 500)
    return mix(
        (0, 1, swell(rim, 0.3)),
        (0, 0.4, swell(choir(rng, 1, "A4", 400), 0.3)),
        (0.2, 0.15, sparkle(rng, 0.6, 4)),
        (0, 0.15, puff(rng, 0.3, 500, 0.05)),
    )


def conjure(rng: Rng) -> Signal:
    # The air is shoved aside just before the slab is there.
    slab = mix((0, 0.8, thump(0.35, 150, 58)), (0, 1, stone(rng, 0.9, 2.1)))
    return mix(
        (0, 0.3, whoosh(rng, 0.14, [2200, 500], 0.85)),
        (0.12, 1, saturate(slab, 2)),
        (0.12, 0.25, phrase(rng, harp, "D4 A4", 0, 0.45)),
        (0.23, 0.3, stone(rng, 0.3, 1.5)),
    )


def transmute(rng: Rng) -> Signal:
    # A flask simmers, and a leaden minor chord turns to a golden major one.
    lead = flutter(choir(rng, 0.45, "D4 F4 A4"), [9, 16], 0.6)
    gold = flutter(choir(rng, 0.6, "G4 B4 D5", 1400), [16, 22], 0.6)
    return mix(
        (0, 0.35, bubbles(rng, 0.3, 7, 450, 1100)),
        (0, 0.7, swell(lead)),
        (0.25, 0.8, swell(gold, 0.3)),
        (0.26, 0.6, phrase(rng, tine, "G5 D6 B5 G6 D6 B6", 0.05, 0.4)),
    )


SOUNDS: Sounds = {
    "effects/fireball": (fireball, -15),
    "effects/grow": (grow, -21),
    "effects/shrink": (shrink, -24),
    "effects/duplicate": (duplicate, -23),
    "effects/heal": (heal, -22),
    "effects/haste": (haste, -23),
    "effects/slow-time": (slow_time, -21),
    "effects/rewind": (rewind, -23),
    "effects/poison": (poison, -23),
    "effects/thorns": (thorns, -24),
    "effects/invincible": (invincible, -21),
    "effects/freeze": (freeze, -23),
    "effects/soak": (soak, -22),
    "effects/shock": (shock, -23),
    "effects/mend": (mend, -22),
    "effects/glow": (glow, -25),
    "effects/conjure": (conjure, -20),
    "effects/transmute": (transmute, -23),
}
