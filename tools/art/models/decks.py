"""Floors and the ceiling beneath them. The stairwell is centred on bearing 0."""

import math

from .plan import BAY, CEILING, OUTER, RADIUS, STOREY, WELL_EDGE
from .shapes import V3, Model, polar

THICK = STOREY - CEILING
TILE = 3.8
HALF_BAY = math.radians(BAY / 2)
BAYS = range(BAY // 2, 360, BAY)
WELL = (BAYS[0], BAYS[-1])


def wedge(bearing: float, reach: float, y: float) -> list[V3]:
    corner = reach / math.cos(HALF_BAY)
    return [(0, y, 0), *(polar(corner, bearing + a, y) for a in (-BAY / 2, BAY / 2))]


def radial_solid(
    m: Model, bearing: float, left: float, right: float, reach: float
) -> None:
    start = 4.3
    with m.moved(rot=(0, bearing, 0)):
        m.solid(
            (right - left, THICK, reach - start),
            ((left + right) / 2, -THICK / 2, (start + reach) / 2),
        )


def deck(m: Model, paint: str, well: bool) -> None:
    """One box carries the middle, so most props rest on a single collider."""
    m.solid((10.8, THICK, 9.85), (0, -THICK / 2, -0.475))
    for bearing in BAYS:
        cut = well and bearing in WELL
        m.face(
            paint,
            [
                (p, (0, 1, 0), (p[0] / TILE, -p[2] / TILE))
                for p in wedge(bearing, WELL_EDGE if cut else RADIUS + 0.05, 0)
            ],
        )
        reach = WELL_EDGE if cut else OUTER - 0.2
        half = reach * math.tan(HALF_BAY)
        # Beside the well a whole box would overhang it, so there are two halves.
        if well and bearing == BAYS[1]:
            radial_solid(m, bearing, 0, half, reach)
            radial_solid(m, BAY, 0, half, reach)
        elif well and bearing == BAYS[-2]:
            radial_solid(m, bearing, -half, 0, reach)
            radial_solid(m, -BAY, -half, 0, reach)
        else:
            radial_solid(m, bearing, -half, half, reach)


def ceiling(m: Model) -> None:
    """Placed at the floor of the room it covers. The deck above is its collider."""
    boss = [(0, -0.55), (0.2, -0.46), (0.25, -0.38), (0.9, -0.36), (0.95, 0)]
    m.lathe("walnut", boss, (0, CEILING, 0))
    for bearing in BAYS:
        reach = WELL_EDGE if bearing in WELL else RADIUS + 0.05
        v = reach / (RADIUS + 0.05)
        uvs = ((0.5, 0.0), (0.5 - v / 2, v), (0.5 + v / 2, v))
        corners = zip(wedge(bearing, reach, CEILING), uvs)
        m.face("vault", [(p, (0, -1, 0), uv) for p, uv in corners])
        y, edge = CEILING - 0.14, bearing - BAY / 2
        end = polar(RADIUS if edge else WELL_EDGE + 0.15, edge, y)
        m.beam("walnut", polar(0.8, edge, y), end, 0.26, 0.28, bevel=0.03)
        for r in (3.4,) if bearing in WELL else (3.4, 6.85):
            _, a, b = wedge(bearing, r, CEILING - 0.04)
            m.beam("walnut", a, b, 0.2 if r < 4 else 0.4, 0.1, bevel=0.02)
