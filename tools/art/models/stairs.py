"""The stair that winds up the wall, the library's gallery, and their railings."""

import math
from itertools import pairwise

from .plan import BAY, FLIGHT, RADIUS, STAIR_EDGE, STEPS, WELL_EDGE
from .shapes import V3, Model, polar

RAIL = 1.0
RAIL_EDGE, GALLERY_EDGE = STAIR_EDGE + 0.06, 4.7
GALLERY = 2 * FLIGHT


def above(point: V3, height: float) -> V3:
    return (point[0], point[1] + height, point[2])


def post(m: Model, at: V3) -> None:
    m.box("walnut", (0.13, RAIL + 0.35, 0.13), above(at, RAIL / 2 - 0.05), solid=True)
    m.ball("oak", (0.075, 0.075, 0.075), above(at, RAIL + 0.19), sides=6)


def railing(m: Model, posts: list[V3]) -> None:
    """The last post is left to whichever piece comes next."""
    for a, b in pairwise(posts):
        post(m, a)
        m.beam("oak", above(a, RAIL), above(b, RAIL), 0.1, 0.08, solid=True)
        m.beam("walnut", above(a, 0.2), above(b, 0.2), 0.07, 0.07, solid=True)
        count = round(math.dist(a, b) / 0.36)
        for i in range(1, count):
            at = [p + (q - p) * i / count for p, q in zip(a, b)]
            turned = [(0.02, 0.2), (0.045, 0.42), (0.02, 0.68), (0.028, RAIL)]
            m.lathe("oak", turned, at, sides=5)


def stair(m: Model) -> None:
    """Climbs toward greater bearings."""
    rise, tread = FLIGHT / STEPS, 0.48
    middle, width = (STAIR_EDGE + RADIUS) / 2, RADIUS - STAIR_EDGE
    for i in range(1, STEPS + 1):
        # Alternate timbers, or the flight reads as a ramp from above.
        top, wood = rise * i, "ash" if i % 2 else "oak"
        # A step's back edge is radial, so the last one meets the deck squarely.
        with m.moved(rot=(0, BAY * (i / STEPS - 0.5), 0)):
            m.box(wood, (tread, 0.07, width + 0.06), (-tread / 2, top - 0.035, middle))
            m.box("walnut", (tread - 0.04, 0.26, width), (-0.22, top - 0.19, middle))
            m.solid((tread, 0.32, width), (-tread / 2, top - 0.16, middle))
    posts = [
        polar(RAIL_EDGE, BAY * (share - 0.5), FLIGHT * share + rise / 2)
        for share in (0, 0.5, 1)
    ]
    railing(m, posts)
    for a, b in pairwise(posts):
        m.beam("walnut", above(a, -0.14), above(b, -0.14), 0.2, 0.42)


def well_rail(m: Model) -> None:
    """Guards a deck's stairwell and hides its cut edge. Takes the deck's yaw."""
    side = WELL_EDGE - 0.06
    corner = side / math.cos(math.radians(BAY / 2))
    edge = [polar(side if i % 2 else corner, BAY * (i / 2 - 1)) for i in range(5)]
    path = [polar(RADIUS - 0.26, -BAY), *edge, polar(RAIL_EDGE, BAY)]
    railing(m, path)
    post(m, path[-1])
    for a, b in pairwise([polar(RADIUS, -BAY), *edge[::2]]):
        m.beam("walnut", above(a, -0.16), above(b, -0.16), 0.2, 0.38)


def gallery(m: Model) -> None:
    middle, width = (GALLERY_EDGE + RADIUS) / 2, RADIUS - GALLERY_EDGE
    for side in (-1, 1):
        # Each half is square to the bay's edge, so none overhangs a stair.
        with m.moved(rot=(0, side * BAY / 2, 0)):
            m.solid((1.0, 0.16, width), (-side * 0.49, GALLERY - 0.08, middle))
    m.solid((2.4, 0.16, width + 0.1), (0, GALLERY - 0.08, middle - 0.05))
    for i in range(BAY // 3):
        with m.moved(rot=(0, 3 * i + 1.5 - BAY / 2, 0)):
            # Planks overlap at their inner ends, so their heights alternate.
            at = (0, GALLERY - 0.04 - i % 2 * 0.005, middle - 0.03)
            m.box("oak", (0.37, 0.08, width + 0.1), at)
    edge = [polar(GALLERY_EDGE, BAY * share, GALLERY) for share in (-0.5, 0, 0.5)]
    railing(m, edge)
    for a, b in pairwise(edge):
        m.beam("walnut", above(a, -0.2), above(b, -0.2), 0.2, 0.26)
    with m.moved(rot=(0, -BAY / 2, 0)):
        m.box("walnut", (0.16, 0.2, width), (0, GALLERY - 0.18, middle))
        column(m, 0.2, GALLERY - 0.1)


def column(m: Model, width: float, height: float) -> None:
    at = (0, height / 2, GALLERY_EDGE)
    m.box("walnut", (width, height, width), at, bevel=0.025, solid=True)
    foot = (width + 0.14, width + 0.05, width + 0.14)
    m.box("stone", foot, (0, foot[1] / 2, GALLERY_EDGE), bevel=0.03, taper=0.85)


def gallery_end(m: Model) -> None:
    """Closes the gallery where it is wider than the stair. Stands on a bay's edge."""
    column(m, 0.26, GALLERY + RAIL + 0.3)
    m.ball("brass", (0.11, 0.11, 0.11), (0, GALLERY + RAIL + 0.39, GALLERY_EDGE))
    for y in (0.2, 0.6, RAIL):
        a, b = (polar(r, 0, GALLERY + y) for r in (GALLERY_EDGE, RAIL_EDGE))
        m.beam("oak", a, b, 0.08, 0.08, solid=True)
