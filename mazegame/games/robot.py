"""A solver that walks, going through a maze in real time."""

from mazegame.maze.maze import Maze
from mazegame.solvers import Solver


class Robot:
    def __init__(self, solver: Solver, maze: Maze, seconds: float) -> None:
        """It takes this long, however far it strays."""
        self.solver, self.shape, self.rooms = solver, maze.layout, solver.walk(maze)
        self._moves = len(self.rooms) - 1
        self._speed, self._walked = self._moves / seconds, 0.0

    def update(self, dt: float) -> None:
        self._walked = min(self._walked + dt * self._speed, self._moves)

    @property
    def moves(self) -> int:
        return int(self._walked)

    @property
    def share(self) -> float:
        return self._walked % 1

    @property
    def arrived(self) -> bool:
        return self.moves == self._moves

    @property
    def room(self) -> int:
        return self.rooms[self.moves]

    @property
    def heading(self) -> int | None:
        return self.rooms[self.moves + 1] if self.share else None
