"""Pitched voices: struck bodies, strings, bells and breath. Each peaks at about 1."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from dsp import RATE, Curve, Rng, Signal, clock, decay, fade, glide, hz, mix, unit

# Partials above this add only sharpness, and cost bytes.
CEILING = 10000

Instrument = Callable[[Rng, float, float], Signal]


def tone(pitch: Signal, partials: Sequence[float] = (1,)) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    waves = [gain * np.sin(k * phase) for k, gain in enumerate(partials, 1)]
    return unit(np.sum(waves, axis=0))


def vibrato(pitch: Signal, rate: float, depth: float) -> Signal:
    return np.asarray(pitch * (1 + depth * tone(np.full(len(pitch), float(rate)))))


def modes(
    rng: Rng,
    pitch: float,
    ratios: Sequence[float],
    ring: float,
    tilt: float = 0.8,
    contact: float = 0.0006,
) -> Signal:
    """Modal synthesis. Higher modes die sooner, and `tilt` makes them quieter."""
    t = clock(ring)
    out = np.zeros(len(t))
    for below, ratio in pairwise((0, *ratios)):
        if pitch * ratio < CEILING:
            # The gain varies as it would with the place that is struck.
            gain = rng.uniform(0.7, 1) * rng.choice((-1, 1)) / ratio**tilt
            if ratio < below * 1.02:
                # A near twin shimmers. At full strength it would pulse like an alarm.
                gain *= 0.3
            fall = np.exp(-6 * t / ring * ratio**0.55)
            out += gain * fall * np.sin(2 * np.pi * pitch * ratio * t)
    return unit(fade(out, contact, ring / 4))


def harp(rng: Rng, pitch: float, ring: float) -> Signal:
    return modes(rng, pitch, [k + 2e-4 * k**3 for k in range(1, 11)], ring, 1.5, 0.003)


def tine(rng: Rng, pitch: float, ring: float) -> Signal:
    """A music box's tooth. The near pair beats slowly."""
    pair = modes(rng, pitch * 1.003, (1,), ring, contact=0.002)
    tooth = modes(rng, pitch, (1, 2, 4.1, 6.27), ring, 1.3, 0.001)
    return unit(tooth + 0.3 * pair)


def marimba(rng: Rng, pitch: float, ring: float) -> Signal:
    return modes(rng, pitch, (1, 3.93, 9.2), ring, 1, 0.0015)


def chime(rng: Rng, pitch: float, ring: float) -> Signal:
    return modes(rng, pitch, (1, 1.005, 2.32, 2.76, 4.25, 5.4), ring, 0.5)


def bell(rng: Rng, pitch: float, ring: float) -> Signal:
    """A founder's tuning: hum, prime, minor third, fifth and nominal."""
    ratios = (1, 2, 2.008, 2.38, 3, 4, 4.013, 5.03, 5.35, 6.02, 8.2, 10.9)
    return modes(rng, pitch / 2, ratios, ring, 0, 0.001)


def phrase(rng: Rng, voice: Instrument, notes: str, step: float, ring: float) -> Signal:
    played = [
        (i * step, rng.uniform(0.75, 1), voice(rng, hz(note), ring))
        for i, note in enumerate(notes.split())
    ]
    return unit(mix(*played))


def sparkle(rng: Rng, seconds: float, count: int) -> Signal:
    scale = [hz(note) for note in ("D6", "E6", "G6", "A6", "C7", "D7", "E7")]
    times = np.sort(rng.uniform(0, 1, count))
    glints = [
        (t * seconds, 1 - 0.8 * t, tine(rng, rng.choice(scale), 0.3)) for t in times
    ]
    return unit(mix(*glints))


def thump(seconds: float, start: float, end: float) -> Signal:
    pitch = end + (start - end) * np.exp(-6 * clock(seconds) / seconds)
    return decay(tone(pitch, (1, 0.35, 0.12)), 0.003)


def sing(rng: Rng, seconds: float, pitches: Curve, vowel: float = 600) -> Signal:
    """Three voices not quite in tune, with a formant at `vowel`."""
    pitch = glide(seconds, pitches)
    out = np.zeros(len(pitch))
    for detune in (0.994, 1, 1.007):
        voice = vibrato(pitch * detune, rng.uniform(4, 6), 0.004)
        phase = 2 * np.pi * np.cumsum(voice) / RATE
        for k in range(1, 11):
            gain = 0.5 / k**2 + np.exp(-((np.log2(k * pitch / vowel) / 0.8) ** 2)) / k
            out += gain * np.sin(k * phase + rng.uniform(0, 2 * np.pi))
    return unit(out)


def choir(rng: Rng, seconds: float, notes: str, vowel: float = 600) -> Signal:
    return unit(
        mix(*[(0, 1, sing(rng, seconds, [hz(n)], vowel)) for n in notes.split()])
    )


def twang(seconds: float, pitches: Curve, wobble: float, depth: float) -> Signal:
    """A slack string or spring, whose pitch swings as it dulls."""
    pitch = vibrato(glide(seconds, pitches), wobble, depth)
    bright = decay(tone(pitch, (0, 0.7, 0.6, 0.4, 0.3, 0.15, 0.1)))
    return decay(tone(pitch, (1, 0.3)) + bright, 0.004)
