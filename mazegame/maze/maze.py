"""A finished maze."""

from functools import cached_property

from mazegame.maze.figures import Features, Mask, Stats, features_of, stats_of
from mazegame.maze.flood import Flood, flooding
from mazegame.maze.grid import Grid
from mazegame.maze.job import Job, finish


class Maze:
    """Its walls and how they were made. The solution and figures are worked out on first use."""

    def __init__(self, algorithm: str, seed: int, grid: Grid, walls: Mask, steps: int) -> None:
        self.algorithm, self.seed, self.steps = algorithm, seed, steps
        self.grid, self.width, self.height = grid, grid.width, grid.height
        self.walls = walls
        self.walls.flags.writeable = False  # the solution and figures must stay true

    def __repr__(self) -> str:
        return f"<Maze {self.algorithm} {self.width}x{self.height} seed {self.seed}>"

    @cached_property
    def flood(self) -> Flood:
        return finish(flooding(self.grid, self.walls))

    def solving(self) -> Job[None]:
        """Work out `flood` in slices, for callers that must not wait."""
        self.flood = yield from flooding(self.grid, self.walls)

    @cached_property
    def solution(self) -> list[tuple[int, int]]:
        return [self.grid.place(tile) for tile in self.flood.route.tolist()]

    @cached_property
    def features(self) -> Features:
        return features_of(self.walls)

    @cached_property
    def stats(self) -> Stats:
        return stats_of(self.features, solution_length=len(self.flood.route) - 1)
