"""For each room, the fewest moves to the goal if there were no walls."""

from functools import lru_cache

from mazegame.maze.job import SLICE, Job, Task
from mazegame.maze.shape import Shape


def estimates_of(shape: Shape) -> list[int]:
    return estimate_task(shape).result()


def estimating(shape: Shape) -> Job[None]:
    """Work them out in slices, for callers that must not wait."""
    while estimate_task(shape).work():
        yield


@lru_cache(maxsize=2)
def estimate_task(shape: Shape) -> Task[list[int]]:
    return Task(_spreading(shape))


def _spreading(shape: Shape) -> Job[list[int]]:
    """Counted and not measured, so it is exact on every shape, round a hole too."""
    moves = [-1] * shape.tile_count
    moves[shape.goal] = 0
    reached = [shape.goal]
    for count, room in enumerate(reached, 1):
        for other in shape.neighbours[room]:
            if moves[other] < 0:
                moves[other] = moves[room] + 1
                reached.append(other)
        if count % SLICE == 0:
            yield
    return moves
