"""Things that move, and the checkpoint, the window and the sign that go with them."""

from .canvas import circle
from .shapes import Model, polar

FACING = (90, 0, 0)


def platform(m: Model) -> None:
    """The origin is in the middle of its top."""
    for i in range(6):
        at = (-0.75 + i * 0.3, -0.06, 0)
        m.box(("oak", "ash")[i % 2], (0.3, 0.11, 1.8), at, bevel=0.012)
    for yaw in range(0, 360, 90):
        with m.moved(rot=(0, yaw, 0)):
            m.box("walnut", (1.8, 0.2, 0.1), (0, -0.1, 0.95))
            m.box("brass", (0.18, 0.22, 0.18), (0.91, -0.1, 0.91), bevel=0.03)
            m.lathe("crystal", [(0.07, 0), (0, 0.04)], (0, -0.1, 1), FACING, 4)
    m.lathe("crystal", [(0, -0.25), (0.5, -0.12)], sides=6)
    m.solid((2, 0.2, 2), (0, -0.1, 0))


def lift(m: Model) -> None:
    """Open toward both ends of Z."""
    platform(m)
    for x in (-0.93, 0.93):
        hoop = [(x, 0, -0.9), (x, 0.8, -0.9), (x, 1.05, -0.6)]
        m.tube("brass", [*hoop, *[(x, y, -z) for x, y, z in hoop[::-1]]], 0.035)
        for z in (-0.45, 0, 0.45):
            m.tube("iron", [(x, 0, z), (x, 1.05, z)], 0.018, 4)
        m.lathe("amber", [(0, 1.05), (0.08, 1.17), (0, 1.33)], (x, 0, 0), sides=4)
        m.solid((0.08, 1.05, 1.8), (x, 0.525, 0))


def wheel(m: Model) -> None:
    """It lies flat, with the origin in the middle of its top."""
    for i in range(12):
        rim = [polar(2.9, 30 * i + step) for step in (0, 15, 30)]
        outline = [(0, 0), *[(x, -z) for x, _, z in rim]]
        m.plate(("pine", "red")[i % 2], outline, (0, -0.005, 0), (-90, 0, 0))
        with m.moved(rot=(0, 30 * i, 0)):
            m.box("brass", (0.3, 0.2, 0.14), (0, -0.16, 2.98), bevel=0.03)
    edge = [(0, -0.3), (3, -0.3), (3, 0), (2.85, 0)]
    m.lathe("walnut", edge, sides=24)
    m.lathe("brass", [(0.4, -0.01), (0.3, 0.02), (0, 0.03)], sides=12)
    m.solid_cylinder(3, -0.3, 0)


def conveyor(m: Model) -> None:
    """It runs along Z. The node "Slats" slides by one slat, from under one hood to the other."""
    m.box("soot", (1.3, 0.2, 3.96), (0, 0.11, 0), bevel=0)
    for side in (-1, 1):
        m.box("walnut", (0.1, 0.26, 4), (side * 0.7, 0.13, 0))
        m.box("brass", (1.32, 0.24, 0.26), (0, 0.135, side * 1.87), bevel=0.02)
        for z in (-1.2, -0.4, 0.4, 1.2):
            stud = [(0.07, 0), (0.05, 0.025), (0, 0.03)]
            m.lathe("brass", stud, (side * 0.75, 0.13, z), (0, 0, -90 * side), 6)
    m.solid((1.5, 0.25, 4), (0, 0.125, 0))
    m.node("Slats", m.name)
    for i in range(15):
        m.box("ash", (1.28, 0.04, 0.21), (0, 0.225, -1.875 + i * 0.25))


def fan(m: Model) -> None:
    """It blows along Z from its origin, about which the node "Blades" turns."""
    for z in (-0.14, 0.14):
        m.ring("brass", 0.96, 0.04, (0, 0, z), FACING, 20, 6)
    for turn in range(0, 180, 30):
        with m.moved(rot=(0, 0, turn)):
            for z in (-0.14, 0.14):
                m.tube("iron", [(-0.96, 0, z), (0.96, 0, z)], 0.012, 4)
            for x in (-0.96, 0.96):
                m.tube("brass", [(x, 0, -0.14), (x, 0, 0.14)], 0.025, 4)
    m.box("walnut", (1.1, 0.1, 0.36), (0, -0.95, 0))
    m.solid((1.8, 2, 0.36), (0, 0, 0))
    m.node("Blades", m.name)
    m.ball("brass", (0.16, 0.16, 0.13), (0, 0, 0), sides=8)
    blade = [(-0.05, 0.1), (0.05, 0.1), (0.22, 0.65), (0.1, 0.88), (-0.18, 0.8)]
    for turn in range(0, 360, 72):
        with m.moved(rot=(0, 0, turn)):
            m.slab("linen", blade, 0.012, (0, 0, 0), (0, 24, 0))


