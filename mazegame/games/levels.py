"""Play's five mazes, and the race against the robot in each."""

from typing import NamedTuple

from mazegame import algorithms, solvers
from mazegame.games.robot import Robot
from mazegame.games.walker import Walker
from mazegame.maze.dice import Dice
from mazegame.maze.job import Job
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Size
from mazegame.maze.shapes import FORMS
from mazegame.maze.shaping import shape_of
from mazegame.study.making import making

# The robot's walk as a multiple of the route: it is seen to go wrong, but never has to run.
LEAST_STRAYING, MOST_STRAYING = 1.1, 3.4


class Level(NamedTuple):
    algorithm: str
    shape: str
    size: Size
    route_moves: range
    solver: str
    par: float  # the robot's seconds for each move of the route. Tuned with simulated players


LEVELS = (
    Level("backtracker", "square", (5, 4), range(9, 12), "right-hand", 3.0),
    Level("wall-extending", "square", (7, 5), range(12, 17), "right-hand", 2.8),
    Level("kruskal", "heart", (11, 11), range(15, 23), "depth-first", 1.8),
    Level("prim", "hexagon", (10, 10), range(15, 25), "right-hand", 1.3),
    Level("wilson", "circle", (14, 10), range(16, 30), "right-hand", 0.66),
)


def choosing_maze(level: Level, seed: int) -> Job[Maze]:
    """One that is neither a stroll nor a slog, for the visitor and for the robot."""
    dice, shape = Dice(seed), shape_of(FORMS[level.shape], level.size)
    while True:
        maze = yield from making(algorithms.BY_ID[level.algorithm], shape, dice.choice(SHORT_SEEDS))
        moves = len(maze.route) - 1
        if moves in level.route_moves:
            straying = (len(solvers.BY_ID[level.solver].walk(maze)) - 1) / moves
            if LEAST_STRAYING <= straying <= MOST_STRAYING:
                return maze
        yield


class Heat:
    """The robot sets off when the visitor does. If it is first, the visitor still goes on."""

    def __init__(self, level: Level, maze: Maze) -> None:
        self.maze, self.walker = maze, Walker(maze)
        self.robot = Robot(solvers.BY_ID[level.solver], maze, level.par * (len(maze.route) - 1))

    @property
    def begun(self) -> bool:
        return bool(self.walker.moves or self.walker.heading)

    @property
    def won(self) -> bool:
        return self.walker.arrived and not self.robot.arrived

    def run_robot(self, dt: float) -> None:
        if self.begun and not self.walker.arrived:
            self.robot.update(dt)
