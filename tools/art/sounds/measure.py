"""Measurements of a signal, in decibels. Levels are relative to full scale."""

import numpy as np
from scipy import linalg, signal

from dsp import RATE, Signal, highpass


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


def offset(x: Signal) -> float:
    return decibels(x.mean())


def seam(x: Signal) -> float:
    """How far the join of a loop stands out from the 90 ms around it.

    A linear predictor removes what the sound was doing anyway. Its error shows a step or
    a kink, even one smaller than the usual change from sample to sample.
    """
    half, order = 2048, 24
    joined = np.concatenate([x[-half:], x[:half]])
    tapered = joined * np.hanning(len(joined))
    lags = signal.correlate(tapered, tapered)[len(joined) - 1 :][: order + 1]
    # A floor 50 dB down stands for hearing, which misses what lies far under a sound.
    lags[0] = lags[0] * (1 + 1e-5) + 1e-12
    weights = linalg.solve_toeplitz(lags[:-1], lags[1:])
    error = np.abs(signal.lfilter(np.append(1, -weights), 1, joined))
    usual = np.percentile(error[order:], 99)
    return peak(error[half - 4 : half + 8]) - decibels(usual)