def trestle(m: Model) -> None:
    """A seesaw's plank turns between its cheeks, 0.5 m up."""
    cheek = [(-0.45, 0), (0.45, 0), (0.1, 0.62), (-0.1, 0.62)]
    for x in (-0.48, 0.48):
        m.slab("walnut", cheek, 0.1, (x, 0, 0), (0, 90, 0))
        m.solid((0.1, 0.6, 0.4), (x, 0.3, 0))
    m.tube("brass", [(-0.58, 0.5, 0), (0.58, 0.5, 0)], 0.045)


def seesaw(m: Model) -> None:
    m.box("pine", (0.8, 0.1, 3.2), (0, 0.05, 0))
    for side, paint in ((-1, "red"), (1, "blue")):
        m.box(paint, (0.8, 0.1, 0.6), (0, 0.05, side * 1.9))
        m.box("walnut", (0.8, 0.16, 0.06), (0, 0.08, side * 2.2))
    m.solid((0.8, 0.1, 4.4), (0, 0.05, 0))


def lamp_post(m: Model) -> None:
    """Its lamp hangs 3 m up, 1 m along X."""
    m.lathe("stone_cool", [(0.24, 0), (0.2, 0.3), (0, 0.34)], sides=8)
    m.lathe("iron", [(0.07, 0.3), (0.045, 3.15), (0.08, 3.22), (0, 3.36)], sides=6)
    m.tube("iron", [(0, 3, 0), (1.15, 3, 0)], 0.03)
    m.tube("iron", [(0, 2.4, 0), (0.2, 2.8, 0), (0.6, 3, 0)], 0.02, 4)
    m.solid_cylinder(0.1, 0, 3.2)


def lamp(m: Model) -> None:
    """The origin is under it, and its eye is 1.3 m above that."""
    m.lathe("iron", [(0, 0), (0.13, 0.05), (0.15, 0.08), (0, 0.08)], sides=6)
    m.lathe("amber", [(0.12, 0.08), (0.18, 0.42)], sides=6)
    m.lathe("iron", [(0, 0.42), (0.24, 0.42), (0.05, 0.6), (0, 0.6)], sides=6)
    for bearing in range(0, 360, 60):
        m.tube(
            "iron", [polar(0.13, bearing, 0.08), polar(0.19, bearing, 0.42)], 0.012, 3
        )
    m.tube("iron", [(0, 0.6, 0), (0, 1.25, 0)], 0.015, 4)
    m.ring("brass", 0.055, 0.014, (0, 1.3, 0), (0, 0, 90), 8)
    m.solid((0.36, 0.6, 0.36), (0, 0.3, 0))


def checkpoint(m: Model) -> None:
    """It has no collider. The node "Glow" shows once it has been reached."""
    m.lathe("stone_cool", [(1, 0), (0.96, 0.03), (0, 0.03)], sides=20)
    m.ring("brass", 0.85, 0.02, (0, 0.03, 0), steps=20)
    m.lathe("walnut", [(0.035, 0), (0.025, 2)], (0.9, 0, 0), sides=6)
    m.ball("brass", (0.06, 0.06, 0.06), (0.9, 2.03, 0), sides=6)
    m.slab("linen", [(0, 0), (0.7, 0.2), (0, 0.4)], 0.01, (0.92, 1.5, 0))
    m.node("Glow", m.name)
    m.slab("tonic", [(0, -0.01), (0.74, 0.2), (0, 0.41)], 0.03, (0.92, 1.5, 0))
    m.ring("tonic", 0.7, 0.035, (0, 0.03, 0), steps=20)


def window(m: Model) -> None:
    """2 m square, over its origin. Its prefab gives the node "Glass" a clear material."""
    for side in (-1, 1):
        m.box("chalk", (0.06, 2, 0.06), (side * 0.97, 1, 0))
        m.box("chalk", (1.9, 0.06, 0.06), (0, 1 + side * 0.97, 0))
    m.box("chalk", (0.03, 1.9, 0.04), (0, 1, 0), bevel=0)
    m.box("chalk", (1.9, 0.03, 0.04), (0, 1, 0), bevel=0)
    m.solid((2, 2, 0.06), (0, 1, 0))
    m.node("Glass", m.name)
    for yaw in (0, 180):
        m.plate("sample_glass", circle(0, 0, 1.35, 8)[1::2], (0, 1, 0), (0, yaw, 0))


def sign(m: Model) -> None:
    """Its prefab writes on the board, 1.3 m up and 0.04 m toward Z."""
    m.box("walnut", (1.32, 0.82, 0.07), (0, 1.3, 0), bevel=0.02)
    for x in (-0.5, 0.5):
        m.box("oak", (0.08, 1.8, 0.08), (x, 0.9, -0.07))
    m.solid((1.32, 1.7, 0.14), (0, 0.85, -0.03))
