"""Bring a raw sound to its level and its rate, and give a one-shot clean ends."""

import numpy as np
from scipy import signal

import measure
from dsp import HALF_RATE, RATE, Signal, fade, highpass, lowpass

# Vorbis overshoots, so this leaves room under the checked limit of -1 dBFS.
CEILING = -3
# A tail this far under the peak is lost in the room tone, and costs bytes.
TAIL = -48
# Silence ahead of the attack, for the codec's pre-echo to fade into.
LEAD = round(0.006 * RATE)
# Added to that, it fills one short packet at HALF_RATE.
EXTRA_LEAD = 513 - LEAD
# A halving error under this is well below the codec's own noise.
UNHEARD = -40


def warm(x: Signal) -> Signal:
    return lowpass(highpass(x, 35), 9000, 4)


def level(x: Signal, loudness: float) -> Signal:
    gain = min(loudness - measure.loudness(x), CEILING - measure.peak(x))
    return np.asarray(x * 10 ** (gain / 20))


def one_shot(x: Signal, loudness: float) -> Signal:
    x = warm(np.pad(x, (0, RATE // 10)))
    audible = np.flatnonzero(np.abs(x) > np.abs(x).max() * 10 ** (TAIL / 20))
    x = fade(x[audible[0] : audible[-1] + RATE // 50], 0.0005, 0.04)
    return level(np.pad(x, LEAD), loudness)


def loop(x: Signal, loudness: float) -> Signal:
    # The filters run in on the loop's own end, so that they are settled at the seam.
    return level(warm(np.concatenate([x[-RATE:], x]))[RATE:], loudness)


def stored(x: Signal, looped: bool) -> tuple[Signal, int]:
    """The samples to encode, and their rate."""
    if measure.halving_error(x) >= UNHEARD:
        return x, RATE
    if not looped:
        # Short packets last four times as long at this rate, and so does pre-echo.
        return signal.resample_poly(np.pad(x, (EXTRA_LEAD, 0)), 1, 2), HALF_RATE
    # An odd count has no half, so it is stretched by one sample.
    even = signal.resample(x, len(x) + 1) if len(x) % 2 else x
    return signal.resample_poly(even, 1, 2, padtype="wrap"), HALF_RATE
