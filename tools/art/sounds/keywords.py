"""Keywords are accents on a shape's sound: short, thin and quiet.

Any of them may play together, so they keep to D F G A C, in which no two notes clash.
"""

from dsp import (
    Rng,
    Signal,
    Sounds,
    decay,
    fade,
    flutter,
    glide,
    hz,
    mix,
    replay,
    swell,
)
from motion import whistle
from noises import bubble, crackle, puff
from tones import chime, harp, marimba, modes, phrase, sing, tine, tone, vibrato

# About 10 dB under the shapes.
LOUDNESS = -33


def sift(rng: Rng, kept: Signal) -> Signal:
    """Filters: one shake of a sieve, then the voice of what is left in it."""
    return mix(
        (0, 0.25, puff(rng, 0.05, 4200, 0.008)),
        (0, 0.5, marimba(rng, hz("A5"), 0.07)),
        (0.06, 1, kept),
    )


def spare_caster(rng: Rng) -> Signal:
    return sift(rng, swell(sing(rng, 0.16, [hz("D4")], 350), 0.25))


def only_creatures(rng: Rng) -> Signal:
    chirp = sing(rng, 0.14, [hz("G5"), hz("C6"), hz("C6"), hz("C6")], 1400)
    return sift(rng, swell(flutter(chirp, [28], 0.6), 0.4))


def only_wood(rng: Rng) -> Signal:
    return sift(rng, phrase(rng, marimba, "G4 G4", 0.06, 0.12))


def only_metal(rng: Rng) -> Signal:
    return sift(rng, chime(rng, hz("D6"), 0.21))


def only_burning(rng: Rng) -> Signal:
    embers = swell(crackle(rng, 0.17, [500, 200], 2400), 0.2)
    return sift(rng, mix((0, 1, embers), (0, 0.5, marimba(rng, hz("F5"), 0.16))))


def only_wet(rng: Rng) -> Signal:
    return sift(rng, mix((0, 1, bubble(hz("D5"))), (0.07, 0.6, bubble(hz("A5")))))


def lighter_than(rng: Rng) -> Signal:
    return sift(rng, phrase(rng, marimba, "D6 A6", 0.06, 0.12))


def heavier_than(rng: Rng) -> Signal:
    return sift(rng, phrase(rng, marimba, "A4 D4", 0.06, 0.14))


def except_(rng: Rng) -> Signal:
    # The sieve is turned over: its shake comes last.
    return mix(
        (0, 1, marimba(rng, hz("C6"), 0.08)),
        (0.07, 1, marimba(rng, hz("C5"), 0.1)),
        (0.14, 0.25, puff(rng, 0.05, 4200, 0.008)),
    )


def nearest(rng: Rng) -> Signal:
    return sift(rng, tine(rng, hz("F5"), 0.14))


def cock(rng: Rng, cue: Signal) -> Signal:
    """Triggers: a latch is set, then a music box hints at what will trip it."""
    latch = modes(rng, hz("D7"), (1, 1.5, 2), 0.025)
    return mix((0, 0.5, latch), (0.025, 0.8, latch), (0.05, 1, cue))


def on_command(rng: Rng) -> Signal:
    return cock(rng, phrase(rng, tine, "A5 D6", 0.07, 0.14))


def on_near(rng: Rng) -> Signal:
    # Footsteps come closer.
    steps = [(0.045 * i, 0.3 * 1.8**i, tine(rng, hz("G6"), 0.1)) for i in range(3)]
    return cock(rng, mix(*steps))


def on_bounce(rng: Rng) -> Signal:
    hops = [
        (0.2 * (1 - 0.6**i), 0.7**i, tine(rng, hz("F5"), 0.1 * 0.8**i))
        for i in range(4)
    ]
    return cock(rng, mix(*hops))


def trace(rng: Rng, notes: str) -> Signal:
    """Paths: a whistle draws the route. It holds each note, so that it stays in key."""
    pitches = [hz(note) for note in notes.split() for _ in range(3)]
    return fade(whistle(rng, 0.24, pitches), 0.04, 0.09)


def orbit(rng: Rng) -> Signal:
    return flutter(trace(rng, "A5 C6 A5 C6"), [12], 0.5)


def guided(rng: Rng) -> Signal:
    return trace(rng, "G5 F5 C6")


def still(rng: Rng) -> Signal:
    return trace(rng, "D5")


# Modifiers are harp strings, each handled as its keyword handles the spell.
def turn(rng: Rng) -> Signal:
    return phrase(rng, harp, "D5 C5 D5", 0.05, 0.15)


def tilt(rng: Rng) -> Signal:
    # The string is bent up a fourth.
    return replay(harp(rng, hz("G5"), 0.32), [1, 1, *[4 / 3] * 8])


def ring(rng: Rng) -> Signal:
    return phrase(rng, harp, "F5 A5 C6 A5 F5", 0.033, 0.12)


def sticky(rng: Rng) -> Signal:
    # The string clings to the finger, and peels off.
    peel = vibrato(glide(0.13, [hz("G4"), hz("A4"), hz("C5")]), 45, 0.04)
    return mix(
        (0, 1, harp(rng, hz("G4"), 0.08)),
        (0.04, 0.35, swell(tone(peel, (1, 0.4, 0.2)), 0.8)),
        (0.16, 0.6, decay(harp(rng, hz("C5"), 0.1))),
    )


def ward(rng: Rng) -> Signal:
    return phrase(rng, harp, "A4 D5 A5", 0.004, 0.26)


def every(rng: Rng) -> Signal:
    return phrase(rng, harp, "D5 D5 A5", 0.07, 0.12)


FILTERS = (
    spare_caster,
    only_creatures,
    only_wood,
    only_metal,
    only_burning,
    only_wet,
    lighter_than,
    heavier_than,
    except_,
    nearest,
)
TRIGGERS = (on_command, on_near, on_bounce)
PATHS = (orbit, guided, still)
MODIFIERS = (turn, tilt, ring, sticky, ward, every)
SOUNDS: Sounds = {
    f"keywords/{accent.__name__.rstrip('_').replace('_', '-')}": (accent, LOUDNESS)
    for accent in (*FILTERS, *TRIGGERS, *PATHS, *MODIFIERS)
}
