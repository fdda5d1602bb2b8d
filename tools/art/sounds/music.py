"""The musical bed: twelve slow bars of harp and music box over a drone, in D Dorian."""

import numpy as np

from dsp import Layer, Rng, Signal, Sounds, clock, hz, mix, reverb, swell, unit, wrap
from noises import wander
from tones import Instrument, choir, harp, tine

# Harp, then music box, in six even steps a bar. A dot is a rest.
SCORE = (
    (". D3 A3 F4 . .", ". . . . A5 D6"),
    (". . . A3 . .", "E6 . . C6 . ."),
    (". F3 C4 A4 . .", "A5 . . . . ."),
    (". C3 G3 E4 . .", ". . . . G5 E5"),
    (". G3 D4 B4 . .", "D5 . . . . ."),
    (". . . D4 . G4", ". . . . . ."),
    (". D3 A3 E4 F4 .", ". . . . A5 D6"),
    (". A3 . E4 . .", "C6 . . A5 . G5"),
    (". G3 D4 . G4 .", "B5 . . . . ."),
    (". F3 C4 . . .", ". . . A5 G5 F5"),
    (". C3 G3 . C4 .", "E5 . . . . ."),
    (". D3 . A3 . .", "D5 . . . . ."),
)
# One soft voice for every two bars.
HUM = ("F4", "E4", "D4", "E4", "D4", "A3")
SECONDS = 45
BAR = SECONDS / len(SCORE)


def part(
    rng: Rng, line: int, voice: Instrument, gain: float, ring: float
) -> list[Layer]:
    steps = " ".join(bar[line] for bar in SCORE).split()
    # A player is never quite on the beat, nor even in touch.
    return [
        (
            i * BAR / 6 + rng.uniform(0, 0.03),
            gain * rng.uniform(0.65, 1),
            voice(rng, hz(note), ring),
        )
        for i, note in enumerate(steps)
        if note != "."
    ]


def drone(rng: Rng) -> Signal:
    t = clock(SECONDS)
    out = np.zeros(len(t))
    for note, gain in (("D2", 0.6), ("D3", 1), ("A3", 0.55), ("D4", 0.2), ("A4", 0.06)):
        # A whole number of cycles, so that the wave meets itself at the seam.
        pitch = round(hz(note) * SECONDS) / SECONDS
        wave = np.sin(2 * np.pi * (pitch * t + rng.random()))
        out += gain * wave * (0.3 + wander(rng, SECONDS, 0.12))
    return unit(out)


def music(rng: Rng) -> Signal:
    hum = [
        (2 * BAR * i, 0.07, swell(choir(rng, 2.4 * BAR, note, 350)))
        for i, note in enumerate(HUM)
    ]
    played = mix(*part(rng, 0, harp, 0.7, 4.5), *part(rng, 1, tine, 0.4, 3.2), *hum)
    return wrap(reverb(rng, played, 2.6, 0.6), SECONDS) + 0.16 * drone(rng)


SOUNDS: Sounds = {"loops/music": (music, -29)}
