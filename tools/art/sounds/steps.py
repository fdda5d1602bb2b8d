"""Soft boots on floorboards."""

from functools import partial

from dsp import Rng, Signal, Sounds, mix
from materials import PLANK, cloth
from noises import creak, puff, rustle, whoosh
from tones import modes, thump


def footfall(rng: Rng, board: float) -> Signal:
    return mix(
        (0, 1, modes(rng, board, PLANK, 0.17, 0.25, 0.002)),
        (0, 0.25, thump(0.09, 120, 75)),
        (0, 0.35, puff(rng, 0.06, 1000)),
    )


def step(rng: Rng, board: float, toe: float, groan: float) -> Signal:
    return mix(
        (0, 1, footfall(rng, board)),
        (toe, 0.4, footfall(rng, board * 1.3)),
        (toe / 2, 0.05, rustle(rng, 0.13, 1700)),
        (toe, groan, creak(rng, 0.15, [70, 110], 480)),
    )


def land(rng: Rng) -> Signal:
    return mix(
        (0, 1, footfall(rng, 105)),
        (0.028, 0.8, footfall(rng, 135)),
        (0, 0.45, thump(0.25, 120, 58)),
        (0.04, 0.5, cloth(rng, 0.6)),
        (0.1, 0.1, creak(rng, 0.22, [90, 50], 360)),
    )


def jump(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, footfall(rng, 175)),
        (0.01, 0.6, whoosh(rng, 0.28, [300, 1000])),
        (0.03, 0.15, rustle(rng, 0.22, 1600)),
    )


SOUNDS: Sounds = {
    # Only one step creaks, and faintly, or walking would nag.
    "steps/wood-1": (partial(step, board=138, toe=0.07, groan=0), -32),
    "steps/wood-2": (partial(step, board=162, toe=0.055, groan=0), -32),
    "steps/wood-3": (partial(step, board=122, toe=0.085, groan=0.09), -32),
    "steps/land": (land, -26),
    "steps/jump": (jump, -31),
}
