"""What an algorithm says as it works."""

from collections.abc import Callable, Collection, Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.job import Job
from mazegame.maze.shape import Shape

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
SEEN = 9  # floor that a solver has looked at, and is done with
WAITING = 10  # a room that a solver has noticed, and will take in its turn
FILLED = 11  # a dead end that has been filled in
TOUCHED = 12  # wall that a hand has run along


class Mark(IntEnum):
    """Something worth showing for one step, about tiles that it need not change."""

    OPTIONS = auto()  # what the step chose among
    REGION = auto()  # the top-left and bottom-right rooms of the part being worked on
    GAP = auto()  # the door that a wall leaves open
    ERASED = auto()  # a loop that has just been rubbed out
    MERGED = auto()  # the leader of a group, then the leader of the group that took it in
    REFUSED = auto()  # what the step looked at and left alone
    PIVOT = auto()  # the pillar that a bar falls from
    HAND = auto()  # the wall or pillar that a hand rests on
    TARGET = auto()  # the room that walks set out to find. All that joins it is as good
    TRAIL = auto()  # where a wanderer sets off, whose way shows in no tile
    RUN = auto()  # rooms side by side that will share one way out
    COIN = auto()  # a room, then the door that the toss of a coin has opened from it


OPTIONS, REGION, GAP, ERASED, MERGED, REFUSED, PIVOT, HAND, TARGET, TRAIL, RUN, COIN = Mark

# (kind, focus tile, {tile: what it becomes}, marks). A plain tuple, as a maze can take millions.
Step = tuple[str, int, dict[int, int], Mapping[Mark, Collection[int]]]
Steps = Iterator[Step]
Tiles = NDArray[np.uint8]  # one entry for each tile


class Run(NamedTuple):
    """Anything that happens on a shape, step by step."""

    shape: Shape
    first_picture: Tiles
    steps: Steps
    progress: Callable[[Tiles], float]  # how far it has got in this picture, from 0 to 1
    waiting: Job[None] | None = None  # if the steps come from another process, until they are here


def open_tiles(tiles: Tiles) -> NDArray[np.bool_]:
    """Where one could stand."""
    found: NDArray[np.bool_] = (tiles == FLOOR) | (tiles == PATH)
    return found
