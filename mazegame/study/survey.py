"""Many seeds for each algorithm, measured as they come."""

from collections.abc import Callable, Sequence

from mazegame.algorithms import Algorithm, NoMazeError
from mazegame.maze.job import Job, Task
from mazegame.maze.limits import seed_after
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.solvers import Solver
from mazegame.study.making import making
from mazegame.study.solving import searching

SURVEY_SEEDS = 1000
LOOKED_AT = "looked_at"

FIGURES: dict[str, Callable[[Maze], float | None]] = {
    "steps": lambda maze: maze.steps,
    "dead_ends": lambda maze: maze.stats.dead_ends,
    "junctions": lambda maze: maze.stats.junctions,
    "straightness": lambda maze: maze.stats.straightness,
    "solution_length": lambda maze: maze.stats.solution_length,
}


class Survey:
    """The figures of the seeds that count up from `seed`, or the rooms that a solver looks at."""

    def __init__(
        self, line_up: Sequence[Algorithm], shape: Shape, seed: int, solver: Solver | None = None
    ) -> None:
        self.line_up, self.shape, self.seed, self.solver = line_up, shape, seed, solver
        figures = [LOOKED_AT] if solver else FIGURES
        self._makers = [
            algorithm.in_series(shape, seed, SURVEY_SEEDS)
            for algorithm in line_up
            if algorithm.works_on(shape.form)
        ]
        self.failed_at: dict[str, int] = {}  # those that dropped out, with the seed that beat them
        self.values: dict[str, dict[str, list[float]]] = {
            maker.id: {figure: [] for figure in figures} for maker in self._makers
        }
        self.own: dict[str, dict[str, float | None]] = {}  # the figures of `seed` itself
        self.made = 0  # whole rounds only, so that every algorithm has had the same seeds
        self._task = Task(self._surveying())

    def mean(self, algorithm: str, figure: str) -> float | None:
        values = self.values[algorithm][figure]
        return sum(values) / len(values) if values else None

    def work(self, up_to: int = SURVEY_SEEDS) -> bool:
        return self.made < up_to and self._task.work()

    def _surveying(self) -> Job[None]:
        while self.made < SURVEY_SEEDS:
            measured = {}
            seed = seed_after(self.seed, self.made)
            for maker in [maker for maker in self._makers if maker.id in self.values]:
                try:
                    maze = yield from making(maker, self.shape, seed)
                except NoMazeError:
                    self.failed_at[maker.id] = seed
                    del self.values[maker.id]
                    continue
                measured[maker.id] = yield from self._measuring(maze)
                yield
            self._note(measured)
            yield

    def _measuring(self, maze: Maze) -> Job[dict[str, float | None]]:
        if self.solver:
            return {LOOKED_AT: len((yield from searching(self.solver, maze)).visited)}
        yield from maze.solving()
        return {figure: of(maze) for figure, of in FIGURES.items()}

    def _note(self, measured: dict[str, dict[str, float | None]]) -> None:
        self.own = self.own or measured
        for algorithm, figures in measured.items():
            for figure, value in figures.items():
                if value is not None:
                    self.values[algorithm][figure].append(value)
        self.made += 1
