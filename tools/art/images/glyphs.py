"""The ten glyphs, as one atlas of shader data and as icons."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from canvas import EVEN, SWELL, TAPER, Canvas, Pressure, Shape, as_points
from curves import arc, resample
from fields import Field, blur, border_fade, to_image, white

Stroke = tuple[Shape, Pressure]

# The shader finds a glyph by its place in GLYPHS, counted from the atlas's top left.
COLUMNS, ROWS = 5, 2
CELL = 128

NIB = 10.5
FULL: Pressure = (0.45, 1, 1, 0.95, 0.4)
BARB: Pressure = (1.25, 0.65, 0.08)

# Strokes in writing order, on a square of 100 units whose ink stays within 11 to 89.
GLYPHS: dict[str, list[Stroke]] = {
    "ember": [
        ("M 50 13 C 58 34 26 42 26 64 C 26 77 37 84 50 84", (0.15, 0.8, 1, 1, 0.6)),
        (
            "M 55 25 C 62 34 62 42 60 49 Q 68 46 71 38 C 82 62 74 82 50 84",
            (0.2, 0.7, 0.7, 1, 0.5),
        ),
        ("M 49 53 C 42 62 46 68 53 72", (0.2, 1.2, 0.9)),
    ],
    "tide": [
        ("M 14 58 C 34 60 32 21 58 21 C 74 21 78 36 68 41", (0.2, 0.9, 1, 1, 0.4)),
        ("M 66 35 C 50 30 46 58 68 60 Q 80 61 86 53", (0.3, 0.9, 1, 0.8, 0.2)),
        ("M 15 77 C 26 64 32 82 42 78 C 56 68 58 74 68 78 Q 78 82 85 72", FULL),
    ],
    "gale": [
        ("M 16 40 C 28 32 40 41 52 36 C 66 30 58 12 45 21", SWELL),
        ("M 13 57 C 34 46 54 60 74 53 C 90 47 84 29 72 37", SWELL),
        ("M 23 72 C 34 64 46 68 56 70 C 70 74 62 90 51 83", SWELL),
    ],
    "root": [
        (
            "M 50 35 C 44 14 60 16 70 14 C 70 28 60 32 50 35 C 44 54 56 62 50 74 Q 47 81 50 87",
            (0.4, 0.55, 0.55, 1.1, 0.8, 0.15),
        ),
        ("M 48 45 C 38 52 30 40 23 50 Q 19 59 13 59", TAPER),
        ("M 49 46 C 60 42 62 54 72 51 Q 82 50 87 62", TAPER),
        (
            "M 24 84 C 36 78 28 66 50 60 C 68 62 62 78 77 84",
            (0.1, 0.65, 0.85, 0.65, 0.1),
        ),
    ],
    "moon": [
        ("M 42 15 C 90 16 98 84 46 84 Q 26 84 16 68", (0.15, 0.9, 1.1, 0.9, 0.15)),
        ("M 42 15 C 74 38 56 80 16 68", (0.15, 0.7, 0.8, 0.6, 0.15)),
        ("M 13 45 C 22 35 30 51 43 40", (0.15, 0.7, 0.7, 0.15)),
    ],
    "eye": [
        ("M 13 55 C 32 26 62 24 87 54", (0.2, 1, 1.1, 1, 0.25)),
        ("M 13 55 C 36 80 66 78 87 54", (0.2, 0.7, 0.8, 0.7, 0.2)),
        ("M 46 47 L 54 58", (1.4, 1.4)),
        ("M 26 26 C 42 12 62 14 78 27", (0.1, 0.6, 0.7, 0.5, 0.1)),
    ],
    "thorn": [
        ("M 28 83 C 52 66 38 38 68 13", (0.9, 1.15, 1, 0.7, 0.1)),
        ("M 41 68 Q 60 74 74 61", BARB),
        ("M 45 52 Q 26 46 21 29", BARB),
        ("M 51 37 Q 68 43 82 32", BARB),
    ],
    "key": [
        ("M 42 42 C 26 54 10 36 21 23 C 34 9 56 26 42 42", (0.7, 0.9, 0.7, 0.9, 0.7)),
        ("M 42 42 L 82 77", (0.8, 0.9, 0.8)),
        ("M 64 63 L 52 76", EVEN),
        ("M 76 73 L 65 84", EVEN),
    ],
    "coil": [
        (arc((51, 50), 3, -90, 450, 27), (0.8, 0.7, 0.8, 0.9, 0.9)),
        ("M 51 77 C 10 78 4 24 44 16 Q 66 12 80 27", (0.9, 1, 0.9, 0.7, 0.1)),
    ],
    "crown": [
        ("M 26 66 Q 24 48 16 33 Q 30 52 38 50 Q 47 44 50 30", (0.9, 0.6, 0.8, 0.6)),
        ("M 50 30 Q 55 48 63 50 Q 72 50 84 33 Q 76 50 74 66", (0.6, 0.8, 0.6, 0.9)),
        ("M 20 80 C 38 70 62 72 80 77", (0.7, 1.15, 1.15, 0.7)),
        ("M 48 17 L 52 22", (0.85, 0.85)),
    ],
}


def _ink(strokes: list[Stroke], size: int) -> Field:
    canvas = Canvas.square(size)
    for shape, pressure in strokes:
        canvas.nib(shape, NIB, pressure, edge=0.36)
    return canvas.mask()


def _timing(strokes: list[Stroke], size: int) -> Field:
    """When the pen passes nearest to each pixel, from 0 to 1."""
    traces = [resample(as_points(shape), 0.4) * size / 100 for shape, _ in strokes]
    y, x = np.mgrid[:size, :size] + 0.5
    timing, best = np.zeros((size, size)), np.full((size, size), np.inf)
    written = 0
    for stroke, trace in zip(strokes, traces, strict=True):
        away = np.hypot(x[..., None] - trace[:, 0], y[..., None] - trace[:, 1])
        # A stroke keeps what it inks, or a later crossing would leave a gap in it.
        gap = np.where(_ink([stroke], size) > 0.5, 0, away.min(axis=2))
        timing = np.where(gap < best, written + away.argmin(axis=2), timing)
        best = np.minimum(best, gap)
        written += len(trace)
    return timing / (written - 1)


def _cell(strokes: list[Stroke]) -> Image.Image:
    """Ink, pen timing and a halo, in R, G and B."""
    ink = _ink(strokes, CELL)
    halo = (blur(ink, 3.5) * 0.5 + blur(ink, 9)) * border_fade(CELL, 0.26)
    return to_image(ink, _timing(strokes, CELL), halo / halo.max())


def images() -> Iterator[tuple[str, Image.Image]]:
    atlas = Image.new("RGB", (COLUMNS * CELL, ROWS * CELL))
    for index, (name, strokes) in enumerate(GLYPHS.items()):
        row, column = divmod(index, COLUMNS)
        atlas.paste(_cell(strokes), (column * CELL, row * CELL))
        yield f"ui/glyphs/{name}", white(_ink(strokes, 96))
    yield "glyphs/atlas", atlas
