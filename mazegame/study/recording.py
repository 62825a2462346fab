"""A run with its whole history: what the screens play, seek and measure."""

from contextlib import suppress
from functools import lru_cache

from mazegame.algorithms import Algorithm, NoMazeError
from mazegame.maze.job import Job, Task
from mazegame.maze.maze import Maze
from mazegame.maze.rule import Rule
from mazegame.maze.shape import Shape
from mazegame.maze.step import MERGED, WALL, Run, Steps
from mazegame.maze.timeline import Timeline
from mazegame.study.tints import GroupTints

INSTANT_ROOMS = 260  # runs on up to this many are recorded at once, in a few milliseconds
CURVE_POINTS = 80
NORMAL_SECONDS, SLOWEST_PACE = 20, 2


class Recording:
    def __init__(self, rule: Rule, run: Run) -> None:
        self.rule, self.shape = rule, run.shape
        self.tints = GroupTints(run.shape.neighbours)
        self.timeline = Timeline(run._replace(steps=_tinted(run.steps, self.tints)))
        self.complete = False
        self.curve: tuple[float, ...] = ()  # progress at evenly spaced steps
        self._task = Task(self._recording())
        self.instant = len(run.shape.rooms) <= INSTANT_ROOMS and not run.waiting
        if self.instant:
            self._task.result()

    def work(self) -> bool:
        """Read a little further ahead. False once there is nothing left to do."""
        return self._task.work()

    def _recording(self) -> Job[None]:
        yield from self.timeline.recording()
        yield from self._concluding()
        self.complete = True
        curve = []
        for point in range(CURVE_POINTS + 1):
            curve.append(self.timeline.progress_at(self.length * point // CURVE_POINTS))
            yield
        self.curve = tuple(curve)

    def _concluding(self) -> Job[None]:
        """Work out whatever follows from the last step."""
        yield

    @property
    def length(self) -> int:
        return self.timeline.length

    def pace(self, step: int) -> float:
        """Steps a second at normal speed."""
        return max(SLOWEST_PACE, self.length / NORMAL_SECONDS)

    @property
    def share_ready(self) -> float:
        return 1.0 if self.complete else min(0.99, self.timeline.progress_at(self.length))

    def maze_at(self, step: int) -> Maze | None:
        """The finished maze, if that is what this step shows."""
        return None

    def milestones(self) -> list[int]:
        steps: list[int] = self.rule.milestones(self.timeline).tolist()
        return steps


def _tinted(steps: Steps, tints: GroupTints) -> Steps:
    for number, step in enumerate(steps, 1):
        if MERGED in step[3]:
            tints.merge(number, *step[3][MERGED])
        yield step


class Making(Recording):
    """An algorithm making one maze."""

    def __init__(self, algorithm: Algorithm, shape: Shape, seed: int) -> None:
        self.algorithm, self.seed = algorithm, seed
        self.maze: Maze | None = None  # until the last step is recorded
        super().__init__(algorithm, algorithm.run(shape, seed))

    def _recording(self) -> Job[None]:
        with suppress(NoMazeError):  # it stays unfinished, and the shell takes it off the screens
            yield from super()._recording()

    def _concluding(self) -> Job[None]:
        closed = self.timeline.tiles_at(self.length) == WALL
        maze = Maze(self.algorithm.id, self.seed, self.shape, closed, self.length)
        yield from maze.solving()
        self.maze = maze

    def maze_at(self, step: int) -> Maze | None:
        return self.maze if step >= self.length else None


@lru_cache(maxsize=11)
def making_of(algorithm: Algorithm, shape: Shape, seed: int) -> Making:
    """A shared recording, so that moving between screens does not start the work again."""
    return Making(algorithm, shape, seed)
