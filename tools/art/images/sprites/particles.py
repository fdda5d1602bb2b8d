"""Sprites of light, fire, debris and the simplest signs."""

import numpy as np

import motifs
from canvas import SWELL, TAPER, Canvas
from curves import arc, path, place, star
from fields import Field, bell, blur, grid, noise, smoothstep
from sprites.light import LARGE, SIZE, R, X, Y, glowing


def glow() -> Field:
    return (0.45 * bell(R, 0.2) + 0.6 * bell(R, 0.52)) * smoothstep(1, 0.6, R)


def spark() -> Field:
    rays = sum(
        bell(across, 1) * smoothstep(1.05, 0.15, np.abs(along))
        for along, across in (
            (X, Y / (0.02 + 0.13 * np.exp(-5 * np.abs(X)))),
            (Y, X / (0.02 + 0.13 * np.exp(-5 * np.abs(Y)))),
        )
    )
    return rays + 0.4 * bell(R, 0.38)


def flame() -> Field:
    c = Canvas.square(SIZE)
    c.fill(
        "M 53 6 C 56 28 74 40 73 64 C 72 94 28 94 27 66 C 26 54 33 48 33 36"
        " Q 39 42 40 48 C 38 30 50 24 53 6",
        0.62,
    )
    c.fill("M 53 36 C 54 52 65 58 64 70 C 62 88 38 88 37 71 C 37 58 50 52 53 36")
    return glowing(blur(c.mask(), 1.1) * (0.5 + 0.5 * smoothstep(-0.9, 0.1, Y)))


def smoke() -> Field:
    body = smoothstep(0.9, 0.25, R + 0.26 * noise(SIZE, 6, 3))
    return body * (0.68 + 0.36 * noise(SIZE, 6, 8))


def ring() -> Field:
    r = np.hypot(*grid(LARGE)) - 0.84
    wake = np.where(r < 0, np.exp(r * 8), bell(r, 0.06))
    return 0.85 * bell(r, 0.02) + 0.35 * wake


def sigil() -> Field:
    c, centre = Canvas.square(LARGE), (50, 50)
    for radius, width in ((44, 1.5), (31, 1.1), (12, 1)):
        c.line(arc(centre, radius), width)
    marks = (
        "M -3 -35 Q -3 -41 0 -38 Q 3 -35 3 -40",
        "M 0 -41 L 2.5 -37.5 0 -34 -2.5 -37.5 0 -41",
        "M -3 -35 Q -2 -42 2 -39 Q 3 -36 0 -36",
    )
    for step in range(12):
        c.line(place(path(marks[step % 3]), centre, step * 30), 1.2)
        c.line(place(path("M 0 -44 L 0 -39"), centre, step * 30 + 15), 1.2, TAPER)
    for turn in range(0, 360, 90):
        c.line(place(path("M 0 -31 Q 7 -7 31 0"), centre, turn), 1.2)
        c.fill(place(arc((0, -23), 2), centre, turn + 45))
    c.fill(star(centre, 7, 2, 4))
    return glowing(c.mask(), 0.9)


def orb() -> Field:
    swirl = (0.5 + 0.5 * np.sin(3 * np.arctan2(Y, X) + 9 * R)) ** 2
    body = (0.25 + 0.5 * swirl * smoothstep(0.05, 0.3, R)) * smoothstep(0.74, 0.6, R)
    rim = 0.7 * bell(R - 0.71, 0.04) + 0.3 * bell(R - 0.71, 0.16)
    return np.asarray(body + rim + 0.8 * bell(R, 0.24))


def shard() -> Field:
    c = Canvas.square(SIZE)
    c.fill("M 50 6 L 68 46 50 94 32 46", 0.6)
    c.fill("M 50 6 L 50 52 32 46")
    c.fill("M 50 52 L 68 46 50 94", 0.85)
    c.line("M 50 8 L 50 92", 3, SWELL)
    return glowing(c.mask(), 0.8)


