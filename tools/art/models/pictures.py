"""Swatches that carry a drawing: rug, banner, pages, panes and the like."""

import math

import numpy as np

from .canvas import Array, blend, circle, coords, fill, noise, ramp, rune, shade, stroke
from .textures import cloth, mottled, worn

GOLD, INK, RED = "dcb35c", "45302a", "a83c34"


def rug(field: str, band: str) -> Array:
    u, v = coords(1024)
    r, turn = np.hypot(u - 0.5, v - 0.5), np.arctan2(u - 0.5, v - 0.5)
    image = fill(1024, field)
    for radius, code in ((0.425, band), (0.325, field), (0.14, band)):
        image = blend(image, code, ramp(r, radius + 0.001, radius))
    diamond = np.abs(turn / math.tau * 56 % 1 - 0.5) * 2 + np.abs(r - 0.456) / 0.02
    image = blend(image, "e2cda0", ramp(diamond, 0.9, 0.8) * ramp(diamond, 0.35, 0.45))
    for radius, width in (
        (0.486, 6),
        (0.425, 7),
        (0.412, 2),
        (0.338, 2),
        (0.325, 7),
        (0.14, 5),
    ):
        stroke(image, GOLD, circle(0.5, 0.5, radius, 120), width / 1000)
    stroke(image, GOLD, circle(0.5, 0.5, 0.325, 7, 2), 0.005)
    stroke(image, GOLD, circle(0.5, 0.5, 0.135, 7, 3), 0.003)
    for i, at in enumerate(circle(0.5, 0.5, 0.375, 35)[:-1]):
        rune(image, "e2cda0", at, 0.022, math.tau * i / 35, i)
    for x, y in circle(0.5, 0.5, 0.262, 7)[:-1]:
        stroke(image, "e2cda0", circle(x, y, 0.018), 0.004)
    return shade(image, 0.035 * noise(1024, 9, 9, 1))


def banner(field: str) -> Array:
    """A key among stars, squashed because the cloth is twice as tall as wide."""
    image = cloth(field, 256)
    bow = [(0.5 + a, 0.72 + b / 2) for a, b in circle(0, 0, 0.16)]
    stroke(image, GOLD, bow, 0.05)
    stroke(image, GOLD, [(0.5, 0.63), (0.5, 0.24)], 0.07)
    for left, right, y in ((0.42, 0.58, 0.58), (0.5, 0.68, 0.35), (0.5, 0.68, 0.28)):
        stroke(image, GOLD, [(left, y), (right, y)], 0.035)
    for x, y in ((0.5, 0.72), (0.26, 0.47), (0.74, 0.47)):
        star = [(x + a, y + b / 2) for a, b in circle(0, 0, 0.06, 5, 2)]
        stroke(image, "f0e0b0", star, 0.016)
    stroke(image, GOLD, [(0.08, 1), (0.08, 0.05), (0.92, 0.05), (0.92, 1)], 0.035)
    return image


def page(seed: int) -> Array:
    rng = np.random.default_rng(seed)
    u, v = coords(512)
    edge = np.maximum(np.abs(u - 0.5), np.abs(v - 0.5))
    image = shade(mottled("ecdcb2", 0.012, 512), -0.16 * ramp(edge, 0.36, 0.52))
    for row in range(15):
        y = 0.88 - row * 0.054
        if seed % 2 and 4 <= row <= 10:
            continue
        x = 0.29 if row < 2 else 0.16
        while x < 0.7:
            steps = min(int(rng.integers(7, 22)), int((0.78 - x) / 0.006))
            tall = rng.choice([0.008, 0.01, 0.006, 0.022], steps)
            word = [
                (
                    x + i * 0.006 + 0.007 * math.cos(i * 2.2),
                    y + tall[i] * math.sin(i * 2.2),
                )
                for i in range(steps)
            ]
            stroke(image, RED if rng.random() < 0.1 else INK, word, 0.0036)
            x += steps * 0.006 + 0.028
    rune(image, RED, (0.2, 0.86), 0.048, 0, seed)
    if seed % 2:
        for r, sides, skip in ((0.17, 40, 1), (0.145, 40, 1), (0.145, 7, 3)):
            stroke(
                image,
                "34487c",
                [(0.47 + a * 1.25, 0.5 + b) for a, b in circle(0, 0, r, sides, skip)],
                0.005,
            )
    # The margin holds a snail, stars and a vine, as a bored scribe's would.
    shell = [
        (0.875 + i * 0.0011 * math.cos(i / 2), 0.2 + i * 0.0009 * math.sin(i / 2))
        for i in range(36)
    ]
    stroke(image, INK, shell, 0.004)
    stroke(
        image,
        INK,
        [
            (0.94, 0.16),
            (0.83, 0.165),
            (0.815, 0.2),
            (0.8, 0.225),
            (0.815, 0.2),
            (0.825, 0.23),
        ],
        0.005,
    )
    for y in (0.82, 0.72):
        stroke(image, RED, circle(0.87 + (y - 0.77) / 3, y, 0.03, 5, 2), 0.004)
    vine = [(0.87 + 0.02 * math.sin(i / 2.5), 0.3 + i * 0.01) for i in range(34)]
    stroke(image, "4e7040", vine, 0.004)
    for i, (x, y) in enumerate(vine[3::5]):
        stroke(image, "4e7040", [(x, y), (x + 0.028 * (-1) ** i, y + 0.014)], 0.011)
    return image


