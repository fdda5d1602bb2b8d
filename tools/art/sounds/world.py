"""The tower's fittings, and the tunes that mark progress: the rarer, the longer."""

from dsp import Rng, Signal, Sounds, contour, decay, glide, hz, mix, reverb, swell
from materials import cloth, metal, stone, wood
from noises import air, bubbles, crackle, creak, flame, puff, rustle, wander
from tones import (
    bell,
    chime,
    choir,
    harp,
    modes,
    phrase,
    sing,
    sparkle,
    thump,
    tine,
    tone,
    twang,
    vibrato,
)


def ignite(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, rustle(rng, 0.1, 2700, 0.2)),
        (0.05, 1, flame(rng, 0.55, [160, 450, 700], 0.3)),
        (0.2, 0.2, decay(crackle(rng, 0.5, [60], 2200))),
    )


def quench(rng: Rng) -> Signal:
    return mix(
        (0, 1, decay(air(rng, 0.95, [4200, 3200, 2400], 0.8), 0.03)),
        (0, 0.5, puff(rng, 0.14, 300, 0.01)),
        (0.02, 0.2, bubbles(rng, 0.35, 10, 700, 1800)),
    )


def toll(rng: Rng) -> Signal:
    return reverb(
        rng, mix((0, 1, bell(rng, hz("D5"), 5)), (0, 0.2, puff(rng, 0.02, 2200)))
    )


def gate(rng: Rng) -> Signal:
    links = [
        (
            0.08 + 0.1 * i + rng.uniform(0, 0.02),
            rng.uniform(0.2, 0.4),
            metal(rng, 0.3, rng.uniform(0.35, 0.5)),
        )
        for i in range(10)
    ]
    grind = air(rng, 1.2, [170, 260], 1.3) * wander(rng, 1.2, 30)
    return mix(
        (0, 0.5, metal(rng, 0.3, 0.9)),
        (0, 0.7, swell(grind)),
        *links,
        (1.15, 0.7, metal(rng, 0.4, 1.4)),
    )


def door(rng: Rng) -> Signal:
    swing = mix(
        (0, 0.5, metal(rng, 0.5, 0.35)),
        (0.06, 0.6, wood(rng, 0.5)),
        (0.15, 0.7, creak(rng, 1.05, [35, 90, 170, 130, 210, 60], 330)),
        (1.15, 0.8, wood(rng, 0.5, 1.7)),
    )
    return reverb(rng, swing)


def seal(rng: Rng) -> Signal:
    opened = mix(
        (0, 0.6, stone(rng, 0.7, 1.2)),
        (0.08, 0.7, phrase(rng, bell, "G4 D5", 0.3, 1.9)),
        (0.1, 0.4, swell(choir(rng, 1.9, "G3 D4 B4"), 0.4)),
    )
    return reverb(rng, opened, 1.2)


def discovery(rng: Rng) -> Signal:
    return reverb(
        rng,
        mix(
            (0, 1, phrase(rng, tine, "D5 G5 A5 D6", 0.1, 1.1)),
            (0.3, 0.4, harp(rng, hz("D4"), 1)),
        ),
        1,
    )


def glyph(rng: Rng) -> Signal:
    taught = mix(
        (0, 0.8, phrase(rng, harp, "D3 A3 D4 E4 F4 A4 B4 D5", 0.06, 1.2)),
        (0.6, 0.7, phrase(rng, tine, "E5 B5 A5", 0.2, 1.2)),
        (0.3, 0.25, swell(choir(rng, 1.7, "D4 A4"))),
    )
    return reverb(rng, taught, 1.2)


def hurt(rng: Rng) -> Signal:
    oof = swell(sing(rng, 0.2, [175, 150, 105], 480), 0.15)
    return mix(
        (0, 1, thump(0.18, 170, 75)),
        (0, 0.7, cloth(rng, 1)),
        (0.015, 0.8, oof),
        (0, 0.4, puff(rng, 0.06, 1100)),
    )


