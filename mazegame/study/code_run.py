"""A pupil's file making one maze, line by line."""

from mazegame.maze.job import Job, Task
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.step import WALL
from mazegame.pupil.algorithm import PupilAlgorithm, run_of
from mazegame.pupil.child.messages import BUILD, CLEAR, DIG
from mazegame.pupil.trace import Trace
from mazegame.pupil.verdict import Kind
from mazegame.study.recording import Recording

LINES_A_SECOND = 8  # slow enough to follow with the eye


class CodeRun(Recording):
    def __init__(self, algorithm: PupilAlgorithm, shape: Shape, seed: int) -> None:
        self.algorithm, self.seed = algorithm, seed
        self.trace: Trace | None = None  # until it is complete
        self.maze: Maze | None = None  # only a perfect one
        self._taking = Task(algorithm.tracing(shape, seed))
        super().__init__(algorithm, run_of(shape, self._taking, must_be_perfect=False))

    def _concluding(self) -> Job[None]:
        outcome = self._taking.result()
        trace, maze = Trace(self.shape, outcome), None
        yield from trace.indexing()
        if outcome.verdict.kind is Kind.PERFECT:
            closed = self.timeline.tiles_at(self.length) == WALL
            maze = Maze(self.algorithm.id, self.seed, self.shape, closed, outcome.changes)
            yield from maze.solving()
        self.trace, self.maze = trace, maze

    def pace(self, step: int) -> float:
        return LINES_A_SECOND

    def maze_at(self, step: int) -> Maze | None:
        return self.maze if step >= self.length else None

    def milestones(self) -> list[int]:
        """Every change to a door."""
        steps: list[int] = self.timeline.steps_of(DIG, BUILD, CLEAR).tolist()
        return steps