def pane() -> Array:
    u, v = coords(256)
    a, b = u * 4 + v * 7, u * 4 - v * 7 + 7
    tone = np.random.default_rng(1).normal(0, 0.09, (12, 12))[
        a.astype(int), b.astype(int)
    ]
    image = shade(blend(fill(256, "7cb4ec"), "3c5cbc", ramp(v, 0, 1)), tone)
    for x, y in np.random.default_rng(2).random((36, 2)):
        stroke(image, "eef4ff", [(x, y), (x + 0.004, y)], 0.006)
    lead = np.maximum(np.abs(a % 1 - 0.5), np.abs(b % 1 - 0.5))
    return blend(image, "1a2238", ramp(lead, 0.43, 0.47))


def swirl() -> Array:
    """A mirror's glass, squashed because it is twice as tall as wide."""
    u, v = coords(256)
    x, y = u - 0.5, (v - 0.55) * 2
    r = np.hypot(x, y * 0.8)
    arms = np.sin(3 * np.arctan2(x, y) + 17 * r**0.6 + 0.55 * noise(256, 3, 6, 4))
    image = blend(fill(256, "3448b4"), "7c48cc", ramp(arms, -0.8, 0.6))
    image = blend(image, "a8b8ff", 0.55 * ramp(arms, 0.6, 1) * ramp(r, 0.9, 0.1))
    image = blend(image, "241c6c", 0.6 * ramp(r, 0.3, 0.95))
    image = blend(image, "dce4ff", ramp(r, 0.2, -0.04))
    for a, b in np.random.default_rng(6).random((28, 2)):
        stroke(image, "dce4ff", [(a, b), (a + 0.004, b)], 0.004)
    return image


def spine(code: str) -> Array:
    """The book's height runs along u, since boxes map u to their longest side."""
    image = mottled(code, 0.04, edge=0.25)
    for x in (0.16, 0.24, 0.84)[int(code, 16) % 2 :]:
        stroke(image, GOLD, [(x, 0), (x, 1)], 0.03)
    if int(code, 16) % 3:
        stroke(image, "dcc9a0", [(0.58, 0.5), (0.66, 0.5)], 0.2)
    return image


def target() -> Array:
    u, v = coords(128)
    r = np.hypot(u - 0.5, v - 0.5)
    return blend(cloth("eee0c0"), "c23a30", ramp(np.cos(r * math.tau * 5), -0.2, 0.2))


def globe() -> Array:
    u, v = coords(256)
    land = noise(256, 5, 3, 12) + 0.25 * noise(256, 22, 12, 13)
    image = blend(fill(256, "3f8490"), "6a5030", ramp(land, 0.25, 0.32))
    image = blend(image, "dcc488", ramp(land, 0.38, 0.45))
    lines = np.maximum(np.abs(u * 12 % 1 - 0.5), np.abs(v * 8 % 1 - 0.5))
    return shade(image, -0.18 * ramp(lines, 0.46, 0.5))


