"""The colours that the attract loop gives to rooms."""

import numpy as np
from numpy.typing import NDArray

from mazegame.board.inks import DUSK_INKS, GLOW_INKS
from mazegame.maze.shape import Shape
from mazegame.maze.step import Tiles


def glow(distances: NDArray[np.int32]) -> Tiles:
    """The whole rainbow from near to far, with about as many rooms in each colour."""
    return _spread(distances, GLOW_INKS)


def dusk(shape: Shape, room: int) -> Tiles:
    """A dim halo round this room, for all that is not lit yet."""
    return _spread(np.hypot(*(shape.tiling.centres - shape.centre(room)).T), DUSK_INKS)


def _spread(values: NDArray[np.int32 | np.float64], inks: range) -> Tiles:
    ranks = np.searchsorted(np.sort(values), values)
    return (inks.start + ranks * len(inks) // len(values)).astype(np.uint8)
