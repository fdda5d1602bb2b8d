"""The Ogg container: pages, and the packets that they carry."""

import struct
import zlib
from collections.abc import Iterator

REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
LAST_PAGE = 4
# Every file's serial number.
STREAM = 1
# Offsets in an Ogg page's header.
GRANULE, SERIAL, CHECKSUM, SEGMENTS = 6, 14, 22, 26


def pages(data: bytes) -> Iterator[bytearray]:
    start = 0
    while start < len(data):
        table = start + SEGMENTS + 1
        body = table + data[start + SEGMENTS]
        end = body + sum(data[table:body])
        yield bytearray(data[start:end])
        start = end


def signed(page: bytearray) -> bytearray:
    """Renew a page's checksum: zlib's CRC, but mirrored and without its inversions."""
    struct.pack_into("<I", page, CHECKSUM, 0)
    crc = zlib.crc32(page.translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    page[CHECKSUM : CHECKSUM + 4] = crc.to_bytes(4, "big").translate(REVERSED_BITS)
    return page


def packets(stream: list[bytearray]) -> Iterator[bytes]:
    packet = b""
    for page in stream:
        start = SEGMENTS + 1 + page[SEGMENTS]
        for size in page[SEGMENTS + 1 : start]:
            packet += page[start : start + size]
            start += size
            if size < 255:
                yield packet
                packet = b""


def new_page(content: list[bytes], number: int, granule: int, last: bool) -> bytearray:
    table = bytes(n for p in content for n in [255] * (len(p) // 255) + [len(p) % 255])
    header = struct.pack(
        "<4sBBqIIIB",
        b"OggS",
        0,
        LAST_PAGE * last,
        granule,
        STREAM,
        number,
        0,
        len(table),
    )
    return signed(bytearray(header + table + b"".join(content)))
