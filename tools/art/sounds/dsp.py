"""Signals, envelopes, filters and mixing. Times are in seconds, pitches in hertz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
# For storing sounds with next to no treble: the game keeps every sound decoded.
HALF_RATE = RATE // 2

Signal = NDArray[np.float64]
Rng = np.random.Generator
# Values spaced evenly over a sound's length.
Curve = Sequence[float] | Signal
# When it starts, its gain, and what is played.
Layer = tuple[float, float, Signal]
# File name to recipe and loudness (see measure.loudness).
Sounds = dict[str, tuple[Callable[[Rng], Signal], float]]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hz(note: str) -> float:
    """Name naturals only: all is in D Dorian, so that spells agree with the music."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + 12 * int(note[1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def unit(x: Signal) -> Signal:
    return x / float(np.abs(x).max())


def stretch(curve: Curve, count: int) -> Signal:
    return np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(curve)), curve)


def glide(seconds: float, pitches: Curve) -> Signal:
    return np.exp(stretch(np.log(pitches), len(clock(seconds))))


def fade(x: Signal, rise: float, fall: float) -> Signal:
    t = np.arange(len(x)) / RATE
    ramp = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return np.asarray(x * np.sin(ramp * np.pi / 2) ** 2)


def contour(x: Signal, gains: Curve) -> Signal:
    return fade(x * stretch(gains, len(x)), 0.004, 0.02)


def swell(x: Signal, peak: float = 0.5) -> Signal:
    """Rise and fall smoothly, cresting at a share of the length."""
    seconds = len(x) / RATE
    return fade(x, seconds * peak, seconds * (1 - peak))


def decay(x: Signal, attack: float = 0.002) -> Signal:
    """Die away over the signal's whole length, as a struck thing does."""
    fall = np.exp(np.linspace(0, -5, len(x)))
    return unit(fade(x * fall, attack, len(x) / RATE / 4))


def flutter(x: Signal, rates: Curve, depth: float = 1) -> Signal:
    phase = 2 * np.pi * np.cumsum(stretch(rates, len(x))) / RATE
    return np.asarray(x * (1 - depth * (0.5 + 0.5 * np.cos(phase))))


def lowpass(x: Signal, cutoff: float, order: int = 2) -> Signal:
    sections = signal.butter(order, cutoff, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, x))


def highpass(x: Signal, cutoff: float) -> Signal:
    sections = signal.butter(2, cutoff, "high", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, x))


def convolve(x: Signal, response: Signal) -> Signal:
    return np.asarray(signal.fftconvolve(x, response))


def saturate(x: Signal, drive: float) -> Signal:
    """Add overtones, so that a low sound still carries on small speakers."""
    return unit(np.tanh(unit(x) * drive))


def replay(x: Signal, speeds: Curve) -> Signal:
    """Play at a changing speed, like a tape under a finger."""
    steps = stretch(speeds, int(len(x) / np.mean(speeds)))
    return np.interp(np.cumsum(steps), np.arange(len(x)), x)


def spread(rng: Rng, count: int) -> Signal:
    """Uneven times from 0 to 1, without the long gaps that pure chance leaves."""
    return (np.arange(count) + rng.uniform(0, 1.5, count)) / (count + 0.5)


def mix(*layers: Layer) -> Signal:
    out = np.zeros(max(round(at * RATE) + len(x) for at, _, x in layers))
    for at, gain, x in layers:
        start = round(at * RATE)
        out[start : start + len(x)] += gain * x
    return out


def wrap(x: Signal, seconds: float) -> Signal:
    """Fold what rings past the end onto the start, which makes a loop."""
    count = round(seconds * RATE)
    return np.asarray(np.pad(x, (0, -len(x) % count)).reshape(-1, count).sum(axis=0))


def reverb(rng: Rng, x: Signal, seconds: float = 0.7, wet: float = 0.3) -> Signal:
    """A stone room, in which the highs die first."""
    t = clock(seconds)
    air = rng.standard_normal(len(t))
    tail = lowpass(air, 1500) * np.exp(-6.9 * t / seconds)
    tail += 0.4 * lowpass(air, 6000) * np.exp(-13 * t / seconds)
    tail = fade(highpass(tail, 150), 0.02, 0.05)
    tail /= np.linalg.norm(tail) * 2.5
    return mix((0, 1, x), (0.012, wet, convolve(x, tail)))
