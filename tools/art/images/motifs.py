"""Figures that both sprites and icons use, on a square of 100 units."""

import numpy as np

from canvas import CENTRE, SWELL, TAPER, Canvas, Shape, as_points
from curves import Point, Points, arc, mirrored, path, place, resample, star


def arrow(canvas: Canvas, tip: Point, turn: float, scale: float) -> None:
    """An arrow 30 units long, pointing up before the turn."""
    outline = path("M 0 0 Q 5 10 13 18 L 4 15 5 30 -5 30 -4 15 -13 18 Q -5 10 0 0")
    canvas.fill(place(outline, tip, turn, scale))


def four_arrows(canvas: Canvas, reach: float, inward: bool, scale: float) -> None:
    """Diagonal arrows whose tips are `reach` from the centre along each axis."""
    for x, y, turn in ((1, -1, 45), (1, 1, 135), (-1, 1, 225), (-1, -1, 315)):
        arrow(canvas, (50 + x * reach, 50 + y * reach), turn + 180 * inward, scale)


def diamond(canvas: Canvas, at: Point, scale: float, ink: float = 1) -> None:
    canvas.fill(place(path("M 0 -1 L 0.72 0 0 1 -0.72 0"), at, 0, scale), ink)


def four_leaves(canvas: Canvas, scale: float) -> None:
    leaf = path("M 0 -3 C -22 -20 -15 -36 0 -46 C 15 -36 22 -20 0 -3")
    for turn in range(0, 360, 90):
        canvas.fill(place(leaf, (50, 50), turn, scale))
        vein = place(path("M 0 -12 L 0 -35"), (50, 50), turn, scale)
        canvas.line(vein, 4.5 * scale, SWELL, ink=0)
    canvas.disc((50, 50), 6 * scale)


def feather(canvas: Canvas, scale: float) -> None:
    def at(text: str) -> Points:
        return place(path(text), (50, 50), 35, scale)

    canvas.fill(at("M 0 32 C -26 16 -20 -26 6 -52 C 18 -22 22 14 0 32"))
    for notch in (
        "M -21 -6 L -6 8",
        "M -16 -26 L -5 -12",
        "M 19 0 L 5 13",
        "M 17 -22 L 6 -10",
    ):
        canvas.line(at(notch), 4, TAPER, ink=0)
    canvas.line(at("M 0 28 Q -3 -4 3 -34"), 4, TAPER, ink=0)
    canvas.line(at("M 0 27 Q 1 40 4 50"), 4.5, (1, 1, 0.5))


def flight(canvas: Canvas, shape: Shape, width: float = 9, head: float = 1) -> None:
    """An arrow along any curve. Its head reaches 22 times `head` past the end."""
    points = resample(as_points(shape), 1)
    dx, dy = points[-1] - points[-3]
    barbs = path("M 22 0 Q 8 6 -7 17 L -2 0 -7 -17 Q 8 -6 22 0")
    canvas.line(points, width, (0.6, 1, 1, 1))
    canvas.fill(place(barbs, points[-1], np.degrees(np.arctan2(dy, dx)), head))


def twinkle(canvas: Canvas, at: Point, radius: float, ink: float = 1) -> None:
    rays = "M 0 -1 Q .16 -.16 1 0 Q .16 .16 0 1 Q -.16 .16 -1 0 Q -.16 -.16 0 -1"
    canvas.fill(place(path(rays), at, 0, radius), ink)


def snowflake(canvas: Canvas) -> None:
    for arm in canvas.around(6):
        arm.line("M 50 50 L 50 5", 7, (1, 1, 1, 0.6))
        arm.line("M 37 14 L 50 26 63 14", 6.5, (0.6, 1, 0.6))
    canvas.fill(star(CENTRE, 17, 14.7, 6))
    canvas.disc(CENTRE, 6, 0)


def bolt(canvas: Canvas) -> None:
    canvas.fill("M 46 4 L 78 4 58 36 84 36 28 98 43 55 18 55")


def rune(canvas: Canvas) -> None:
    canvas.line("M 50 4 L 50 96", 9, (0.4, 1, 1, 1, 0.4))
    canvas.line(arc((50, 19), 28, -20, 200), 11, SWELL)
    canvas.line("M 27 89 L 50 68 73 89", 9, (0.4, 1, 0.4))
    for x in (19, 81):
        diamond(canvas, (x, 61), 13)


def skull(canvas: Canvas) -> None:
    canvas.fill(
        mirrored("M 50 6 C 88 6 96 42 84 58 Q 88 72 72 74 L 70 90 Q 60 95 50 95")
    )
    for x, side in ((33, -1), (67, 1)):
        canvas.fill(place(arc((0, 0), 11) * (1.1, 1), (x, 49), -30 * side), 0)
        canvas.line(f"M {50 + 7 * side} 96 L {50 + 7 * side} 81", 5, ink=0)
    canvas.fill("M 50 58 L 57 72 43 72", 0)


def bramble(canvas: Canvas) -> None:
    for stem in canvas.around(6):
        stem.line("M 22 39 C 22 18 48 12 62 27", 7.5, (0.5, 1, 1, 0.5))
        stem.fill("M 38 21 Q 47 14 47 1 Q 54 12 53 23")
        stem.fill("M 54 24 Q 56 31 53 38 Q 61 33 62 27")


def shield(canvas: Canvas) -> None:
    outline = mirrored("M 50 4 Q 68 18 88 16 C 90 58 78 82 50 97")
    canvas.fill(outline)
    canvas.inset(scale=0.8).line(outline, 5.5, ink=0)
    twinkle(canvas, (50, 48), 22, 0)


def hourglass(canvas: Canvas) -> None:
    canvas.line(mirrored("M 73 10 C 76 38 56 40 56 50 C 56 60 76 62 73 90"), 6)
    for y in (9, 91):
        canvas.line(f"M 20 {y} L 80 {y}", 10)
    canvas.fill(mirrored("M 50 28 L 69 28 Q 62 42 52 52 L 52 66 Q 64 74 68 88 L 50 88"))


def anvil(canvas: Canvas) -> None:
    canvas.fill(
        "M 3 27 L 30 27 30 19 96 19 96 35 C 66 40 64 62 86 72 L 86 83 68 83"
        " Q 56 73 44 83 L 26 83 26 72 C 44 64 44 54 36 49 Q 12 47 3 27"
    )
    canvas.line("M 38 29 L 86 28", 5, SWELL, 0)


def vortex(canvas: Canvas) -> None:
    for arm in canvas.around(3):
        arm.line(arc(CENTRE, 6, 0, 290, 47), 11, (0.7, 0.8, 1, 0.8, 0.1))
    canvas.disc(CENTRE, 12)


def archway(canvas: Canvas) -> None:
    canvas.fill(mirrored("M 50 3 C 74 12 86 28 86 50 L 86 86 93 86 93 95 50 95"))
    canvas.fill(mirrored("M 50 20 C 64 26 71 36 71 52 L 71 96 50 96"), 0)
    for joint in ("M 66 36 L 84 26", "M 68 60 L 88 60"):
        canvas.line(joint, 3.5, ink=0)
        canvas.line(path(joint) * (-1, 1) + (100, 0), 3.5, ink=0)
    twinkle(canvas, (50, 61), 19)


def starburst(canvas: Canvas, ink: float = 1) -> None:
    """Uneven rays, so that it is not taken for a sun."""
    canvas.fill(
        "M 47 2 L 57 27 74 11 71 34 97 30 77 49 94 64 71 65 79 92 57 74 48 97"
        " 41 73 18 88 28 63 2 57 26 46 9 21 37 30",
        ink,
    )
