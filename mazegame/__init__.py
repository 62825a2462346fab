"""Ten ways to make a maze. The names in `__all__` are the public Python interface."""

from mazegame.algorithms import IDS as ALGORITHMS
from mazegame.maze.figures import Stats
from mazegame.maze.maze import Maze
from mazegame.maze.shapes import FORMS
from mazegame.solvers import IDS as SOLVERS
from mazegame.study.interface import Found, compare, generate, solve

SHAPES = tuple(FORMS)

__all__ = [
    "ALGORITHMS",
    "SHAPES",
    "SOLVERS",
    "Found",
    "Maze",
    "Stats",
    "compare",
    "generate",
    "solve",
]
__version__ = "1.0.0"
