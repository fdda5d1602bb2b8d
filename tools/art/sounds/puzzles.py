"""The puzzles' gongs, the toad, and the tunes for winning, failing and finding a note."""

from functools import partial

import numpy as np

from dsp import (
    RATE,
    Curve,
    Rng,
    Signal,
    Sounds,
    contour,
    convolve,
    decay,
    fade,
    glide,
    hz,
    lowpass,
    mix,
    reverb,
    saturate,
    stretch,
    swell,
    unit,
)
from noises import band, bubble, bubbles, puff, rustle, wander
from tones import chime, harp, modes, phrase, thump, tine, tone, vibrato


def gong(note: str, rng: Rng) -> Signal:
    # The clashing modes stay under the note itself, so that four gongs make a tune.
    pitch = hz(note)
    hum = decay(tone(glide(1.25, [pitch * 0.99, *[pitch] * 9]), (1, 0.45, 0.2)))
    plate = modes(rng, pitch, (1.52, 2.01, 2.47, 2.92, 3.56, 4.18, 5.4), 1.25, 0)
    shimmer = modes(rng, pitch, (4.03, 4.71, 5.93, 6.02, 7.3, 8.6), 1.25, 0, 0.06)
    return mix(
        (0, 1, hum),
        (0, 0.9, plate),
        (0, 0.35, shimmer),
        (0, 0.2, puff(rng, 0.025, 1800)),
    )


def throat(rng: Rng, seconds: float, rates: Curve, body: float) -> Signal:
    """A toad's voice: a train of pulses, each ringing the same sac."""
    rate = glide(seconds, rates) * (0.96 + 0.08 * wander(rng, seconds, 20))
    pulses = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    sac = modes(rng, body, (1, 1.9, 3.1, 4.6), 0.04, 0.5)
    return saturate(convolve(contour(pulses, [0.3, 1, 1, 0.8, 0.2]), sac), 1.8)


def croak(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, throat(rng, 0.14, [42, 52], 230)),
        (0.2, 1, throat(rng, 0.45, [48, 58, 46, 30], 195)),
    )


def croak_cross(rng: Rng) -> Signal:
    # Two splutters, then a protest that rises like a question.
    return mix(
        (0, 0.8, throat(rng, 0.07, [70, 85], 260)),
        (0.12, 0.8, throat(rng, 0.07, [75, 90], 275)),
        (0.26, 1, throat(rng, 0.3, [60, 80, 105, 150], 300)),
        (0.54, 0.15, puff(rng, 0.14, 900, 0.02)),
    )


def hop(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, thump(0.11, 190, 95)),
        (0, 0.3, puff(rng, 0.06, 800, 0.004)),
        (0.012, 1, bubble(290, 0.1)),
        (0.04, 0.12, bubbles(rng, 0.08, 3, 700, 1300)),
    )


def horn(pitch: Signal, mute: Curve) -> Signal:
    """Brass, which brightens as `mute` opens from 0 to 1."""
    bright = tone(pitch, [1 / k**0.7 for k in range(1, 11)])
    dull = lowpass(bright, float(pitch.mean()) * 1.5)
    opening = stretch(mute, len(pitch))
    return unit(fade(dull * (1 - opening) + bright * opening, 0.015, 0.05))


def won(rng: Rng) -> Signal:
    def toot(note: str, seconds: float) -> Signal:
        pitch = vibrato(glide(seconds, [hz(note)]), 5.5, 0.003)
        return contour(horn(pitch, [0.8, 0.6, 0.3]), [1, 0.8, 0.7, 0.3])

    fanfare = mix(
        *[(0.11 * i, 0.9, toot(n, 0.11)) for i, n in enumerate(("D4", "G4", "B4"))],
        (0.33, 1, toot("D5", 0.19)),
        (0.55, 0.9, toot("B4", 0.11)),
        *[(0.66, g, toot(n, 0.6)) for g, n in ((0.8, "G5"), (0.4, "D5"), (0.4, "B4"))],
        (0.66, 0.6, harp(rng, hz("G3"), 0.8)),
        (0.7, 0.3, phrase(rng, tine, "D6 G6", 0.09, 0.7)),
    )
    return reverb(rng, fanfare)


def spoilt(rng: Rng) -> Signal:
    # A muted trombone's "wah, waah", sagging at the end.
    first = horn(glide(0.3, [hz("F3")]), [0, 0.9, 0.6, 0])
    sag = glide(0.7, [hz("D3") * k for k in (1, 1, 1, 0.98, 0.92)])
    second = horn(vibrato(sag, 6.5, 0.018), [0, 1, 0.7, 0.4, 0.2, 0])
    sigh = mix(
        (0, 1, first),
        (0.35, 1, contour(second, [1, 1, 0.8, 0.3])),
        (0.35, 0.03, swell(band(rng, 0.7, 900), 0.2)),
    )
    return reverb(rng, sigh, 0.5)


def scrap(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, rustle(rng, 0.18, 2000, 0.3)),
        (0.13, 1, rustle(rng, 0.27, 2700)),
        (0.3, 0.3, phrase(rng, chime, "A5 D6", 0.09, 0.6)),
    )


SOUNDS: Sounds = {
    # G major, the chord that the ending comes to.
    **{
        f"world/gong-{i}": (partial(gong, note), -20)
        for i, note in enumerate(("G4", "B4", "D5", "G5"), 1)
    },
    "world/croak": (croak, -23),
    "world/croak-cross": (croak_cross, -21),
    "world/hop": (hop, -28),
    "world/won": (won, -19),
    "world/spoilt": (spoilt, -21),
    "world/scrap": (scrap, -25),
}
