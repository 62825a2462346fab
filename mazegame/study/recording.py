"""One maze with its whole history: what the screens play, seek and measure."""

from functools import lru_cache

from mazegame import algorithms
from mazegame.algorithms.algorithm import Notes
from mazegame.maze.dice import Dice
from mazegame.maze.grid import grid_of
from mazegame.maze.job import Job, advance, finish, own_job
from mazegame.maze.maze import Maze
from mazegame.maze.step import WALL, Steps, first_picture
from mazegame.maze.timeline import Timeline
from mazegame.study.tints import GroupTints

INSTANT_ROOMS = 240  # mazes up to this size are recorded at once, in a few milliseconds
CURVE_POINTS = 80
NORMAL_SECONDS, SLOWEST_PACE = 20, 2


def _tinted(steps: Steps, tints: GroupTints) -> Steps:
    for step in steps:
        if step[3]:
            tints.merge(*step[3])
        yield step


class Recording:
    def __init__(self, algorithm: str, size: tuple[int, int], seed: int) -> None:
        self.algorithm = algorithms.BY_ID[algorithm]
        self.grid, self.seed = grid_of(*size), seed
        picture = first_picture(self.grid, self.algorithm.family)
        self.timeline = Timeline(self.grid, picture, self.algorithm.rule_lines)
        self.tints = GroupTints(self.grid.neighbours)
        self.maze: Maze | None = None  # until the last step is recorded
        self.curve: tuple[float, ...] = ()  # progress at evenly spaced steps
        self._job = own_job(self, Recording._recording)
        if len(self.grid.rooms) <= INSTANT_ROOMS:
            finish(self._job)

    def work(self) -> bool:
        """Read a little further ahead. False once there is nothing left to do."""
        return advance(self._job)

    def _recording(self) -> Job[None]:
        timeline = self.timeline
        steps = self.algorithm.steps(self.grid, Dice(self.seed))
        merging = self.algorithm.notes is Notes.MERGE
        yield from timeline.recording(_tinted(steps, self.tints) if merging else steps)
        walls = timeline.tiles_at(timeline.length) == WALL
        maze = Maze(self.algorithm.id, self.seed, self.grid, walls, timeline.length)
        yield from maze.solving()
        self.maze = maze
        curve = []
        for point in range(CURVE_POINTS + 1):
            curve.append(timeline.progress_at(timeline.length * point // CURVE_POINTS))
            yield
        self.curve = tuple(curve)

    @property
    def length(self) -> int:
        return self.timeline.length

    @property
    def complete(self) -> bool:
        return self.maze is not None

    def pace(self, step: int) -> float:
        """Steps a second at normal speed."""
        return max(SLOWEST_PACE, self.length / NORMAL_SECONDS)

    @property
    def share_ready(self) -> float:
        return 1.0 if self.maze else min(0.99, self.timeline.progress_at(self.timeline.length))

    def maze_at(self, step: int) -> Maze | None:
        """The finished maze, if that is what this step shows."""
        return self.maze if step >= self.timeline.length else None

    def milestones(self) -> list[int]:
        steps: list[int] = self.algorithm.milestones(self.timeline).tolist()
        return steps


@lru_cache(maxsize=len(algorithms.IDS) + 1)
def recording_of(algorithm: str, size: tuple[int, int], seed: int) -> Recording:
    """A shared recording, so that moving between screens does not start the work again."""
    return Recording(algorithm, size, seed)
