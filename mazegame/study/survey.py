"""Many seeds for each algorithm, measured as they come."""

from collections.abc import Callable

from mazegame import algorithms
from mazegame.maze.job import Job, advance, own_job
from mazegame.maze.limits import seed_after
from mazegame.maze.maze import Maze
from mazegame.study.making import making

SURVEY_SEEDS = 1000

FIGURES: dict[str, Callable[[Maze], float | None]] = {
    "steps": lambda maze: maze.steps,
    "dead_ends": lambda maze: maze.stats.dead_ends,
    "junctions": lambda maze: maze.stats.junctions,
    "straightness": lambda maze: maze.stats.straightness,
    "solution_length": lambda maze: maze.stats.solution_length,
}


class Survey:
    """The figures of the seeds that count up from `seed`."""

    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.size, self.seed = size, seed
        self.values: dict[str, dict[str, list[float]]] = {
            algorithm: {figure: [] for figure in FIGURES} for algorithm in algorithms.IDS
        }
        self.own: dict[str, dict[str, float | None]] = {}  # the figures of `seed` itself
        self._jobs = {name: own_job(self, Survey._surveying, name) for name in algorithms.IDS}
        self._turn = 0

    def made(self, algorithm: str) -> int:
        return len(self.values[algorithm]["steps"])

    def mean(self, algorithm: str, figure: str) -> float | None:
        values = self.values[algorithm][figure]
        return sum(values) / len(values) if values else None

    def work(self, up_to: int = SURVEY_SEEDS) -> bool:
        """Give the next algorithm a slice. Taking turns, the slow ones hold no one up."""
        for _ in algorithms.IDS:
            algorithm = algorithms.IDS[self._turn]
            self._turn = (self._turn + 1) % len(algorithms.IDS)
            if self.made(algorithm) < min(up_to, SURVEY_SEEDS):
                return advance(self._jobs[algorithm])
        return False

    def _surveying(self, algorithm: str) -> Job[None]:
        for count in range(SURVEY_SEEDS):
            maze = yield from making(algorithm, self.size, seed_after(self.seed, count))
            yield from maze.solving()
            measured = {figure: measure(maze) for figure, measure in FIGURES.items()}
            self.own.setdefault(algorithm, measured)
            for figure, value in measured.items():
                if value is not None:
                    self.values[algorithm][figure].append(value)
            yield
