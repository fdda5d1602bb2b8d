"""The stair and the gallery that it climbs to, in room coordinates."""

from itertools import pairwise

from .shapes import V3, Model, polar

RISE, STEPS, FOOT, TURN = 0.18, 15, 24.0, 3.0
DECK = RISE * (STEPS + 1)
HEAD = FOOT + TURN * STEPS
STAIR_EDGE, DECK_EDGE, WALL = 5.25, 4.6, 7.0
RAIL = 1.0


def above(point: V3, height: float) -> V3:
    return (point[0], point[1] + height, point[2])


def railing(m: Model, posts: list[V3]) -> None:
    for post in posts:
        m.box(
            "walnut",
            (0.13, RAIL + 0.35, 0.13),
            above(post, RAIL / 2 - 0.08),
            solid=True,
        )
        m.ball("oak", (0.075, 0.075, 0.075), above(post, RAIL + 0.16), sides=6)
    for a, b in pairwise(posts):
        m.beam("oak", above(a, RAIL), above(b, RAIL), 0.1, 0.08, solid=True)
        m.beam("walnut", above(a, 0.2), above(b, 0.2), 0.07, 0.07, solid=True)
        for share in (0.25, 0.5, 0.75):
            at = [p + (q - p) * share for p, q in zip(a, b)]
            m.lathe(
                "oak",
                [(0.02, 0.2), (0.045, 0.42), (0.02, 0.68), (0.028, RAIL)],
                at,
                sides=5,
            )


def stair(m: Model) -> None:
    middle, width = (STAIR_EDGE + WALL) / 2, WALL - STAIR_EDGE
    for i in range(STEPS):
        top = RISE * (i + 1)
        with m.moved(rot=(0, FOOT + TURN * (i + 0.5), 0)):
            m.box("oak", (0.39, 0.07, width + 0.1), (0, top - 0.035, middle - 0.05))
            m.box("walnut", (0.31, 0.3, width), (0.02, top - 0.21, middle))
            m.solid((0.38, 0.36, width), (0, top - 0.18, middle))
    marks = (2.5, 6.5, 10.5, STEPS)
    posts = [polar(STAIR_EDGE, FOOT + TURN * s, RISE * (s + 0.5)) for s in marks]
    railing(m, posts)
    for a, b in pairwise([polar(STAIR_EDGE, FOOT + 1, 0.1), *posts]):
        m.beam("walnut", above(a, -0.26), above(b, -0.26), 0.1, 0.3)
    for x, y, z in posts[1:3]:
        m.box("walnut", (0.16, y, 0.16), (x, y / 2 - 0.05, z), solid=True)


def gallery(m: Model) -> None:
    stair(m)
    middle, width = (DECK_EDGE + WALL) / 2, WALL - DECK_EDGE
    for i in range(7):
        with m.moved(rot=(0, HEAD + 10 * i + 5, 0)):
            m.solid((1.24, 0.2, width), (0, DECK - 0.1, middle))
            for plank in range(5):
                r = DECK_EDGE + width * (plank + 0.5) / 5
                # Neighbours overlap at the joints, so their heights differ slightly.
                m.box(
                    "oak",
                    (r * 0.175 + 0.05, 0.08, width / 5),
                    (0, DECK - 0.04 - i % 2 * 0.004, r),
                )
    bearings = [HEAD + 14 * i for i in range(6)]
    edge = [polar(DECK_EDGE + 0.06, a, DECK) for a in bearings]
    railing(m, [*edge, polar(5.8, bearings[-1], DECK), polar(6.85, bearings[-1], DECK)])
    m.beam(
        "oak", above(edge[0], 0.9), polar(STAIR_EDGE, HEAD, DECK + 0.9), 0.1, 0.08, True
    )
    for a, b in pairwise(edge):
        m.beam("walnut", above(a, -0.2), above(b, -0.2), 0.2, 0.26)
    for i, bearing in enumerate(bearings):
        with m.moved(rot=(0, bearing, 0)):
            m.box("walnut", (0.16, 0.2, width + 0.2), (0, DECK - 0.18, middle - 0.1))
            if i in (0, 2, 3, 5):
                r = DECK_EDGE + 0.06
                m.box(
                    "walnut",
                    (0.22, DECK - 0.2, 0.22),
                    (0, DECK / 2 - 0.1, r),
                    bevel=0.025,
                    solid=True,
                )
                m.box(
                    "stone", (0.36, 0.25, 0.36), (0, 0.125, r), bevel=0.03, taper=0.85
                )
                m.beam(
                    "walnut", (0, DECK - 0.8, r), (0, DECK - 0.22, r + 0.6), 0.1, 0.12
                )
