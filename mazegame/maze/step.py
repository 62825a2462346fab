"""What an algorithm says as it works, and the picture it starts from."""

from collections.abc import Collection, Iterator
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.grid import Grid

# What a tile can be. A finished maze holds only the first two.
FLOOR = 0
WALL = 1
ROCK = 2  # a room not yet dug
LONE = 3  # a room not yet joined to anything
PATH = 4  # floor under the path being worked on
WALK = 5  # a lone room under Wilson's walk
WALK_OVER_WALL = 6  # a wall that Wilson's walk has crossed, but not yet opened
FRONTIER = 7  # an undug room that may be dug next
NEW_WALL = 8  # part of the wall being built

# A step is (kind, focus tile, {tile: what it becomes}, notes). Notes are tiles worth showing that
# do not change, such as the options not taken. A plain tuple, because a maze can take millions.
Step = tuple[str, int, dict[int, int], Collection[int]]
Steps = Iterator[Step]
Tiles = NDArray[np.uint8]


class Family(StrEnum):
    DIG = "dig"
    JOIN = "join"
    BUILD = "build"


def first_picture(grid: Grid, family: Family) -> Tiles:
    """The tiles at step 0."""
    tiles = np.full(grid.shape, WALL, np.uint8)
    if family is Family.BUILD:
        tiles[1:-1, 1:-1] = FLOOR
    else:
        tiles[1::2, 1::2] = ROCK if family is Family.DIG else LONE
    return tiles


def open_tiles(tiles: Tiles) -> NDArray[np.bool_]:
    """Where one could stand."""
    found: NDArray[np.bool_] = (tiles == FLOOR) | (tiles == PATH)
    return found
