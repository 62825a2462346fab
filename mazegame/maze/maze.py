"""A finished maze."""

from functools import cached_property

from mazegame.maze.figures import Features, Mask, Stats, features_of, stats_of
from mazegame.maze.flood import Flood, flooding
from mazegame.maze.geometry import Point
from mazegame.maze.job import Job, finish
from mazegame.maze.limits import a_share
from mazegame.maze.loops import extra_doors
from mazegame.maze.shape import Numbers, Shape


class Maze:
    """Its walls and how they were made. The solution and figures are worked out on first use."""

    def __init__(self, algorithm: str, seed: int, layout: Shape, closed: Mask, steps: int) -> None:
        self.algorithm, self.seed, self.steps = algorithm, seed, steps
        self.layout, self.shape = layout, layout.form.id
        self.width, self.height = layout.size
        self.closed = closed  # for each tile, whether it is wall
        self.closed.flags.writeable = False  # the solution and figures must stay true
        self.new_doors: list[int] = []  # those that were opened to give it loops
        self.loop_share = 0.0  # of its dead ends, when they were

    def __repr__(self) -> str:
        shape = "" if self.layout.form.has_rows else f"{self.shape} "
        loops = " with loops" if self.loops > 0 else ""
        return f"<Maze {self.algorithm} {shape}{self.width}x{self.height} seed {self.seed}{loops}>"

    @cached_property
    def flood(self) -> Flood:
        return finish(flooding(self.layout, self.closed))

    def solving(self) -> Job[None]:
        """Work out `flood` in slices, for callers that must not wait."""
        if "flood" not in vars(self):
            self.flood = yield from flooding(self.layout, self.closed)

    @cached_property
    def features(self) -> Features:
        return features_of(self.layout, self.closed)

    @cached_property
    def stats(self) -> Stats:
        return stats_of(self.features, solution_length=len(self.flood.tiles) - 1)

    @cached_property
    def dead_ends(self) -> list[int]:
        rooms: list[int] = self.layout.arrays.rooms[self.features.dead_ends].tolist()
        return rooms

    @cached_property
    def loops(self) -> int:
        """How many passages it has beyond those of a perfect maze."""
        return int((~self.closed[self.layout.arrays.doors]).sum()) - (len(self.layout.rooms) - 1)

    def with_loops(self, share: float) -> "Maze":
        """A new maze, with one more door open in this share of the dead ends."""
        return finish(self.looping(a_share("share", share)))

    def looping(self, share: float) -> Job["Maze"]:
        doors = yield from extra_doors(self.layout, self.closed, self.dead_ends, self.seed, share)
        closed = self.closed.copy()
        closed[doors] = False
        looped = Maze(self.algorithm, self.seed, self.layout, closed, self.steps)
        looped.new_doors, looped.loop_share = self.new_doors + doors, share
        return looped

    # The public view of any shape, in which a room is known by its index.

    @cached_property
    def rooms(self) -> list[Point]:
        return [(x, y) for x, y in self.layout.tiling.centres.tolist()]

    @property
    def start(self) -> int:
        return 0

    @property
    def goal(self) -> int:
        return len(self.layout.rooms) - 1

    @cached_property
    def doors(self) -> list[tuple[int, int]]:
        return self._pairs(self.layout.arrays.doors)

    @cached_property
    def passages(self) -> list[tuple[int, int]]:
        doors = self.layout.arrays.doors
        return self._pairs(doors[~self.closed[doors]])

    @cached_property
    def route(self) -> list[int]:
        rooms: list[int] = self.layout.index[self.flood.route].tolist()
        return rooms

    def _pairs(self, doors: Numbers) -> list[tuple[int, int]]:
        return sorted(map(tuple, self.layout.index[self.layout.arrays.sides[doors]].tolist()))

    # The public view of square rooms, as a grid of tiles.

    @property
    def walls(self) -> Mask:
        return self.closed.reshape(self.layout.grid)

    @cached_property
    def solution(self) -> list[tuple[int, int]]:
        _, columns = self.layout.grid
        return [divmod(tile, columns) for tile in self.flood.tiles.tolist()]
