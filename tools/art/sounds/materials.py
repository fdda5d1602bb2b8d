"""How each material sounds when knocked. Force brightens a knock and wakes more modes."""

from functools import partial

from dsp import Rng, Signal, Sounds, decay, lowpass, mix, saturate, unit
from noises import crackle, puff, rustle
from tones import modes, thump

PLANK = (1, 1.47, 2.09, 2.76, 3.6, 4.7, 5.4, 7.1, 8.9)
GOBLET = (1, 1.006, 2.32, 2.34, 3.1, 4.25, 5.6)
POT = (1, 1.012, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15, 5.4, 6.8, 8.3, 10.4)
BLOCK = (1, 1.23, 1.52, 1.88, 2.41, 2.9, 3.63, 4.5)
SLAB = (1, 1.34, 1.93, 2.71, 3.44, 4.6)


def struck(
    rng: Rng, force: float, body: Signal, contact: float, weight: float
) -> Signal:
    """Add the noise of contact, and the thud of the thing's mass."""
    return unit(
        mix(
            (0, 1, body),
            (0, 0.15 + 0.45 * force, puff(rng, 0.03, contact * (0.5 + force), 0.0005)),
            (0, weight * (0.3 + force), thump(0.08 + 0.1 * force, 150, 80)),
        )
    )


def wood(rng: Rng, force: float, size: float = 1) -> Signal:
    pitch = (270 - 70 * force) / size
    body = modes(rng, pitch, PLANK, 0.16 + 0.14 * force, 1.2 - force)
    return struck(rng, force, body, 1300, 0.3 * size**2)


def paper(rng: Rng, force: float) -> Signal:
    slap = puff(rng, 0.06 + 0.05 * force, 750)
    leaves = rustle(rng, 0.12 + 0.15 * force, 2600, 0.1)
    return struck(rng, force, mix((0, 1, slap), (0.01, 0.35, leaves)), 1800, 0.15)


def glass(rng: Rng, force: float, size: float = 1) -> Signal:
    pitch = (1560 - 250 * force) / size
    body = modes(rng, pitch, GOBLET, (0.35 + 0.45 * force) * size, 0.9 - 0.9 * force)
    return struck(rng, force * 0.4, body, 3500, 0.12 * size**2)


def metal(rng: Rng, force: float, size: float = 1) -> Signal:
    pitch = (430 - 110 * force) / size
    body = modes(rng, pitch, POT, (0.5 + 0.8 * force) * size, 0.8 - 0.8 * force)
    return struck(rng, force * 0.6, body, 2400, 0.25 * size**2)


def stone(rng: Rng, force: float, size: float = 1) -> Signal:
    body = modes(rng, (720 - 200 * force) / size, BLOCK, 0.08, 0.8 - 0.6 * force)
    # So short a knock is all peak, and needs rounding off to reach its loudness.
    body = saturate(body, 1 + 2 * force)
    grit = decay(crackle(rng, 0.15 + 0.25 * force, [400, 40], 2200))
    return struck(
        rng, force, mix((0, 1, body), (0.008, 0.35, grit)), 1500, 0.3 * size**2
    )


def cloth(rng: Rng, force: float) -> Signal:
    return unit(
        mix(
            (0, 1, puff(rng, 0.16 + 0.12 * force, 220, 0.014)),
            (0, 0.5 * force, thump(0.16, 120, 70)),
            (0, 0.1 + 0.1 * force, lowpass(rustle(rng, 0.2, 1300, 0.2), 3000)),
        )
    )


def ice(rng: Rng, force: float, size: float = 1) -> Signal:
    body = modes(rng, (1150 - 250 * force) / size, SLAB, 0.13, 0.8 - 0.6 * force)
    # High notes outrun low ones in ice, so a knock arrives as a falling chirp.
    chirp = thump(0.1 + 0.12 * force, 2600 / size, 520 / size)
    frost = decay(crackle(rng, 0.1 + 0.25 * force, [300, 40], 4200))
    return struck(
        rng,
        force,
        mix((0, 1, body), (0, 0.08, chirp), (0, 0.3, frost)),
        2600,
        0.2 * size**2,
    )


# Bright, ringing materials seem louder than they measure, so they are set lower.
LEVELS = (
    (wood, 0),
    (paper, -3),
    (glass, -2),
    (metal, 0),
    (stone, 0),
    (cloth, -4),
    (ice, -2),
)
SOUNDS: Sounds = {
    f"impacts/{knock.__name__}-{name}": (partial(knock, force=force), level + trim)
    for knock, trim in LEVELS
    for name, force, level in (("soft", 0.15, -29), ("hard", 1.0, -20))
}
