"""The measures that let the kit's pieces meet.

A piece of the building has its origin on the tower's axis, at floor level, and
fills the bay at bearing 0. It is placed by a height and a yaw alone.
"""

from contextlib import AbstractContextManager

from .shapes import Model, polar

RADIUS, OUTER = 7.0, 7.7
BAY = 30
STOREY, CEILING = 6.0, 5.7
# A flight fills one bay, so four climb a storey and two reach the gallery.
STEPS, FLIGHT = 8, STOREY / 4
STAIR_EDGE = 5.3
# The stairwell is two bays wide. This is the distance to its straight inner edges.
WELL_EDGE = 5.0


def on_wall(m: Model, bearing: float = 0) -> AbstractContextManager[None]:
    """Work on the wall's inner face: +Z into the room, +X to the viewer's right."""
    return m.moved(polar(RADIUS, bearing), (0, bearing + 180, 0))
