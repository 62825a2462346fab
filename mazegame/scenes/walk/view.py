"""The part of a maze around its walker, with the trail, and a map of the whole."""

from math import cos, sin, tau

from mazegame.board.inks import Ink
from mazegame.board.maze_view import Point, draw_end, draw_focus, mark_at
from mazegame.board.picture import Picture, walls_picture
from mazegame.games.walker import Walker
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

SMALLEST_PITCH = 32  # units; a finer maze is shown in part
EDGE_ROOMS = 2
PARTY_STARS = 18


def _followed(shown: range, room: int, fitting: int, rooms: int) -> range:
    """The view moves in strides. Scrolling such stripes smoothly would make them flicker."""
    span, first = min(rooms, fitting), shown.start
    if not EDGE_ROOMS <= room - first < span - EDGE_ROOMS:
        first = room - span // 2
    first = max(0, min(first, rooms - span))
    return range(first, first + span)


class WalkView:
    def __init__(self) -> None:
        self.rows = self.columns = range(0)  # the rooms in view

    def draw(self, canvas: Canvas, box: Box, walker: Walker, solution: bool) -> Point:
        """Draw the part around the walker, and say where the walker is."""
        grid = walker.maze.grid
        row, column = grid.place(walker.room)
        self.rows = _followed(self.rows, row // 2, int(box.h / SMALLEST_PITCH), grid.height)
        self.columns = _followed(self.columns, column // 2, int(box.w / SMALLEST_PITCH), grid.width)
        board = canvas.board(
            box, _trail_picture, walker, walker.moves, solution, self.rows, self.columns
        )

        def centre(tile: int) -> Point:
            row, column = grid.place(tile)
            return board.at(row - 2 * self.rows.start, column - 2 * self.columns.start)

        for end, tile in (("start", grid.start), ("goal", grid.goal)):
            x, y = centre(tile)
            if board.box.x < x < board.box.right and board.box.y < y < board.box.bottom:
                draw_end(canvas, mark_at(board, (x, y), 0.7), end)
        (x, y), (next_x, next_y) = centre(walker.room), centre(walker.room + 2 * walker.heading)
        here = x + (next_x - x) * walker.share, y + (next_y - y) * walker.share
        draw_focus(canvas, board, here)
        return here

    def draw_map(self, canvas: Canvas, box: Box, walker: Walker) -> None:
        """The whole maze in outline, with the part in view, the walker and the goal."""
        maze, theme = walker.maze, canvas.theme
        title, rest = box.cut_top(36, gap=18)
        canvas.label(title, canvas.words("walk.map"))
        scale = min((rest.w - 20) / maze.width, (rest.h - 20) / maze.height)
        whole = rest.middle(maze.width * scale, maze.height * scale)
        corner = whole.x + self.columns.start * scale, whole.y + self.rows.start * scale
        in_view = Box(*corner, len(self.columns) * scale, len(self.rows) * scale)
        canvas.panel(whole, theme.raised, radius=0)
        canvas.framed(in_view.inset(-4), theme.dim, radius=6)
        draw_end(canvas, square_at((whole.right, whole.bottom), 26), "goal")
        row, column = maze.grid.place(walker.room)
        here = whole.x + column * scale / 2, whole.y + row * scale / 2
        canvas.sprite(square_at(here, 18), "disc", theme.focus)


def _trail_picture(
    walker: Walker, moves: int, solution: bool, rows: range, columns: range
) -> Picture:
    """`moves` is here only so that the canvas knows when the trail has changed."""
    picture = walls_picture(walker.maze.walls)
    picture.line.flat[list(walker.visited)] = Ink.FADED
    if solution:
        picture.line.flat[walker.maze.flood.route] = Ink.SOLUTION
    picture.line.flat[walker.route] = Ink.WORKING
    return picture.part(*(slice(2 * rooms.start, 2 * rooms.stop + 1) for rooms in (rows, columns)))


def draw_party(canvas: Canvas, centre: Point, share: float) -> None:
    theme = canvas.theme
    colours = (theme.working, theme.start, theme.focus, theme.candidate)
    for star in range(PARTY_STARS):
        angle, reach = tau * star / PARTY_STARS, (1 - (1 - share) ** 3) * (150 + 70 * (star % 3))
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 60 * share**2
        canvas.sprite(square_at(place, 4 * round(11 * (1 - share**2))), "star", colours[star % 4])
