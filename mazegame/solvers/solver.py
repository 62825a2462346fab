"""A solver: its steps, the picture it starts from, and how it keeps track of rooms."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from mazegame.maze.maze import Maze
from mazegame.maze.rule import Rule
from mazegame.maze.shape import Shape
from mazegame.maze.step import FILLED, FLOOR, PATH, SEEN, WALL, Run, Step, Tiles
from mazegame.solvers.puzzle import Puzzle

Route = Iterable[int]  # rooms, from start to goal
Search = Generator[Step, None, Route | None]  # it yields its steps, and returns what it found


class Memory(StrEnum):
    """The list that a solver takes its next room from."""

    STACK = "stack"  # the newest first
    QUEUE = "queue"  # the oldest first
    RANKING = "ranking"  # the least moves so far + estimate first


@dataclass(frozen=True, eq=False)
class Solver(Rule):
    steps: Callable[[Puzzle], Search]
    start_as: int  # the start room's state at step 0
    memory: Memory | None = None
    closing_line: int | None = None  # of the rule, where no last step lights one
    groundwork: Callable[[Shape], Iterator[None]] = lambda shape: iter(())  # a job to do first

    @property
    def walks(self) -> bool:
        """Whether each step is one move, with the room moved into as its focus."""
        return self.start_as == PATH

    @property
    def searches(self) -> bool:
        """Whether it sets out from the start, rather than seeing the whole maze at once."""
        return self.start_as != FLOOR

    def walk(self, maze: Maze) -> list[int]:
        """For one that walks, the rooms it stands in: the start, then one for each move."""
        return [maze.layout.start, *(focus for _, focus, _, _ in self.steps(Puzzle(maze)))]

    def run(self, maze: Maze, conclude: Callable[[Route | None], None] = lambda route: None) -> Run:
        """`conclude` is told the route after the last step."""
        shape = maze.layout
        first = np.where(maze.closed, np.uint8(WALL), np.uint8(FLOOR))
        first[shape.start] = self.start_as

        def steps() -> Iterator[Step]:
            conclude((yield from self.steps(Puzzle(maze))))

        return Run(shape, first, steps(), lambda tiles: looked_at(shape, tiles) / len(shape.rooms))


def looked_at(shape: Shape, tiles: Tiles) -> int:
    """How many rooms have been entered, taken or filled."""
    rooms = tiles[shape.arrays.rooms]
    return int(np.count_nonzero((rooms == PATH) | (rooms == SEEN) | (rooms == FILLED)))


def route_to(room: int, came_from: Mapping[int, int]) -> Route:
    """Follow the notes back to the start, which came from itself."""
    route = [room]
    while came_from[route[-1]] != route[-1]:
        route.append(came_from[route[-1]])
    return route[::-1]
