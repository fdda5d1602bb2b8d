"""Sprites with more than an outline: fire, smoke, rays and the marks that spells leave.

Each function returns its density, the order in which it wears away, and its heat.
"""

import numpy as np

from fields import Field, bell, grid, noise, smoothstep
from sprites.light import LARGE, SIZE, R, X, Y

Layers = tuple[Field, Field, Field]
WHOLE = np.ones((SIZE, SIZE))


def grain(size: int, cells: int, seed: int) -> Field:
    return np.clip(0.72 + 0.55 * noise(size, cells, seed, 2), 0.2, 1)


def blaze() -> Layers:
    rise = smoothstep(0.6, -0.9, Y)
    x = X + rise * (0.16 * np.sin(6 * Y) + 0.3 * noise(SIZE, 5, 11, 2))
    width = 0.62 * (1 - 0.8 * rise)
    along = smoothstep(0.95, 0.45, Y) * smoothstep(-1, -0.1, Y)
    return bell(x / width, 0.8) * along, 0.3 + 0.7 * grain(SIZE, 6, 4), WHOLE * 0.8


def billow() -> Layers:
    random = np.random.default_rng(3)
    height, light = np.zeros_like(R), np.zeros_like(R)
    for turn in np.arange(16) * 2.4:
        away, radius = random.uniform(0.1, 0.52), random.uniform(0.24, 0.38)
        x, y = (X - away * np.cos(turn)) / radius, (Y - away * np.sin(turn)) / radius
        dome = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
        top = np.where(dome > 0, dome * radius + 0.5 - 0.8 * away, 0)
        light = np.where(top > height, 0.5 + 0.42 * dome - 0.12 * y, light)
        height = np.maximum(height, top)
    density = smoothstep(0.98, 0.2, R) * smoothstep(0, 0.3, height)
    return density, grain(SIZE, 7, 9), np.where(height > 0, light, 0.5)


def globe() -> Layers:
    """Its dark rim keeps each of a swarm apart from those behind it."""
    swirl = 0.5 + 0.5 * np.sin(3 * np.arctan2(Y, X) + 9 * R)
    heat = 0.2 + 0.85 * bell(R, 0.33) + 0.26 * swirl * smoothstep(0.6, 0.3, R)
    halo = 0.4 * smoothstep(1, 0.55, R)
    body = smoothstep(0.66, 0.56, R)
    return np.maximum(body, halo), WHOLE, heat * body + (1 - body)


def bead() -> Layers:
    """A drop of glue, with a shine."""
    shine = bell(np.hypot(X + 0.2, Y + 0.28), 0.2)
    return smoothstep(0.85, 0.68, R), WHOLE, 0.42 + 0.5 * shine


def void() -> Layers:
    x, y = grid(LARGE)
    r = np.hypot(x, y)
    angle = np.arctan2(y, x) - 7 * np.sqrt(r)
    arms = 0.56 + 0.3 * np.cos(2 * angle) + 0.14 * np.cos(7 * angle + 30 * r)
    disc = (0.2 + np.exp(-(r - 0.27) * 4.5)) * arms + 0.6 * bell(r - 0.27, 0.025)
    density = smoothstep(1, 0.3, r) * (arms + (1 - arms) * smoothstep(0.5, 0.3, r))
    return density, np.ones_like(r), disc * smoothstep(0.235, 0.265, r)


def ray() -> Layers:
    return 0.75 * bell(X, 0.2) + 0.45 * bell(X, 0.6), WHOLE, WHOLE


def shaft() -> Layers:
    streaks = 0.72 + 0.16 * np.sin(11 * X) + 0.12 * np.sin(23 * X + 1)
    along = smoothstep(-1, -0.8, Y) * smoothstep(1.5, -0.9, Y)
    return smoothstep(1, 0.45, np.abs(X)) * streaks * along, WHOLE, WHOLE


def panes() -> Layers:
    """The light of a leaded window on a floor, with its point at the foot of the image."""
    width = 0.82 * np.sqrt(np.clip(1 - (np.clip(Y, 0, 1) / 0.9) ** 1.6, 0, 1))
    inside = smoothstep(0, 0.14, width - np.abs(X)) * smoothstep(-0.9, -0.78, Y)
    leads = [np.abs(np.sin(5.5 * X + side * 7.5 * Y)) for side in (-1, 1)]
    glass = smoothstep(0.05, 0.45, np.minimum(leads[0], leads[1]))
    return inside * (0.4 + 0.6 * glass), WHOLE, WHOLE


def scorch() -> Layers:
    turn = np.arctan2(Y, X)
    rays = 0.09 * np.sin(9 * turn) + 0.07 * np.sin(14 * turn + 2)
    reach = R * (1 + rays * 1.6) + 0.16 * noise(SIZE, 6, 2, 2)
    return smoothstep(0.92, 0.15, reach), grain(SIZE, 8, 6), WHOLE


def rime() -> Layers:
    x, y = grid(LARGE)
    r = np.hypot(x, y)
    turn = (np.arctan2(y, x) + np.pi / 7) % (2 * np.pi / 7) - np.pi / 7
    along, across = r * np.cos(turn), np.abs(r * np.sin(turn))
    barbs = smoothstep(0.2, 0.9, np.cos(46 * (along - across))) * bell(across, 0.15)
    ferns = np.maximum(bell(across, 0.02), barbs) * smoothstep(0.92, 0.6, r + across)
    density = np.maximum(ferns, 0.55 * smoothstep(0.75, 0.1, r))
    return density, 1 - 0.6 * r, 0.7 + 0.3 * ferns


def stain() -> Layers:
    reach = R + 0.3 * noise(SIZE, 5, 14, 2)
    drops = smoothstep(0.42, 0.5, noise(SIZE, 16, 5, 1)) * smoothstep(0.95, 0.8, R)
    return np.maximum(smoothstep(0.7, 0.6, reach), drops), 1 - 0.7 * R, WHOLE


def shade() -> Layers:
    return smoothstep(1, 0.25, R), WHOLE, WHOLE


SPRITES = (
    blaze,
    billow,
    globe,
    bead,
    void,
    ray,
    shaft,
    panes,
    scorch,
    rime,
    stain,
    shade,
)
