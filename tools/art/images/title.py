"""The word "Marginalia" in raised gold, with an illuminated initial."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from canvas import Canvas
from curves import path, place, star
from fields import Field, blur, colour, mix, smoothstep, to_image
from vines import vine

WIDTH, HEIGHT = 1024, 300
BASELINE = 196

# Each letter's advance and strokes. The baseline is at 0 and the x-height at -84.
_MINIM = "M 3 -70 L 15 -80 Q 21 -75 21 -66 L 21 -16 Q 21 -8 28 -4 L 40 -14"
LETTERS: dict[str, tuple[int, tuple[str, ...]]] = {
    "a": (85, (
        "M 13 -62 Q 22 -76 38 -81 Q 59 -76 59 -58 L 59 -16 Q 59 -8 66 -4 L 78 -14",
        "M 57 -51 C 30 -44 11 -38 12 -21 Q 14 -8 29 -4 L 57 -21",
    )),
    "r": (74, (_MINIM, "M 23 -59 Q 36 -76 48 -81 Q 55 -71 66 -71")),
    "g": (88, (
        "M 42 -81 C 18 -72 12 -58 12 -40 Q 13 -12 33 -5 L 62 -23",
        "M 42 -81 Q 54 -73 66 -73 L 77 -81",
        "M 64 -72 L 64 4 C 64 30 50 40 38 42 Q 22 40 11 28",
    )),
    "i": (48, (_MINIM, "M 16 -112 L 24 -102")),
    "n": (95, (
        "M 3 -70 L 15 -80 Q 21 -75 21 -66 L 21 -14 L 25 -4",
        "M 23 -59 Q 38 -76 52 -81 Q 69 -75 69 -58 L 69 -16 Q 69 -8 76 -4 L 88 -14",
    )),
    "l": (49, ("M 42 -140 Q 21 -136 21 -108 L 21 -16 Q 21 -8 28 -4 L 41 -14",)),
}  # fmt: skip


def _lettering() -> Field:
    c = Canvas(WIDTH, HEIGHT)
    for stroke in (
        "M 62 206 Q 80 222 94 204 Q 100 194 100 170 L 100 86 Q 98 68 84 72 L 68 84",
        "M 102 84 C 124 110 142 146 156 186",
        "M 216 74 L 216 184 Q 216 204 228 210 L 246 196",
    ):
        c.nib(stroke, 27, edge=0.2)
    # The rising diagonal is a hairline, as a scribe would turn the pen for it.
    c.nib("M 161 182 C 174 140 190 104 212 77", 15, edge=0.3)
    x = 292
    for letter in "arginalia":
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            c.nib(place(path(stroke), (x, BASELINE)), 20, edge=0.2)
        x += advance
    return c.mask()


def _ivy() -> Field:
    c = Canvas(WIDTH, HEIGHT)
    vine(c, "M 270 52 C 320 20 350 78 410 62 C 460 46 490 34 540 50", 4, 20, "lTlLt")
    vine(c, "M 270 238 C 310 268 346 226 390 240 Q 410 248 424 246", 4, 19, "Lt")
    vine(c, "M 546 244 C 600 218 640 264 700 248 C 760 228 790 264 850 250 Q 900 234 940 240",
         4, 19, "lTLtlTl")  # fmt: skip
    for at, size in (((612, 52), 9), ((700, 66), 6), ((944, 72), 9)):
        c.fill(star(at, size, size / 3, 4))
    return c.mask()


def _plaque() -> tuple[Field, Field, Field]:
    """The initial's ground, its frame and the filigree between them."""
    outline = "M 56 36 L 256 36 Q 256 52 272 52 L 272 236 Q 256 236 256 252"
    outline += " L 56 252 Q 56 236 40 236 L 40 52 Q 56 52 56 36"
    ground, frame, filigree = (Canvas(WIDTH, HEIGHT) for _ in range(3))
    ground.fill(outline)
    frame.line(outline, 5.5)
    for at in ((38, 34), (38, 254)):
        frame.fill(star(at, 13, 4.5, 4))
    vine(filigree, "M 156 132 C 150 110 164 90 156 66", 2.2, 15, "Lt.")
    vine(filigree, "M 156 226 C 140 240 124 232 126 208", 2.2, 14, "")
    vine(filigree, "M 156 226 C 172 240 188 232 186 200", 2.2, 14, "")
    vine(filigree, "M 64 188 C 72 166 56 150 66 120", 2.2, 13, "Lt")
    vine(filigree, "M 250 176 C 242 150 256 120 248 88", 2.2, 12, "tLt")
    filigree.fill(star((156, 216), 8, 3, 4))
    return ground.mask(), frame.mask(), filigree.mask()


def _spread(mask: Field) -> Field:
    return smoothstep(0.03, 0.16, blur(mask, 2.2))


def _gold(mask: Field) -> Field:
    """Gold leaf over raised gesso, lit from the upper left."""
    down = np.linspace(0, 1, HEIGHT)[:, None] * np.ones(WIDTH)
    leaf = mix(colour("#FBDD85"), colour("#D3922F"), smoothstep(0.2, 0.8, down))
    slope_y, slope_x = np.gradient(blur(mask, 1.8))
    light = np.asarray(slope_x * 0.6 + slope_y * 0.8) * 4.5
    leaf = mix(leaf, colour("#FFF8D8"), np.clip(light, 0, 1))
    return mix(leaf, colour("#7E4514"), np.clip(-light, 0, 1))


def images() -> Iterator[tuple[str, Image.Image]]:
    letters, ivy = _lettering(), _ivy()
    ground, frame, filigree = _plaque()
    dark = colour("#21110A")
    trim = np.maximum(ivy, frame)
    body = _spread(np.maximum.reduce([letters, trim, ground]))
    rgb = mix(dark, colour("#27245C"), ground)
    rgb = mix(rgb, colour("#B98F4A"), filigree * 0.85)
    for mask in (trim, letters):
        rgb = mix(mix(rgb, dark, _spread(mask)), _gold(mask), mask)
    shadow = np.roll(blur(body, 6), (5, 2), axis=(0, 1)) * 0.65
    yield "ui/title", to_image(rgb, body + (1 - body) * shadow)


def emblem() -> Image.Image:
    """The illuminated initial alone, as the program's icon."""
    return next(images())[1].crop((26, 16, 282, 272))


def home_screen_icon() -> Image.Image:
    """A phone would fill what is transparent with black or white."""
    night = Image.new("RGBA", emblem().size, "#14111f")
    return Image.alpha_composite(night, emblem()).convert("RGB").quantize(128)