def death(rng: Rng) -> Signal:
    # A music box runs down: rueful, since dying is part of the fun.
    tune = ((0.2, "A5"), (0.4, "F5"), (0.65, "E5"), (0.97, "C5"))
    fall = mix(
        (0, 0.8, thump(0.4, 130, 52)),
        (0, 0.6, cloth(rng, 1)),
        *[(at, 0.45, tine(rng, hz(n) * (1 - 0.02 * at), 0.9)) for at, n in tune],
        (1.4, 0.7, bell(rng, hz("D4"), 1.8)),
    )
    return reverb(rng, fall, 1.2)


def ending(rng: Rng) -> Signal:
    # The music's opening tune, led at last to a major chord.
    chords = (
        ("D3 A3 D4 F4", "D4 A4"),
        ("F3 C4 F4 A4", "F4 C5"),
        ("C3 G3 E4 G4", "E4 G4"),
    )
    finale = mix(
        *[
            (0.9 * i, 0.6, phrase(rng, harp, low, 0.09, 1.8))
            for i, (low, _) in enumerate(chords)
        ],
        *[
            (0.9 * i, 0.2, swell(choir(rng, 1.5, high)))
            for i, (_, high) in enumerate(chords)
        ],
        (0, 0.5, phrase(rng, tine, "A5 D6 E6 C6 E6 A5", 0.45, 1.4)),
        (2.7, 0.9, phrase(rng, harp, "G2 D3 G3 B3 D4 G4 B4 D5", 0.06, 3)),
        (2.7, 0.5, contour(choir(rng, 3, "G3 D4 B4"), [0, 1, 0.9, 0.6, 0.3, 0.1, 0])),
        (2.7, 0.5, phrase(rng, tine, "B5 D6 G6", 0.22, 2.4)),
        (3.3, 0.12, sparkle(rng, 1.6, 12)),
    )
    return reverb(rng, finale, 1.8, 0.5)


def click(rng: Rng) -> Signal:
    return mix(
        (0, 1, modes(rng, 680, (1, 1.7, 2.6, 3.9), 0.06)),
        (0, 0.3, puff(rng, 0.015, 2000)),
        (0, 0.4, thump(0.05, 300, 190)),
    )


def passage(rng: Rng) -> Signal:
    path = [hz(n) for n in ("A3", "D4", "D5", "A5")]
    whoop = tone(glide(0.22, path), (1, 0.3, 0.1)) + air(rng, 0.22, path)
    return mix((0, 1, swell(whoop, 0.6)), (0.11, 0.15, swell(whoop, 0.6)))


def unpin(rng: Rng) -> Signal:
    # The pin's own note, going slack.
    return mix(
        (0, 0.4, metal(rng, 0.3, 0.22)),
        (0, 0.3, puff(rng, 0.02, 2200)),
        (0.01, 1, twang(0.5, [hz(n) for n in ("A4", "E4", "D4", "D4")], 17, 0.06)),
    )


def warded(rng: Rng) -> Signal:
    # The shield rings, and the spell whines away.
    path = [2900, 1700, 1200]
    ricochet = tone(vibrato(glide(0.32, path), 38, 0.025)) + air(rng, 0.32, path, 0.3)
    return mix(
        (0, 0.5, puff(rng, 0.03, 2600)),
        (0, 0.4, thump(0.08, 330, 180)),
        (0, 1, phrase(rng, chime, "D5 A5", 0, 0.45)),
        (0.02, 0.3, swell(ricochet, 0.12)),
    )


SOUNDS: Sounds = {
    "world/ignite": (ignite, -24),
    "world/quench": (quench, -26),
    "world/bell": (toll, -17),
    "world/gate": (gate, -21),
    "world/door": (door, -21),
    "world/seal": (seal, -18),
    "world/discovery": (discovery, -21),
    "world/glyph": (glyph, -19),
    "world/hurt": (hurt, -20),
    "world/death": (death, -19),
    "world/ending": (ending, -17),
    "world/click": (click, -32),
    "world/passage": (passage, -24),
    "world/unpin": (unpin, -24),
    "world/warded": (warded, -23),
}
