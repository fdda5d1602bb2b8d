"""Encode Ogg Vorbis repeatably, and decode it with or without its end padding."""

import io
import struct

import numpy as np
import soundfile
from scipy import signal

import measure
from dsp import HALF_RATE, RATE, Signal
from ogg import GRANULE, SERIAL, STREAM, new_page, packets, pages, signed

# Less at the half rate, where as much would change some sounds' loudness.
COMPRESSION = {RATE: 0.8, HALF_RATE: 0.6}
# Samples in a short packet and in a long one, by rate, at this quality.
PACKET_SIZES = {RATE: (128, 1024), HALF_RATE: (256, 512)}
HEADER_PAGES = 2
PACKETS_PER_PAGE = 40
# Under the checked limit of 4 dB, since decoders differ a little.
SMOOTH_SEAM = 3


def encode(x: Signal, rate: int) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", rate, 1, format="OGG", compression_level=COMPRESSION[rate]
    ) as file:
        # libsndfile can overflow its stack on one long write.
        for start in range(0, len(x), RATE):
            file.write(x[start : start + RATE])
    stream = list(pages(buffer.getvalue()))
    for page in stream:
        # The serial number is random, and would change every file on every build.
        struct.pack_into("<I", page, SERIAL, STREAM)
    return b"".join(map(signed, stream))


def decode(data: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(data))[0])


def decode_padded(data: bytes) -> Signal:
    """Decode as Fyrox 1.0 does: it plays the last packet whole, past the stated end."""
    *stream, last = pages(data)
    (length,) = struct.unpack_from("<q", last, GRANULE)
    struct.pack_into("<q", last, GRANULE, length + 8192)
    return decode(b"".join([*stream, signed(last)]))


def encode_loop(x: Signal, rate: int) -> bytes:
    """Turn a loop by a few samples if need be, until its seam is smooth in the engine."""
    for shift in range(0, 1000, 5):
        data = cut_loop(np.roll(x, shift), rate)
        if measure.played_seam(decode(data), rate) < SMOOTH_SEAM:
            return data
    raise RuntimeError("the seam is never smooth; change the loop's start")


def cut_loop(x: Signal, rate: int) -> bytes:
    """Encode several turns of a loop, and cut one out from a packet to its repeat.

    Encoded alone, a loop ticks: coding noise differs at its two ends, and Fyrox plays the
    last packet's padding. Packets overlap, so opening and closing on the same one makes
    the seam like any other join between two packets.
    """
    short, long = PACKET_SIZES[rate]
    # Stretched by a few cents at most, so that packets can fall alike on each turn.
    count = round(len(x) / long) * long
    stream = list(pages(encode(np.tile(signal.resample(x, count), 4), rate)))
    audio = list(packets(stream[HEADER_PAGES:]))
    # Bit 1 marks a long packet. Bits 2 and 3 then give its neighbours' sizes.
    windows = [p[0] & 0b1110 if p[0] & 0b10 else 0 for p in audio]
    sizes = np.where(windows, long, short)
    ends = [0, *np.cumsum((sizes[:-1] + sizes[1:]) // 2).tolist()]
    ending_at = {end: i for i, end in enumerate(ends)}
    for first, start in enumerate(ends):
        last = ending_at.get(start + count)
        if start >= count and last and windows[first] == windows[last]:
            break
    else:
        raise RuntimeError("the packets never repeat; change the loop's length")
    turn = [*audio[first:last], audio[first]]
    out = stream[:HEADER_PAGES]
    for i in range(0, len(turn), PACKETS_PER_PAGE):
        stop = min(i + PACKETS_PER_PAGE, len(turn))
        granule = ends[first + stop - 1] - start
        out.append(new_page(turn[i:stop], len(out), granule, stop == len(turn)))
    return b"".join(out)
