"""Five fair questions, from easy to hard."""

from typing import NamedTuple

from mazegame.algorithms import BY_ID
from mazegame.games.telltales import TELLTALES
from mazegame.maze.dice import Dice
from mazegame.maze.job import Job
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.maze.maze import Maze
from mazegame.maze.shapes import SQUARE
from mazegame.maze.shaping import shape_of
from mazegame.study.making import making

QUIZ_SIZE = (20, 12)

# Each round's possible line-ups: the answer, then two others. Later rounds are closer calls.
ROUNDS = (
    (("backtracker", "prim", "binary-tree"), ("backtracker", "kruskal", "sidewinder")),
    (("binary-tree", "backtracker", "kruskal"), ("binary-tree", "backtracker", "wilson")),
    (
        ("recursive-division", "backtracker", "binary-tree"),
        ("recursive-division", "prim", "sidewinder"),
    ),
    (
        ("sidewinder", "binary-tree", "kruskal"),
        ("sidewinder", "binary-tree", "wilson"),
        ("binary-tree", "sidewinder", "recursive-division"),
    ),
    (
        ("prim", "sidewinder", "recursive-division"),
        ("kruskal", "backtracker", "recursive-division"),
        ("wilson", "sidewinder", "recursive-division"),
    ),
)


class Question(NamedTuple):
    maze: Maze
    choices: tuple[str, ...]


def is_fair(maze: Maze, choices: tuple[str, ...]) -> bool:
    """The answer's telltale is plain on this very maze, and the others' are plainly missing."""
    return TELLTALES[maze.algorithm].plain_on(maze) and all(
        TELLTALES[other].absent_from(maze) for other in choices if other != maze.algorithm
    )


def asking(seed: int, number: int) -> Job[Question]:
    """The question for one round of the quiz of this seed."""
    dice = Dice(seed * len(ROUNDS) + number)
    line_up = dice.choice(ROUNDS[number])
    choices = tuple(dice.deal(line_up))
    while True:
        maze = yield from making(
            BY_ID[line_up[0]], shape_of(SQUARE, QUIZ_SIZE), dice.choice(SHORT_SEEDS)
        )
        if is_fair(maze, choices):
            return Question(maze, choices)
        yield
