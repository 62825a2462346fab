"""The working state of an algorithm, read off its tiles, so that it is right after any seek."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.step import FLOOR, FRONTIER, NEW_WALL, PATH, WALK, Tiles, open_tiles
from mazegame.maze.timeline import Moment


def _rooms(moment: Moment) -> Tiles:
    return moment.tiles[1::2, 1::2]


def _pillars(moment: Moment) -> Tiles:
    return moment.tiles[2:-1:2, 2:-1:2]


def _count(found: NDArray[np.bool_]) -> int:
    return int(np.count_nonzero(found))


def _ways_up(moment: Moment) -> int:
    return _count(moment.tiles[::2, 1::2] == FLOOR)


def _ways_left(moment: Moment) -> int:
    return _count(moment.tiles[1::2, ::2] == FLOOR)


def _region_rooms(moment: Moment) -> int:
    if not moment.notes:
        return _rooms(moment).size
    height, width = divmod(moment.notes[1] - moment.notes[0], moment.tiles.shape[1])
    return int((height // 2 + 1) * (width // 2 + 1))


COUNTS: dict[str, Callable[[Moment], int]] = {
    "rooms_dug": lambda moment: _count(open_tiles(_rooms(moment))),
    "rooms_in_maze": lambda moment: _count(_rooms(moment) == FLOOR),
    "rooms_left": lambda moment: _count(_rooms(moment) != FLOOR),
    "depth": lambda moment: _count(_rooms(moment) == PATH),
    "run_length": lambda moment: _count(_rooms(moment) == PATH),
    "walk_length": lambda moment: _count(_rooms(moment) == WALK),
    "candidates": lambda moment: _count(_rooms(moment) == FRONTIER),
    "bars_down": lambda moment: moment.step,
    "pillars_left": lambda moment: _count(_pillars(moment) == FLOOR),
    "wall_length": lambda moment: _count(_pillars(moment) == NEW_WALL),
    "region_rooms": _region_rooms,
    "groups": lambda moment: _rooms(moment).size - _ways_up(moment) - _ways_left(moment),
    "walls_kept": lambda moment: moment.step - _ways_up(moment) - _ways_left(moment),
    "dug_up": _ways_up,
    "dug_left": _ways_left,
}
