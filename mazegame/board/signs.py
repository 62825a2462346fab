"""Arrow keys, drawn where they act."""

from collections.abc import Mapping

from mazegame.board.board import Placement
from mazegame.games.steering import DOWN, LEFT, RIGHT, UP, Arrow
from mazegame.maze.geometry import Stroke
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas

ARROW_OF = {Action.LEFT: LEFT, Action.RIGHT: RIGHT, Action.UP: UP, Action.DOWN: DOWN}
SPRITE_OF = {arrow: str(action) for action, arrow in ARROW_OF.items()}


def draw_sign(canvas: Canvas, box: Box, arrows: tuple[Arrow, ...]) -> None:
    canvas.panel(box, canvas.theme.candidate, box.h)
    inside = box.inset(max(2, box.h * 0.07))
    canvas.panel(inside, canvas.theme.floor, box.h)
    for arrow, cell in zip(arrows, inside.inset(box.h * 0.17).columns(len(arrows), 2), strict=True):
        canvas.sprite(cell, SPRITE_OF[arrow], canvas.theme.text)


def draw_signs(
    canvas: Canvas, board: Placement, room: int, keys: Mapping[int, tuple[Arrow, ...]]
) -> None:
    """In each neighbouring room, the arrows that lead there."""
    side = min(max(board.pitch * 0.56, 30), 70)
    for other, arrows in keys.items():
        x, y = board.centre(other)
        if other in (board.shape.start, board.shape.goal):  # in the doorway, so as not to hide it
            x, y = Stroke(board.centre(room), (x, y)).at(0.62)
        width = side * (0.4 + 0.6 * len(arrows))
        draw_sign(canvas, Box(x - width / 2, y - side / 2, width, side), arrows)
