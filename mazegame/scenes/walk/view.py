"""The part of a maze around its walker, with the trail, and a map of the whole."""

from math import cos, sin, tau

from mazegame.board.board import Placement, draw_board
from mazegame.board.frame import window_round
from mazegame.board.inks import Ink
from mazegame.board.maze_view import draw_end, draw_ends, draw_focus
from mazegame.board.picture import Picture, walls_picture
from mazegame.board.signs import draw_signs
from mazegame.games.walker import Walker
from mazegame.maze.geometry import Point
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

# In units; a finer maze is shown in part. Rooms that are not square must hold their arrows.
SMALLEST_SQUARE, SMALLEST_OTHER = 32, 42
EDGE_ROOMS = 2
PARTY_STARS = 18


class WalkView:
    def __init__(self) -> None:
        self.window = Box(0, 0, 0, 0)  # the part in view

    def _follow(self, box: Box, walker: Walker) -> None:
        """The view moves in strides. Scrolling such stripes smoothly would make them flicker."""
        shape, old = walker.shape, self.window
        pitch = SMALLEST_SQUARE if shape.tiling.squares else SMALLEST_OTHER
        x, y = shape.centre(walker.room)
        centred, calm = (
            window_round(shape, (x, y), box.w / pitch, box.h / pitch),
            old.inset(EDGE_ROOMS),
        )
        if centred[2:] != old[2:]:
            self.window = centred
        elif not calm.x < x < calm.right:
            self.window = old._replace(x=centred.x)
        if centred[2:] == old[2:] and not calm.y < y < calm.bottom:
            self.window = self.window._replace(y=centred.y)

    def draw(self, canvas: Canvas, box: Box, walker: Walker, solution: bool) -> Point:
        """Draw the part around the walker, and say where the walker is."""
        self._follow(box, walker)
        board = draw_board(
            canvas,
            box,
            walker.shape,
            _trail_picture,
            walker,
            walker.moves,
            solution,
            window=self.window,
        )
        draw_ends(canvas, board)
        here = board.centre(walker.room)
        if walker.heading:
            here = board.way(walker.room, walker.heading, walker.share)[-1].end
        draw_focus(canvas, board, here)
        if not (walker.heading or walker.arrived or walker.shape.tiling.squares):
            _draw_keys(canvas, board, walker)
        return here

    def draw_map(self, canvas: Canvas, box: Box, walker: Walker) -> None:
        """The whole maze in outline, with the part in view, the walker and the goal."""
        shape, theme, bounds = walker.shape, canvas.theme, Box(*walker.shape.bounds)
        title, rest = box.cut_top(36, gap=18)
        canvas.label(title, canvas.words("walk.map"))
        scale = min((rest.w - 20) / bounds.w, (rest.h - 20) / bounds.h)
        whole = rest.middle(bounds.w * scale, bounds.h * scale)

        def at(x: float, y: float) -> Point:
            return whole.x + (x - bounds.x) * scale, whole.y + (y - bounds.y) * scale

        in_view = Box(*at(*self.window[:2]), self.window.w * scale, self.window.h * scale)
        canvas.panel(whole, theme.raised, radius=whole.w if shape.tiling.pole else 0)
        canvas.framed(in_view.inset(-4), theme.dim, radius=6)
        draw_end(canvas, square_at(at(*shape.centre(shape.goal)), 26), "goal")
        canvas.sprite(square_at(at(*shape.centre(walker.room)), 18), "disc", theme.focus)


def _draw_keys(canvas: Canvas, board: Placement, walker: Walker) -> None:
    ways = walker.ways(walker.room)
    keys = ways.keys()
    if walker.choosing:
        keys = {way: (arrow,) for arrow, way in ways.choices(walker.choosing).items()}
    draw_signs(canvas, board, walker.room, keys)


def _trail_picture(walker: Walker, moves: int, solution: bool) -> Picture:
    """`moves` is here only so that the canvas knows when the trail has changed."""
    picture = walls_picture(walker.maze)
    picture.line[list(walker.visited)] = Ink.FADED
    if solution:
        picture.line[walker.maze.flood.tiles] = Ink.SOLUTION
    picture.line[walker.route] = Ink.WORKING
    return picture


def draw_party(canvas: Canvas, centre: Point, share: float) -> None:
    theme = canvas.theme
    colours = (theme.working, theme.start, theme.focus, theme.candidate)
    for star in range(PARTY_STARS):
        angle, reach = tau * star / PARTY_STARS, (1 - (1 - share) ** 3) * (150 + 70 * (star % 3))
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 60 * share**2
        canvas.sprite(square_at(place, 4 * round(11 * (1 - share**2))), "star", colours[star % 4])
