"""The way from the start to everywhere, by flooding the maze."""

from array import array
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.grid import Grid
from mazegame.maze.job import SLICE, Job


class Flood(NamedTuple):
    distances: NDArray[np.int32]  # tiles walked from the start to each tile; -1 in a wall
    route: NDArray[np.intp]  # the tiles from start to goal


def flooding(grid: Grid, walls: NDArray[np.bool_]) -> Job[Flood]:
    closed = bytearray(walls.tobytes())
    distance = array("i", [-1]) * walls.size
    distance[grid.start] = 0
    entered_by = {}
    moves = (-grid.columns, -1, 1, grid.columns)
    reached = [grid.start]
    for count, room in enumerate(reached, 1):
        for move in moves:
            passage = room + move
            if not closed[passage]:
                closed[passage] = True  # a perfect maze has no other way back
                beyond = passage + move
                distance[passage] = distance[room] + 1
                distance[beyond] = distance[room] + 2
                entered_by[beyond] = move
                reached.append(beyond)
        if count % SLICE == 0:
            yield

    route = [room := grid.goal]
    while room != grid.start:
        move = entered_by[room]
        route += (room - move, room := room - 2 * move)
    return Flood(np.array(distance, np.int32).reshape(grid.shape), np.array(route[::-1]))
