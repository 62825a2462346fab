"""Ten ways to make a maze. The names in `__all__` are the public Python interface."""

import sys

# `python -m mazegame` looks in the current folder first, where a pupil may have a random.py.
if sys.argv[:1] == ["-m"] and "mazegame" in sys.orig_argv:
    sys.path.append(sys.path.pop(0))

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
