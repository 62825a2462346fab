"""The part of a maze around its walker, with the trail, and a map of the whole."""

from mazegame.board.board import draw_board
from mazegame.board.frame import window_round
from mazegame.board.maze_view import draw_end, draw_ends
from mazegame.board.pilot import Pilot, trail_picture
from mazegame.games.walker import Walker
from mazegame.maze.geometry import Point
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

# In units; a finer maze is shown in part. Rooms that are not square must hold their arrows.
SMALLEST_SQUARE, SMALLEST_OTHER = 32, 42
CLOSE_UP = 62
EDGE_ROOMS = 2


class WalkView:
    def __init__(self) -> None:
        self.window = Box(0, 0, 0, 0)  # the part in view

    def _follow(self, box: Box, walker: Walker) -> None:
        """The view moves in strides. Scrolling such stripes smoothly would make them flicker."""
        shape, old, whole = walker.shape, self.window, Box(*walker.shape.bounds)
        smallest = SMALLEST_SQUARE if shape.tiling.squares else SMALLEST_OTHER
        if shape.pitch_within(box.w, box.h) >= smallest:
            self.window = whole
            return
        x, y = shape.centre(walker.room)
        centred = window_round(shape, (x, y), box.w / CLOSE_UP, box.h / CLOSE_UP)
        calm = old.inset(EDGE_ROOMS)
        if centred[2:] != old[2:]:
            self.window = centred
        elif not calm.x < x < calm.right:
            self.window = old._replace(x=centred.x)
        if centred[2:] == old[2:] and not calm.y < y < calm.bottom:
            self.window = self.window._replace(y=centred.y)

    def draw(self, canvas: Canvas, box: Box, walker: Walker, pilot: Pilot, solution: bool) -> Point:
        """Draw the part around the walker, and say where the walker is."""
        self._follow(box, walker)
        board = draw_board(
            canvas,
            box,
            walker.shape,
            trail_picture,
            walker,
            walker.moves,
            solution,
            window=self.window,
        )
        here = pilot.draw(canvas, board, lively=False)
        draw_ends(canvas, board, here)
        if not (walker.shape.tiling.squares and walker.moves):
            pilot.draw_signs(canvas, board)
        return here

    def draw_map(self, canvas: Canvas, box: Box, walker: Walker) -> None:
        """The whole maze in outline, with the part in view, the walker and the goal."""
        shape, theme, bounds = walker.shape, canvas.theme, Box(*walker.shape.bounds)
        title, rest = box.cut_top(36, gap=18)
        canvas.label(title, canvas.words("walk.map"))
        scale = shape.pitch_within(rest.w - 20, rest.h - 20)
        whole = rest.middle(bounds.w * scale, bounds.h * scale)

        def at(x: float, y: float) -> Point:
            return whole.x + (x - bounds.x) * scale, whole.y + (y - bounds.y) * scale

        in_view = Box(*at(*self.window[:2]), self.window.w * scale, self.window.h * scale)
        canvas.panel(whole, theme.raised, radius=whole.w if shape.tiling.pole else 0)
        canvas.framed(in_view.inset(-4), theme.dim, radius=6)
        draw_end(canvas, square_at(at(*shape.centre(shape.goal)), 26), "goal")
        canvas.sprite(square_at(at(*shape.centre(walker.room)), 18), "disc", theme.working)