def cheese() -> Array:
    return blend(mottled("f4d470", 0.015), "c89a3c", ramp(noise(64, 8, 8, 3), 1.2, 1.5))


def quilt() -> Array:
    image = cloth("3c5290", 256)
    for i in range(25):
        x, y = i % 5 * 0.19 + 0.08 + i // 5 % 2 * 0.08, i // 5 * 0.19 + 0.12
        stroke(image, GOLD, circle(x, y, 0.028, 5, 2), 0.012)
    return image


def binding() -> Array:
    """Neutral grey, for the game to tint."""
    grey = worn(mottled("d0d0d0", 0.028, 256), 0.16).mean(axis=2)
    image = np.dstack([grey] * 3)
    for a in (0.13, 0.165):
        stroke(
            image,
            "989898",
            [(a, a), (a, 1 - a), (1 - a, 1 - a), (1 - a, a), (a, a)],
            0.008,
        )
    return image


def note() -> Array:
    image = worn(mottled("f2e4bc", 0.015, 128), -0.15)
    rng = np.random.default_rng(5)
    for row in range(7):
        y, tall = 0.8 - row * 0.085, rng.choice([0.008, 0.012, 0.024], 40)
        line = [
            (0.15 + i * 0.018, y + tall[i] * math.sin(i * 2.2))
            for i in range(rng.integers(26, 40))
        ]
        stroke(image, INK if row else RED, line, 0.011)
    return image


def vault() -> Array:
    """Painted plaster for one wedge of a ceiling, which is twice as long as wide."""
    image = mottled("4c5c94", 0.025, 256)
    for row in range(7):
        for column in range(4):
            x, y = 0.5 + (column - 1 - row % 2 / 2) * 0.26, 0.1 + row * 0.135
            star = [(x + a, y + b / 2) for a, b in circle(0, 0, 0.03, 5, 2)]
            stroke(image, GOLD, star, 0.011)
    return image


def star_chart() -> Array:
    image = mottled("283868", 0.02, 512)
    rng = np.random.default_rng(7)
    for radius, width in ((0.485, 0.012), (0.41, 0.005), (0.25, 0.003), (0.07, 0.004)):
        stroke(image, GOLD, circle(0.5, 0.5, radius, 72), width)
    spokes = zip(circle(0.5, 0.5, 0.41, 12), circle(0.5, 0.5, 0.485, 12))
    for spoke in spokes:
        stroke(image, GOLD, spoke, 0.004)
    for i, at in enumerate(circle(0.5, 0.5, 0.446, 24)[1::2]):
        rune(image, "e2cda0", at, 0.022, math.tau * (i + 0.5) / 12, i)
    for centre in circle(0.5, 0.5, 0.32, 9)[1:] + circle(0.5, 0.5, 0.16, 4)[1:]:
        stars = [(x, y) for x, y in centre + rng.uniform(-0.055, 0.055, (4, 2))]
        stroke(image, "7c94c8", stars, 0.003)
        for star in stars:
            stroke(image, "f4ecd0", [star, star], 0.012)
    return image


def cracked(image: Array) -> Array:
    rng = np.random.default_rng(3)
    for x in (0.08, 0.3, 0.5, 0.7, 0.92):
        path = [(x + rng.uniform(-0.05, 0.05), 0.85 - i * 0.085) for i in range(9)]
        stroke(image, "241c1c", path, 0.012)
        stroke(image, "241c1c", [path[4], (x + 0.09, 0.42), (x + 0.1, 0.3)], 0.008)
    return image


def glaze() -> Array:
    """An urn's bands, from foot to lip."""
    image = mottled("c47a48", 0.02, 128)
    stroke(image, "2f4070", [(0, 0.42), (1, 0.42)], 0.15)
    zigzag = [(0.025 + i * 0.95 / 20, 0.38 + i % 2 * 0.08) for i in range(21)]
    stroke(image, "f0e0b0", zigzag, 0.014)
    for y in (0.12, 0.33, 0.51, 0.78):
        stroke(image, GOLD, [(0, y), (1, y)], 0.02)
    return image


def stripes() -> Array:
    u, _ = coords(128)
    return blend(fill(128, "f0e0b0"), "c23a30", ramp(np.sin(u * 6 * np.pi), -0.1, 0.1))
