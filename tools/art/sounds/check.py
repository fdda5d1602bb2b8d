"""Decode every sound and exit 1 on a fault. Run as `python tools/art/sounds/check.py`."""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile

import measure
import vorbis
from dsp import HALF_RATE, RATE

DATA = Path(__file__).resolve().parents[3] / "data" / "sounds"
BUDGET = 1_244_000
# Each reading's unit, lowest and highest allowed value, and the fault outside them.
LIMITS = {
    "peak": ("dBFS", -np.inf, -1, "clipping"),
    "loudness": ("dBFS", -50, np.inf, "near silence"),
    "offset": ("dBFS", -np.inf, -60, "DC offset"),
    "start": ("dBFS", -np.inf, -54, "click at the start"),
    "end": ("dBFS", -np.inf, -54, "click at the end"),
    "seam": ("dB", -np.inf, 4, "discontinuity at the seam"),
    "padding": ("samples", 0, 0, "loop does not end on a packet"),
}
EDGE = 8


def readings(file: Path) -> dict[str, float]:
    info = soundfile.info(file)
    rate = info.samplerate
    if (info.subtype, info.channels) != ("VORBIS", 1) or rate not in (RATE, HALF_RATE):
        raise ValueError(f"not mono Vorbis at {RATE} or {HALF_RATE} Hz")
    data = file.read_bytes()
    x, padded = vorbis.decode(data), vorbis.decode_padded(data)
    if len(x) == 0:
        raise ValueError("no samples")
    found = {
        "peak": measure.peak(padded),
        "loudness": measure.loudness(measure.played(x, rate)),
        "offset": measure.offset(x),
    }
    if file.parent.name == "loops":
        return found | {
            "seam": measure.played_seam(x, rate),
            "padding": len(padded) - len(x),
        }
    end = max(measure.peak(x[-EDGE:]), measure.peak(padded[-EDGE:]))
    return found | {"start": measure.peak(x[:EDGE]), "end": end}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DATA)
    folder = parser.parse_args().folder
    files = sorted(folder.rglob("*.ogg"))
    faults = [] if files else [f"{folder}: no .ogg files"]
    seen: dict[str, list[float]] = {}
    for file in files:
        try:
            found = readings(file)
        except (soundfile.SoundFileError, ValueError, IndexError) as error:
            faults.append(f"{file}: unusable: {error}")
            continue
        for name, value in found.items():
            seen.setdefault(name, []).append(value)
            unit, low, high, fault = LIMITS[name]
            if not low <= value <= high:
                faults.append(f"{file}: {fault} ({name} {value:.1f} {unit})")
    size = sum(file.stat().st_size for file in files)
    if size >= BUDGET:
        faults.append(f"{folder}: {size} bytes is over the budget of {BUDGET}")
    print(f"{len(files)} sounds, {size // 1000} KB")
    for name, values in seen.items():
        print(f"{name:>9}: {min(values):.1f} to {max(values):.1f} {LIMITS[name][0]}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
