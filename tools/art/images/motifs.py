"""Figures that both sprites and icons use, on a square of 100 units."""

from canvas import SWELL, TAPER, Canvas
from curves import Point, Points, path, place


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
