"""Cubes that exist only to carry one material each, which transmuting lends out."""

from .shapes import Model


def sample(m: Model) -> None:
    """Painted with the paint of the model's own name."""
    m.box(m.name, (0.1, 0.1, 0.1), (0, 0.05, 0), bevel=0)
