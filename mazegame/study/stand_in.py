"""Who makes a maze that was planned for an algorithm which the line-up has not got."""

from collections.abc import Sequence

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.maze.shape import Form
from mazegame.maze.shapes import FORMS, SQUARE


def stand_in(
    line_up: Sequence[Algorithm], planned: str, shape: str, turn: int = 0
) -> tuple[Algorithm, Form]:
    """One of its family if there is any, and on squares if none of the line-up can make the shape.
    Each `turn` takes the next that will do."""
    wanted, form = BY_ID[planned], FORMS[shape]
    if wanted in line_up:
        return wanted, form
    able = [each for each in line_up if each.works_on(form)]
    if not able:
        able, form = list(line_up), SQUARE
    best = [each for each in able if each.family is wanted.family] or able
    return best[turn % len(best)], form
