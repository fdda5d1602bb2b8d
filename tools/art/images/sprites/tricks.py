"""Sprites of the trick effects."""

import trick_motifs
from fields import Field
from sprites.light import lit


def drop() -> Field:
    return lit(trick_motifs.drop)


def magnet() -> Field:
    return lit(trick_motifs.magnet)


def palm() -> Field:
    return lit(trick_motifs.palm)


def spring() -> Field:
    return lit(trick_motifs.spring)


def puddle() -> Field:
    return lit(trick_motifs.puddle)


def whirl() -> Field:
    return lit(trick_motifs.whirl)


def link() -> Field:
    return lit(trick_motifs.link)


def stitch() -> Field:
    return lit(trick_motifs.stitch)


def swap() -> Field:
    return lit(trick_motifs.swap)


def sun() -> Field:
    return lit(trick_motifs.sun)


def rewind() -> Field:
    return lit(trick_motifs.rewind)


def eyes() -> Field:
    return lit(trick_motifs.eyes)


SPRITES = (
    drop, magnet, palm, spring, puddle, whirl,
    link, stitch, swap, sun, rewind, eyes,
)  # fmt: skip
