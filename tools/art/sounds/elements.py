"""Elements are textures, so that one can lie over any shape's gesture."""

from dsp import Rng, Signal, Sounds, decay, flutter, mix, reverb, swell
from noises import air, arc, crackle, flame, puff, wander
from tones import chime, choir, phrase, sparkle


def fire(rng: Rng) -> Signal:
    return mix(
        (0, 1, flame(rng, 0.9, [200, 650, 350, 200], 0.12)),
        (0.05, 0.8, swell(crackle(rng, 0.9, [70, 20], 2000), 0.2)),
    )


def ice(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, phrase(rng, chime, "E7 A6 B6 E6", 0.04, 0.7)),
        (0, 0.6, decay(crackle(rng, 0.6, [400, 50], 4200))),
        (0, 0.3, swell(air(rng, 0.7, [3800, 2300], 0.35), 0.15)),
    )


def lightning(rng: Rng) -> Signal:
    thunder = puff(rng, 1, 130, 0.04) * wander(rng, 1, 12)
    return mix(
        (0, 0.8, puff(rng, 0.06, 2200, 0.0005)),
        (0, 1, arc(rng, 0.3, 55)),
        (0.09, 0.5, puff(rng, 0.08, 1400, 0.0005)),
        (0.05, 0.65, thunder),
    )


def arcane(rng: Rng) -> Signal:
    voices = flutter(choir(rng, 0.8, "D4 G4 C5 E5", 900), [15, 6], 0.6)
    return reverb(
        rng, mix((0, 1, swell(voices, 0.12)), (0.04, 0.3, sparkle(rng, 0.4, 5)))
    )


SOUNDS: Sounds = {
    "elements/fire": (fire, -22),
    "elements/ice": (ice, -24),
    "elements/lightning": (lightning, -21),
    "elements/arcane": (arcane, -23),
}
