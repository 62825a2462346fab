"""Solvers on one maze, played as one timeline. The maze may still be in the making."""

from collections.abc import Sequence
from functools import lru_cache

from mazegame.maze.job import Job, Task
from mazegame.maze.maze import Maze
from mazegame.maze.timeline import Timeline
from mazegame.solvers import Solver
from mazegame.study.recording import SLOWEST_PACE, Making
from mazegame.study.solving import Solving, solving_of

LOOP_SHARE = 0.5  # of the dead ends, wherever the screens add loops
NORMAL_SECONDS = 15


@lru_cache(maxsize=2)
def looping_of(maze: Maze) -> Task[Maze]:
    """Shared, so that the screens agree on one maze with loops, and keep its recordings."""

    def looping() -> Job[Maze]:
        looped = yield from maze.looping(LOOP_SHARE)
        yield from looped.solving()
        return looped

    return Task(looping())


def finishing(making: Making, loops: bool) -> Job[Maze]:
    """The maze that is being made, with loops if they are wanted."""
    while not (maze := making.maze):
        making.work()
        yield
    while loops and looping_of(maze).work():
        yield
    return looping_of(maze).result() if loops else maze


class Contest:
    def __init__(self, solvers: Sequence[Solver], making: Making, loops: bool) -> None:
        self.solvers, self.making, self.loops = solvers, making, loops
        self.maze: Maze | None = None  # until it is made
        self.runners: list[Solving] = []  # likewise
        self.length, self.complete = 0, False  # how far it can be played, and if that is all
        self._task = Task(self._recording())
        if making.instant:
            self._task.result()

    def work(self) -> bool:
        return self._task.work()

    def _recording(self) -> Job[None]:
        maze = yield from finishing(self.making, self.loops)
        runners = []
        for solver in self.solvers:
            runners.append(solving_of(solver, maze))
            yield
        self.maze, self.runners = maze, runners
        # Whichever is furthest behind goes next, so that playing can begin at once.
        while unfinished := [runner for runner in runners if not runner.complete]:
            last = min(unfinished, key=lambda runner: runner.length)
            self.length = last.length
            last.work()
            yield
        self.length, self.complete = max(runner.length for runner in runners), True
        for runner in runners:  # what is left is the curve on its slider
            while runner.work():
                yield

    @property
    def timeline(self) -> Timeline:
        """The first solver's, once there is a maze."""
        return self.runners[0].timeline

    def pace(self, step: int) -> float:
        return max(SLOWEST_PACE, self.length / NORMAL_SECONDS)

    def milestones(self) -> list[int]:
        """One solver's own, or where each of several ends."""
        if len(self.runners) == 1:
            return self.runners[0].milestones()
        return sorted(runner.length for runner in self.runners if runner.complete)
