"""A solver at work on one maze: with its whole history, or for its result alone."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from mazegame.maze.job import SLICE, Job
from mazegame.maze.maze import Maze
from mazegame.maze.shape import NO_CORNER, Numbers
from mazegame.maze.step import PATH, SEEN, WAITING, Steps
from mazegame.maze.timeline import Moment
from mazegame.solvers.estimate import estimates_of
from mazegame.solvers.puzzle import Puzzle
from mazegame.solvers.solver import Memory, Route, Solver, looked_at
from mazegame.study.recording import Recording

FAR = 10**9


class Result(NamedTuple):
    route: list[int] | None
    visited: list[int]
    steps: int


def searching(solver: Solver, maze: Maze) -> Job[Result]:
    """Solve without keeping the steps."""
    yield from solver.groundwork(maze.layout)
    routes: list[Route | None] = []
    steps = solver.run(maze, routes.append).steps
    visited, count = dict.fromkeys([maze.layout.start] if solver.walks else []), 0
    while foci := [focus for _, focus, _, _ in islice(steps, SLICE)]:
        visited |= dict.fromkeys(foci)
        count += len(foci)
        yield
    return Result((yield from _listing(routes[0])), list(visited), count)


def _listing(route: Route | None) -> Job[list[int] | None]:
    rooms = []
    for room in route or ():
        rooms.append(room)
        if len(rooms) % SLICE == 0:
            yield
    return rooms or None


def _wall_round_the_goal(maze: Maze) -> Job[list[int]]:
    shape = maze.layout
    pillars = [pillar for pillar in shape.arrays.corners[-1].tolist() if pillar != NO_CORNER]
    wall = set(pillars)
    for count, pillar in enumerate(pillars, 1):
        for other, edge in zip(shape.neighbours[pillar], shape.doors_of[pillar], strict=True):
            if maze.closed[edge]:
                if other not in wall:
                    pillars.append(other)
                wall |= {edge, other}
        if count % SLICE == 0:
            yield
    return sorted(wall)


class Entry(NamedTuple):
    """A room on a solver's list."""

    room: int
    numbers: tuple[int, ...]  # its ticket, or in a ranking its moves so far and its estimate


class Solving(Recording):
    def __init__(self, solver: Solver, maze: Maze) -> None:
        self.solver, self.maze = solver, maze
        self.route: list[int] | None = None  # once complete, if the solver gives one
        self.route_tiles = np.zeros(0, np.intp)  # its rooms and the doors between them
        self.rooms_looked_at = 0  # once complete
        self.outer_wall = Puzzle(maze).outer_wall
        self.goals_wall: list[int] = []  # if a walk fails, all the wall that is joined to the goal
        # Rooms are numbered from 1 as they join the list, so that list and board can be matched.
        self._tickets = np.zeros(maze.layout.tile_count, np.int32)
        self._tickets[maze.layout.start] = 1
        self._routes: list[Route | None] = []
        run = solver.run(maze, self._routes.append)
        super().__init__(solver, run._replace(steps=self._ticketing(run.steps)))

    def _ticketing(self, steps: Steps) -> Steps:
        tickets, neighbours, issued = self._tickets, self.maze.layout.neighbours, 1
        for step in steps:
            for tile, state in step[2].items():
                if state in (PATH, WAITING) and neighbours[tile] and not tickets[tile]:
                    tickets[tile] = issued = issued + 1
            yield step

    def _recording(self) -> Job[None]:
        yield from self.solver.groundwork(self.shape)
        yield from self.maze.solving()
        yield from super()._recording()

    def _concluding(self) -> Job[None]:
        self.rooms_looked_at = looked_at(self.shape, self.timeline.tiles_at(self.length))
        self.route = yield from _listing(self._routes.pop())
        if self.route:
            tiles = self.route[:1]
            for first in range(0, len(self.route), SLICE):
                tiles += self.shape.with_doors(self.route[first : first + SLICE + 1])[1:]
                yield
            self.route_tiles = np.array(tiles)
        elif self.solver.walks:
            self.goals_wall = yield from _wall_round_the_goal(self.maze)

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    def ended_by(self, step: int) -> bool:
        return self.complete and step >= self.length

    def on_the_list(self, moment: Moment) -> Numbers:
        """The rooms, in no special order."""
        rooms = self.shape.arrays.rooms
        state = PATH if self.solver.memory is Memory.STACK else WAITING
        listed: Numbers = rooms[moment.tiles[rooms] == state]
        return listed

    def listed(self, moment: Moment, most: int | None = None) -> list[Entry]:
        """The solver's list at this moment, beginning with the room that it would take next."""
        memory, rooms = self.solver.memory, self.on_the_list(moment)
        if memory is None or (memory is Memory.RANKING and not self.length):
            return []
        if memory is Memory.RANKING:
            numbers = np.column_stack((self._moves_to(rooms, moment), self._estimates(rooms)))
            order = np.lexsort((rooms, numbers[:, 1], numbers.sum(axis=1)))
        else:
            numbers = self._tickets[rooms, None].astype(np.intp)
            order = np.argsort(numbers[:, 0])[:: -1 if memory is Memory.STACK else 1]
        first = order[:most]
        return list(map(Entry, rooms[first].tolist(), map(tuple, numbers[first].tolist())))

    def _moves_to(self, rooms: Numbers, moment: Moment) -> Numbers:
        """By way of the rooms taken so far. Each was taken by a shortest way, as in the flood."""
        shape = self.shape
        edges = shape.arrays.surrounds[shape.index[rooms]]
        beyond = shape.arrays.sides[edges].sum(axis=2) - rooms[:, None]
        beyond = np.where((edges != NO_CORNER) & ~self.maze.closed[edges], beyond, rooms[:, None])
        by_each = np.where(moment.tiles[beyond] == SEEN, self.maze.flood.distances[beyond] + 1, FAR)
        moves: Numbers = np.where(rooms == shape.start, 0, by_each.min(axis=1))
        return moves

    def _estimates(self, rooms: Numbers) -> Numbers:
        estimates = estimates_of(self.shape)
        return np.array([estimates[room] for room in rooms.tolist()], np.intp)


@lru_cache(maxsize=10)
def solving_of(solver: Solver, maze: Maze) -> Solving:
    """A shared recording, so that moving between solvers does not start the work again."""
    return Solving(solver, maze)
