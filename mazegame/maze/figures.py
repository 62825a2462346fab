"""The numbers that describe a finished maze."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]


class Features(NamedTuple):
    """Which rooms are of each sort, as arrays of shape (height, width)."""

    dead_ends: Mask
    junctions: Mask
    straights: Mask
    bends: Mask


@dataclass(frozen=True)
class Stats:
    dead_ends: int
    dead_end_share: float
    junctions: int
    straightness: float | None  # None where no room has exactly two openings
    solution_length: int


def features_of(walls: Mask) -> Features:
    gaps = (~walls).view(np.uint8)
    upright = gaps[:-1:2, 1::2] + gaps[2::2, 1::2]
    sideways = gaps[1::2, :-1:2] + gaps[1::2, 2::2]
    openings = upright + sideways
    bends = (upright == 1) & (sideways == 1)
    return Features(openings == 1, openings >= 3, (openings == 2) & ~bends, bends)


def stats_of(features: Features, solution_length: int) -> Stats:
    dead_ends, junctions, straights, bends = (int(np.count_nonzero(mask)) for mask in features)
    return Stats(
        dead_ends=dead_ends,
        dead_end_share=dead_ends / features.dead_ends.size,
        junctions=junctions,
        straightness=straights / (straights + bends) if straights + bends else None,
        solution_length=solution_length,
    )
