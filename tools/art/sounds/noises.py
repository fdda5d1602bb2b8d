"""Unpitched voices: air, grit, fire, water and friction. Each peaks at about 1."""

import numpy as np
from scipy import signal

from dsp import (
    RATE,
    Curve,
    Rng,
    Signal,
    clock,
    convolve,
    decay,
    fade,
    glide,
    mix,
    saturate,
    spread,
    stretch,
    swell,
    unit,
)
from tones import modes, tone


def band(rng: Rng, seconds: float, centre: float, octaves: float = 1) -> Signal:
    """Steady noise. It is shaped as a spectrum, so it also loops."""
    count = len(clock(seconds))
    pitches = np.fft.rfftfreq(count, 1 / RATE) + 1e-3
    mask = np.exp(-((np.log2(pitches / centre) / octaves) ** 2))
    return unit(np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * mask, count))


def air(rng: Rng, seconds: float, centres: Curve, octaves: float = 0.8) -> Signal:
    """Noise whose band moves through the given centres."""
    count = len(clock(seconds))
    pitches, _, frames = signal.stft(rng.standard_normal(count), RATE, nperseg=1024)
    path = np.exp(stretch(np.log(centres), frames.shape[1]))
    mask = np.exp(-((np.log2((pitches[:, None] + 1e-3) / path) / octaves) ** 2))
    # A higher band is wider in hertz, and would otherwise be louder.
    return unit(signal.istft(frames * mask / np.sqrt(path), RATE)[1][:count])


def whoosh(rng: Rng, seconds: float, centres: Curve, peak: float = 0.4) -> Signal:
    return unit(swell(air(rng, seconds, centres), peak))


def puff(rng: Rng, seconds: float, centre: float, attack: float = 0.002) -> Signal:
    return decay(band(rng, seconds, centre, 1.2), attack)


def wander(rng: Rng, seconds: float, rate: float) -> Signal:
    """A random gain between 0 and 1 that changes about `rate` times a second."""
    return 0.5 + 0.5 * band(rng, seconds, rate, 1.2)


def ticks(rng: Rng, seconds: float, rates: Curve) -> Signal:
    """Random impulses. Most are faint and a few stand out, as in real crackle."""
    count = len(clock(seconds))
    hits = rng.random(count) < stretch(rates, count) / RATE
    return np.asarray(hits * rng.uniform(-1, 1, count) ** 3)


def crackle(rng: Rng, seconds: float, rates: Curve, centre: float) -> Signal:
    # Three sizes of grain, since one repeated grain sounds like a comb filter.
    grains = [puff(rng, 0.008 / k, centre * k, 0.0002) for k in (0.6, 1, 1.5)]
    return unit(mix(*[(0, 1, convolve(ticks(rng, seconds, rates), g)) for g in grains]))


def rustle(rng: Rng, seconds: float, centre: float, peak: float = 0.4) -> Signal:
    sheet = band(rng, seconds, centre, 1.3) * wander(rng, seconds, 25) ** 2
    creases = crackle(rng, seconds, [160], centre * 1.2)
    return unit(swell(mix((0, 1, sheet), (0, 0.45, creases)), peak))


def flame(rng: Rng, seconds: float, centres: Curve, peak: float = 0.2) -> Signal:
    roar = air(rng, seconds, centres, 1.5) * wander(rng, seconds, 22) ** 1.5
    return unit(swell(roar, peak))


def bubble(pitch: float, seconds: float = 0.09) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    return decay(tone(glide(seconds, [pitch, pitch * 1.25, pitch * 1.9])))


def bubbles(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    pitches = np.exp(rng.uniform(np.log(low), np.log(high), count))
    return unit(
        mix(
            *[
                (t * seconds, rng.uniform(0.2, 1), bubble(p, 2 / p**0.5))
                for t, p in zip(spread(rng, count), pitches, strict=True)
            ]
        )
    )


def creak(rng: Rng, seconds: float, rates: Curve, body: float) -> Signal:
    """Stick and slip: an uneven train of catches, each ringing the same body."""
    rate = glide(seconds, rates) * (0.85 + 0.3 * wander(rng, seconds, 18))
    catches = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    ring = modes(rng, body, (1, 1.6, 2.3, 3.4, 4.9), 0.045)
    return unit(swell(convolve(catches * wander(rng, seconds, 40), ring)))


def arc(rng: Rng, seconds: float, pitch: float) -> Signal:
    """A stuttering electric buzz: noise let through in pulses."""
    pulses = tone(pitch * (0.8 + 0.4 * wander(rng, seconds, 30))) ** 8
    buzz = (band(rng, seconds, 1900, 1.5) + 0.3 * (pulses - 0.6)) * pulses
    return fade(saturate(buzz * wander(rng, seconds, 28) ** 2, 3), 0.003, seconds / 2)
