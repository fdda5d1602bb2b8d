"""Ambience. Every layer is periodic or wrapped, so there is no crossfade to hear."""

import numpy as np

from dsp import Rng, Signal, Sounds, mix, reverb, wrap
from noises import band, bubbles, crackle, wander


def room(rng: Rng) -> Signal:
    # No events: anything that stood out would give the repeat away.
    seconds = 7
    return mix(
        (0, 1, band(rng, seconds, 110, 1.1)),
        (0, 0.4, band(rng, seconds, 330, 1.2) * wander(rng, seconds, 0.3)),
        (0, 0.04, band(rng, seconds, 1400, 1.5)),
    )


def wind(rng: Rng) -> Signal:
    seconds = 9
    gust = wander(rng, seconds, 0.22)
    # Each gap in the stonework whistles at its own strength of wind.
    whistles = [
        (0, 0.5, band(rng, seconds, pitch, 0.07) * np.exp(-(((gust - at) / 0.17) ** 2)))
        for pitch, at in ((390, 0.3), (490, 0.5), (590, 0.7), (740, 0.9))
    ]
    return mix(
        (0, 0.5, band(rng, seconds, 200, 1.2) * (0.5 + 0.5 * gust)),
        (0, 0.7, band(rng, seconds, 700, 1.3) * (0.15 + gust**2)),
        *whistles,
    )


def fire(rng: Rng) -> Signal:
    seconds = 6.5
    hearth = mix(
        (0, 0.25, band(rng, seconds, 160, 1.4) * wander(rng, seconds, 6)),
        (0, 0.025, band(rng, seconds, 2200, 1.3) * wander(rng, seconds, 2)),
        (0, 0.4, crackle(rng, seconds, [18], 2500)),
        (0, 0.6, crackle(rng, seconds, [1.5], 1300)),
    )
    return wrap(hearth, seconds)


def bubbling(rng: Rng) -> Signal:
    seconds = 6.5
    pot = mix(
        (0, 1, bubbles(rng, seconds, 36, 140, 380)),
        (0, 0.4, bubbles(rng, seconds, 110, 380, 1100)),
        (0, 0.15, band(rng, seconds, 200, 1.3) * wander(rng, seconds, 7)),
        (0, 0.02, band(rng, seconds, 2000, 1.2)),
    )
    return wrap(reverb(rng, pot, 0.3), seconds)


SOUNDS: Sounds = {
    "loops/room": (room, -42),
    "loops/wind": (wind, -33),
    "loops/fire": (fire, -33),
    "loops/bubbling": (bubbling, -31),
}
