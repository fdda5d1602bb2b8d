"""Measurements of a signal, in decibels. Levels are relative to full scale."""

import numpy as np
from scipy import linalg, signal

from dsp import HALF_RATE, RATE, Signal, highpass


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(abs(amplitude), 1e-9)))


def peak(x: Signal) -> float:
    return decibels(np.abs(x).max())


def loudness(x: Signal) -> float:
    """The loudest 200 ms, weighted roughly as the ear is: less bass, more presence."""
    heard = highpass(x, 90)
    heard += 0.5 * highpass(heard, 1500)
    window = RATE // 5
    energy = np.cumsum(np.pad(heard, window) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def played(x: Signal, rate: int) -> Signal:
    """Bring a signal to RATE as the engine does, by linear interpolation."""
    places = np.arange(0, len(x), rate / RATE)
    return np.asarray(np.interp(places, np.arange(len(x)), x))


def halving_error(x: Signal) -> float:
    """What storing at HALF_RATE spoils, relative to the whole signal.

    The treble is lost, and the engine's interpolation mirrors the rest above it.
    """
    power = np.abs(np.fft.rfft(x)) ** 2
    pitches = np.fft.rfftfreq(len(x), 1 / RATE)
    kept = pitches[pitches <= 10_000]
    spoilt = np.ones(len(power))
    spoilt[: len(kept)] = (kept / (HALF_RATE - kept)) ** 4
    return decibels(np.sqrt((power * spoilt).sum() / power.sum()))


def offset(x: Signal) -> float:
    return decibels(x.mean())


def seam(x: Signal, rate: int) -> float:
    """How far the join of a loop stands out from the 90 ms around it.

    A linear predictor removes what the sound was doing anyway. Its error shows a step or
    a kink, even one smaller than the usual change from sample to sample.
    """
    half, order = 2048 * rate // RATE, 24
    joined = np.concatenate([x[-half:], x[:half]])
    tapered = joined * np.hanning(len(joined))
    lags = signal.correlate(tapered, tapered)[len(joined) - 1 :][: order + 1]
    # A floor 50 dB down stands for hearing, which misses what lies far under a sound.
    lags[0] = lags[0] * (1 + 1e-5) + 1e-12
    weights = linalg.solve_toeplitz(lags[:-1], lags[1:])
    error = np.abs(signal.lfilter(np.append(1, -weights), 1, joined))
    usual = np.percentile(error[order:], 99)
    return peak(error[half - 4 : half + 8]) - decibels(usual)


def played_seam(x: Signal, rate: int) -> float:
    """The seam at its worst: Fyrox 1.0 skips the last sample of a loop that it upsamples."""
    whole = seam(x, rate)
    return whole if rate == RATE else max(whole, seam(x[:-1], rate))
