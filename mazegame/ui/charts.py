"""Piles of values on an axis."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazegame.ui.theme import Colour

MOST_BINS = 90


class Axis(NamedTuple):
    low: float
    high: float
    bins: int
    ticks: tuple[float, ...]
    logarithmic: bool = False

    def share(self, values: float | Sequence[float]) -> NDArray[np.float64]:
        """How far along the axis, from 0 to 1."""
        scale = np.log10 if self.logarithmic else np.asarray
        low, high = scale((self.low, self.high))
        shares: NDArray[np.float64] = (scale(values) - low) / (high - low)
        return shares

    def pile(self, values: Sequence[float]) -> NDArray[np.intp]:
        bins = (self.share(values) * self.bins + 1e-9).astype(np.intp)
        return np.bincount(bins.clip(0, self.bins - 1), minlength=self.bins)


def linear_axis(least: float, most: float, grain: float) -> Axis:
    """Values come in multiples of `grain`. Bins hold equally many, or ripples would show."""
    rough = max(most - least, 7 * grain) / 8
    power = 10.0 ** floor(log10(rough))
    tick = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first, last = floor(least / tick), floor(most / tick) + 1
    width = grain * ceil((last - first) * tick / grain / MOST_BINS)
    bins = ceil((last - first) * tick / width) + 1
    low = first * tick - grain / 2
    return Axis(low, low + bins * width, bins, tuple(n * tick for n in range(first, last + 1)))


def logarithmic_axis(least: float, most: float) -> Axis:
    powers = range(floor(log10(least)), floor(log10(most)) + 2)
    factors = (1, 3) if len(powers) <= 4 else (1,)
    ticks = [factor * 10**power for power in powers for factor in factors]
    low = max(tick for tick in ticks if tick <= least)
    high = min(tick for tick in ticks if tick > most)
    return Axis(low, high, MOST_BINS, tuple(t for t in ticks if low <= t <= high), logarithmic=True)


def paint_pile(surface: Surface, rect: Rect, heights: tuple[float, ...], colour: Colour) -> None:
    for number, share in enumerate(heights):
        if share:
            left, right = (rect.w * n // len(heights) for n in (number, number + 1))
            height = max(2, round(rect.h * share))
            surface.fill(
                colour, (rect.x + left, rect.bottom - height, max(1, right - left - 1), height)
            )
