"""Play's five mazes, and the race against the robot in each."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from mazegame import algorithms, solvers
from mazegame.algorithms import Algorithm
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
from mazegame.study.stand_in import stand_in

# The robot's walk as a multiple of the route: it is seen to go wrong, but never has to run.
LEAST_STRAYING, MOST_STRAYING = 1.1, 3.4
MOST_TRIES = 100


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


def levels_for(line_up: Sequence[Algorithm]) -> tuple[Level, ...]:
    makers = (stand_in(line_up, it.algorithm, it.shape, turn) for turn, it in enumerate(LEVELS))
    return tuple(
        level._replace(algorithm=algorithm.id, shape=form.id)
        for level, (algorithm, form) in zip(LEVELS, makers, strict=True)
    )


def choosing_maze(level: Level, seed: int) -> Job[Maze]:
    """One that is neither a stroll nor a slog, or as near to that as its maker can come."""
    dice, shape = Dice(seed), shape_of(FORMS[level.shape], level.size)
    tried = []
    for _ in range(MOST_TRIES):
        maze = yield from making(algorithms.BY_ID[level.algorithm], shape, dice.choice(SHORT_SEEDS))
        tried.append((_misfit(level, maze), maze))
        if not tried[-1][0]:
            break
        yield
    return min(tried, key=itemgetter(0))[1]


def _misfit(level: Level, maze: Maze) -> float:
    """By how many moves the visitor's walk and the robot's miss what the level asks for."""
    moves, wanted = len(maze.route) - 1, level.route_moves
    robots = len(solvers.BY_ID[level.solver].walk(maze)) - 1
    return max(0, wanted[0] - moves, moves - wanted[-1]) + max(
        0, LEAST_STRAYING * moves - robots, robots - MOST_STRAYING * moves
    )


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
