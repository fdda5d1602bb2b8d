"""Woodcut icons: solid masses with a few gouged highlights, on a square of 100 units."""

from collections.abc import Callable, Iterator

from PIL import Image

from canvas import Canvas
from fields import white
from icons import (
    casting,
    effects,
    elements,
    filters,
    markers,
    modifiers,
    paths,
    shapes,
    tricks,
    triggers,
    workings,
)

PARTS = (
    *elements.ICONS,
    *casting.ICONS,
    *paths.ICONS,
    *modifiers.ICONS,
    *triggers.ICONS,
    *filters.ICONS,
    *shapes.ICONS,
    *effects.ICONS,
    *tricks.ICONS,
    *workings.ICONS,
    *markers.ICONS,
)


def _print(draw: Callable[[Canvas], None]) -> Image.Image:
    canvas = Canvas.square(96)
    draw(canvas)
    return white(canvas.mask())


def images() -> Iterator[tuple[str, Image.Image]]:
    for draw in PARTS:
        # A file is named for its part's id, which has hyphens.
        yield f"ui/parts/{draw.__name__.rstrip('_').replace('_', '-')}", _print(draw)
    yield "ui/heart", _print(markers.heart)
