"""The wand. Its swing is under every cast, so it is plain and quiet."""

import numpy as np

from dsp import Rng, Signal, Sounds, contour, decay, flutter, hz, mix
from noises import air, bubble, crackle, puff, whoosh
from tones import phrase, sing, tine, twang


def swing(rng: Rng) -> Signal:
    # Crests just before the cast signal, at 0.25 s.
    return whoosh(rng, 0.36, [300, 550, 1400, 600], 0.58)


def charge(rng: Rng) -> Signal:
    # A charge is full at 1.5 s, which the chime marks.
    rise = flutter(sing(rng, 1.6, [hz("D3"), hz("A3"), hz("D4")], 700), [5, 20], 0.5)
    gains = np.append(np.linspace(0.1, 1, 15), 0)
    return mix(
        (0, 1, contour(rise, gains)),
        (0, 0.3, contour(air(rng, 1.6, [400, 2600]), gains**2)),
        (1.5, 0.6, phrase(rng, tine, "D5 A5", 0.01, 0.6)),
    )


def fizzle(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, puff(rng, 0.12, 900)),
        (0, 0.7, decay(crackle(rng, 0.6, [300, 20], 2600))),
        (0.02, 0.5, flutter(twang(0.55, [390, 150], 9, 0.04), [26, 9], 0.8)),
        (0.42, 0.2, bubble(330)),
    )


SOUNDS: Sounds = {
    "wand/swing": (swing, -28),
    "wand/charge": (charge, -23),
    "wand/fizzle": (fizzle, -26),
}
