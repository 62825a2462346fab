"""The way from the start to everywhere, by flooding the maze."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.job import SLICE, Job
from mazegame.maze.shape import Shape


class Flood(NamedTuple):
    distances: NDArray[np.int32]  # for each tile, moves from the start; -1 but in a room reached
    route: list[int]  # the rooms of a shortest way from start to goal
    tiles: NDArray[np.intp]  # those rooms and the doors between them


def flooding(shape: Shape, closed: NDArray[np.bool_], source: int | None = None) -> Job[Flood]:
    """From the start, unless another room is to count as that."""
    start = shape.start if source is None else source
    neighbours, doors_of, is_closed = shape.neighbours, shape.doors_of, closed.tobytes()
    moves, entered_by = {start: 0}, {}
    reached = [start]
    for count, room in enumerate(reached, 1):
        for other, door in zip(neighbours[room], doors_of[room], strict=False):
            if not is_closed[door] and other not in moves:
                moves[other], entered_by[other] = moves[room] + 1, door
                reached.append(other)
        if count % SLICE == 0:
            yield

    tiles = [room := shape.goal]
    while room != start:
        one, other = shape.sides[door := entered_by[room]]
        tiles += door, (room := one if room == other else other)
    yield
    distances = np.full(shape.tile_count, -1, np.int32)
    distances[reached] = list(moves.values())
    return Flood(distances, tiles[::-2], np.array(tiles[::-1]))
