"""A board's pixels depend on what it shows, and not on what it showed before."""

import pytest

from mazegame.algorithms import BY_ID
from mazegame.board.board import Board
from mazegame.board.frame import fitted
from mazegame.board.picture import making_picture
from mazegame.board.plan import planning
from mazegame.maze.shapes import FORMS
from mazegame.maze.shaping import shape_of
from mazegame.study.recording import Making
from mazegame.ui.theme import THEMES


def last_pixels(making, side, steps):
    planning.cache_clear()  # a plan remembers its strokes
    theme = THEMES["dark"]
    board = Board(planning(fitted(making.shape, (side, side))).result(), theme, theme.panel)
    for step in steps:
        board.show(making_picture(making, step))
    return board.surface.get_buffer().raw


@pytest.mark.parametrize("form", ["hexagon", "triangle", "circle"])
def test_a_board_that_was_patched_step_by_step_equals_one_painted_at_once(form):
    making = Making(BY_ID["wall-extending"], shape_of(FORMS[form], (8, 9)), 1)
    steps = [*range(0, making.length, 8), making.length]
    for side in range(120, 132):
        assert last_pixels(making, side, steps) == last_pixels(making, side, steps[-1:]), side
