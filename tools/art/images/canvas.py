"""An antialiased ink mask, and the pens that draw on it."""

import copy

import numpy as np
from PIL import Image, ImageDraw

from curves import Point, Points, arc, path, place, resample
from fields import Field

Shape = str | Points
Pressure = tuple[float, ...]

EVEN: Pressure = (1, 1)
SWELL: Pressure = (0.12, 0.8, 1, 0.8, 0.12)
TAPER: Pressure = (1, 0.9, 0.6, 0.1)

CENTRE: Point = (50, 50)

_SUPERSAMPLE = 4


def as_points(shape: Shape) -> Points:
    return path(shape) if isinstance(shape, str) else shape


class Canvas:
    """Drawn in units of `unit` pixels. An `ink` of 0 cuts back what was drawn."""

    def __init__(self, width: int, height: int, unit: float = 1) -> None:
        self._scale = unit * _SUPERSAMPLE
        self._origin: Point = (0, 0)
        self._turn = 0.0
        self._image = Image.new("L", (width * _SUPERSAMPLE, height * _SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)

    @classmethod
    def square(cls, size: int) -> "Canvas":
        """A canvas 100 units a side."""
        return cls(size, size, size / 100)

    def inset(self, at: Point = CENTRE, scale: float = 1, turn: float = 0) -> "Canvas":
        """A view of the same ink, with its centre at `at`, for reusing a figure."""
        view = copy.copy(self)
        view._scale *= scale
        view._turn += turn
        x, y = self._pixels(place(-np.array([CENTRE]), at, turn, scale))[0]
        view._origin = (x, y)
        return view

    def around(self, count: int, turn: float = 0) -> list["Canvas"]:
        """Views turned evenly about the centre, for a figure that repeats in a ring."""
        return [self.inset(turn=turn + 360 * step / count) for step in range(count)]

    def mask(self) -> Field:
        return np.asarray(self._image.reduce(_SUPERSAMPLE), dtype=np.float64) / 255

    def fill(self, shape: Shape, ink: float = 1) -> None:
        corners = self._pixels(as_points(shape)).ravel().tolist()
        self._draw.polygon(corners, fill=round(ink * 255))

    def disc(self, centre: Point, radius: float, ink: float = 1) -> None:
        self.fill(arc(centre, radius), ink)

    def line(
        self, shape: Shape, width: float, pressure: Pressure = EVEN, ink: float = 1
    ) -> None:
        """A stroke of a round pen."""
        points, widths = self._trace(shape, width, pressure)
        for (x, y), r in zip(
            self._pixels(points), widths * self._scale / 2, strict=True
        ):
            box = (x - r, y - r, max(x - r, x + r - 1), max(y - r, y + r - 1))
            self._draw.ellipse(box, fill=round(ink * 255))

    def nib(
        self, shape: Shape, width: float, pressure: Pressure = EVEN, edge: float = 0.26
    ) -> None:
        """A stroke of a broad nib held at 35 degrees, `edge` times as thick as wide."""
        points, widths = self._trace(shape, width, pressure)
        broad = np.array([0.819, -0.574]) / 2
        thin = np.array([0.574, 0.819]) * edge / 2
        tip = np.array([broad + thin, broad - thin, -broad - thin, thin - broad])
        for point, size in zip(points, widths, strict=True):
            self.fill(point + tip * size)

    def _pixels(self, points: Points) -> Points:
        return place(points, self._origin, self._turn, self._scale)

    def _trace(
        self, shape: Shape, width: float, pressure: Pressure
    ) -> tuple[Points, Field]:
        points = resample(as_points(shape), 0.8 / self._scale)
        t = np.linspace(0, 1, len(points))
        return points, width * np.interp(t, np.linspace(0, 1, len(pressure)), pressure)