def comet() -> Field:
    c = Canvas.square(SIZE)
    c.fill("M 42 24 L 60 25 66 35 76 43 73 62 62 68 55 77 35 73 31 62 23 53 29 35")
    stone = c.mask()
    c.fill("M 66 35 L 76 43 73 62 62 68 55 77 35 73 44 60 58 53", 0.72)
    for crack in (
        "M 66 35 L 58 53 44 60 35 73",
        "M 58 53 L 47 43 45 28",
        "M 47 43 L 29 49",
        "M 58 53 L 65 64",
    ):
        c.line(crack, 3, (1, 0.9, 0.4), 0.4)
    licks = np.sin(7 * np.arctan2(Y, X) + 6 * R) * 0.08
    fire = 0.62 * smoothstep(0.9, 0.42, R + licks + 0.16 * noise(SIZE, 8, 5))
    face = blur(c.mask(), 0.6) * (0.92 + 0.2 * noise(SIZE, 12, 2))
    return np.maximum(face, fire * (1 - stone))


def feather() -> Field:
    c = Canvas.square(SIZE)
    motifs.feather(c, 0.88)
    return glowing(c.mask())


def chevron() -> Field:
    c = Canvas.square(SIZE)
    c.fill("M 50 20 Q 64 46 86 74 Q 64 62 50 48 Q 36 62 14 74 Q 36 46 50 20")
    return glowing(c.mask(), 0.8)


def expand() -> Field:
    c = Canvas.square(SIZE)
    motifs.four_arrows(c, 33, False, 1.1)
    return glowing(c.mask())


def contract() -> Field:
    c = Canvas.square(SIZE)
    motifs.four_arrows(c, 8, True, 1.1)
    return glowing(c.mask())


def twin() -> Field:
    halves = []
    for x in (38, 62):
        c = Canvas.square(SIZE)
        motifs.diamond(c, (x, 50), 36)
        motifs.diamond(c, (x, 50), 28, 0.3)
        halves.append(c.mask())
    return glowing(np.minimum(halves[0] + halves[1], 1))


def cross() -> Field:
    c = Canvas.square(SIZE)
    motifs.four_leaves(c, 0.84)
    return glowing(blur(c.mask(), 0.7)) + 0.6 * bell(R, 0.3)


def leaf_page() -> Field:
    c = Canvas.square(SIZE)
    c.fill(
        "M 36 14 Q 56 24 80 20 C 64 40 82 62 66 86 Q 44 88 20 78 C 38 56 20 36 36 14",
        0.92,
    )
    for x, y, length in ((38, 31, 1), (37, 43, 1), (38, 55, 1), (36, 67, 0.65)):
        script = path("M 0 0 Q 4 -2 7 1 Q 10 4 14 2 Q 18 0 21 3 Q 24 5 28 3")
        c.line(script * (length, 1) + (x, y), 3, (0.6, 1, 1, 0.6), 0.15)
    return glowing(c.mask(), 0.45)


def halo() -> Field:
    c = Canvas.square(LARGE)
    band = arc((0, 0), 37, -90, 270) * (1, 0.36) + (50, 60)
    c.line(band, 4.5, (0.35, 0.7, 1, 0.7, 0.35))
    spike = path("M -6 0 Q -1 -6 0 -22 Q 1 -6 6 0")
    for turn in range(10, 370, 40):
        near = float(np.sin(np.radians(turn)))
        at = (50 + 37 * float(np.cos(np.radians(turn))), 60 + 13.3 * near)
        c.fill(place(spike * (0.5 + 0.5 * abs(near), 1), at, 0, 0.9 + 0.1 * near))
        c.disc((at[0], at[1] - 20 - 2.2 * near), 1.9 + 0.4 * near)
    return glowing(c.mask(), 0.9)


def chip() -> Field:
    c = Canvas.square(SIZE)
    c.fill("M 76 10 L 70 44 60 54 58 66 26 90 32 70 24 72 38 36 52 30", 0.65)
    c.fill("M 76 10 L 50 48 32 70 24 72 38 36 52 30")
    return c.mask()


def vortex() -> Field:
    x, y = grid(LARGE)
    r = np.hypot(x, y)
    angle = np.arctan2(y, x) - 5.5 * np.sqrt(r)
    arms: Field = 0.5 + 0.38 * np.cos(3 * angle) + 0.12 * np.cos(7 * angle + 4 * r)
    # The arms melt into a core, or they would alias where they meet.
    core = bell(r, 0.2)
    return (core + (1 - core) * (0.36 + 0.58 * arms)) * smoothstep(0.98, 0.62, r)


SPRITES = (
    glow, spark, flame, smoke, ring, sigil, orb, shard, comet,
    feather, chevron, expand, contract, twin, cross, leaf_page, halo, chip,
    vortex,
)  # fmt: skip
