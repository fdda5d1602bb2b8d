"""Breaking: one failure, then the pieces landing."""

from collections.abc import Callable

import materials
from dsp import (
    Rng,
    Signal,
    Sounds,
    contour,
    decay,
    flutter,
    mix,
    reverb,
    saturate,
    spread,
    unit,
)
from noises import air, crackle, creak, puff, rustle


def debris(
    rng: Rng, knock: Callable[[Rng, float, float], Signal], count: int, seconds: float
) -> Signal:
    """Small pieces of the same stuff, thinning out as they settle."""
    return unit(
        mix(
            *[
                (
                    t * seconds,
                    (1 - 0.85 * t) * rng.uniform(0.4, 1),
                    knock(rng, rng.uniform(0.1, 0.7), rng.uniform(0.3, 0.8)),
                )
                for t in spread(rng, count) ** 1.6
            ]
        )
    )


def wood(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, creak(rng, 0.07, [90, 220], 420)),
        (0.04, 0.7, materials.wood(rng, 1, 1.2)),
        (0.03, 0.7, decay(saturate(crackle(rng, 0.5, [700, 60], 1500), 3))),
        (0.16, 0.5, debris(rng, materials.wood, 8, 0.55)),
    )


def paper(rng: Rng) -> Signal:
    rip = contour(
        crackle(rng, 0.36, [250, 900, 1600], 2100), [0.5, 0.8, 0.4, 0.9, 1, 0]
    )
    return mix((0, 1, rip), (0.3, 0.35, flutter(rustle(rng, 0.45, 2600, 0.2), [18, 9])))


def glass(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, materials.glass(rng, 1)),
        (0, 0.7, puff(rng, 0.25, 3300)),
        (0.02, 0.8, debris(rng, materials.glass, 26, 0.7)),
    )


def metal(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, creak(rng, 0.14, [260, 120], 760)),
        (0.05, 1, materials.metal(rng, 1, 1.15)),
        (0.22, 0.55, debris(rng, materials.metal, 7, 0.6)),
    )


def stone(rng: Rng) -> Signal:
    rubble = mix(
        (0, 1, materials.stone(rng, 1, 1.3)),
        (0, 0.7, puff(rng, 0.8, 170)),
        (0.02, 0.5, decay(crackle(rng, 1, [500, 80], 1000))),
        (0.1, 0.55, debris(rng, materials.stone, 14, 0.7)),
    )
    return reverb(rng, rubble, 0.5)


def cloth(rng: Rng) -> Signal:
    # Threads part at an even, rising rate, where paper's fibres part at random.
    rip = flutter(air(rng, 0.42, [600, 900, 1500], 1.2), [45, 80, 140])
    return mix(
        (0, 1, contour(rip, [0.3, 0.9, 0.6, 1, 0.9, 0])),
        (0.38, 0.5, materials.cloth(rng, 0.4)),
    )


def ice(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, materials.ice(rng, 0.7, 0.8)),
        (0.06, 1, materials.ice(rng, 1, 1.4)),
        (0.06, 0.8, decay(crackle(rng, 0.7, [900, 100], 2800))),
        (0.18, 0.4, debris(rng, materials.ice, 12, 0.55)),
    )


SOUNDS: Sounds = {
    "breaks/wood": (wood, -18),
    "breaks/paper": (paper, -23),
    "breaks/glass": (glass, -19),
    "breaks/metal": (metal, -18),
    "breaks/stone": (stone, -17),
    "breaks/cloth": (cloth, -23),
    "breaks/ice": (ice, -19),
}
