"""Ten ways to make a maze. The names in `__all__` are the public Python interface."""

from mazegame.algorithms import IDS as ALGORITHMS
from mazegame.maze.figures import Stats
from mazegame.maze.maze import Maze
from mazegame.study.making import compare, generate

__all__ = ["ALGORITHMS", "Maze", "Stats", "compare", "generate"]
__version__ = "1.0.0"
