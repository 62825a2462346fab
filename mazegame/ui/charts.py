"""The Lab's two kinds of picture: piles on an axis, and the wall of 192 mazes."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazegame.study.census import MAZE_COUNT, every_maze
from mazegame.ui.theme import HIGHLIGHT, NIGHT, Colour, Theme, mix

MOST_BINS = 90
CENSUS_COLUMNS, CENSUS_ROWS = 16, 12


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


def census_colour(theme: Theme, often: float) -> Colour:
    """`often` is 1 for a maze that has had exactly its fair share."""
    if often == 0:
        return theme.raised
    # The more often, the further from the background, in either theme.
    if theme.background == NIGHT:
        low, fair, high = (96, 66, 20), mix(NIGHT, HIGHLIGHT, 0.85), (255, 246, 210)
    else:
        low, fair, high = (255, 250, 225), (255, 200, 84), (236, 112, 24)
    return mix(low, fair, often) if often <= 1 else mix(fair, high, min(1, often - 1))


def paint_census(surface: Surface, rect: Rect, often: tuple[float, ...], theme: Theme) -> None:
    image = census_image(max(9, min(rect.w // CENSUS_COLUMNS, rect.h // CENSUS_ROWS)))
    lit = {share: census_colour(theme, share) for share in set(often)}
    walls = NIGHT if theme.background == NIGHT else theme.wall
    image.set_palette([*map(lit.__getitem__, often), walls, theme.background])
    surface.blit(image, image.get_rect(center=rect.center))


@lru_cache(maxsize=1)
def census_image(cell: int) -> Surface:
    """Each maze's floor has a palette entry of its own, so lighting them is one blit."""
    wall = max(1, cell // 16)
    room = (cell - max(2, cell // 12) - 4 * wall) // 3
    sizes = [wall, room] * 3 + [wall, cell - 3 * room - 4 * wall]
    tiles = np.full((MAZE_COUNT, 8, 8), MAZE_COUNT + 1, np.uint8)
    tiles[:, :7, :7] = np.where(every_maze(), MAZE_COUNT, np.arange(MAZE_COUNT)[:, None, None])
    cells = tiles.repeat(sizes, axis=1).repeat(sizes, axis=2)
    sheet = cells.reshape(CENSUS_ROWS, CENSUS_COLUMNS, cell, cell).swapaxes(1, 2)
    return pygame.image.frombytes(sheet.tobytes(), (CENSUS_COLUMNS * cell, CENSUS_ROWS * cell), "P")
