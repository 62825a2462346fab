"""The living pictures on Home's large cards: each a small, real run that starts over."""

from collections.abc import Callable

from mazegame import solvers
from mazegame.algorithms import BY_ID, Algorithm
from mazegame.board.board import draw_board
from mazegame.board.cast import CHICK, MAKERS, ROBOT, draw_character, draw_on_board
from mazegame.board.inks import GLOW_INKS, Ink
from mazegame.board.maze_view import draw_ends
from mazegame.board.picture import Picture, making_picture, walls_picture
from mazegame.board.solver_view import Stage, draw_solving
from mazegame.board.views import flood
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Size
from mazegame.maze.shapes import SQUARE
from mazegame.maze.shaping import shape_of
from mazegame.maze.step import FLOOR
from mazegame.study.recording import Making
from mazegame.study.solving import Solving
from mazegame.study.stand_in import stand_in
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas

Living = Callable[[Canvas, Box, float], None]  # draws itself, this share of the way through
LineUp = tuple[Algorithm, ...]


def _made(line_up: LineUp, planned: str, shape: str, size: Size, seed: int) -> tuple[Making, Maze]:
    algorithm, form = stand_in(line_up, planned, shape)
    making = Making(algorithm, shape_of(form, size), seed)
    assert making.maze  # one this small is recorded at once
    return making, making.maze


def _route_picture(maze: Maze, moves: int) -> Picture:
    picture = walls_picture(maze)
    picture.line[maze.flood.tiles[: 2 * moves + 1]] = Ink.WORKING
    return picture


def _racing(line_up: LineUp, seed: int) -> Living:
    _, maze = _made(line_up, "backtracker", "square", (4, 4), seed)
    route = maze.flood.route

    def draw(canvas: Canvas, box: Box, share: float) -> None:
        moves = share * (len(route) - 1)
        board = draw_board(
            canvas, box, maze.layout, _route_picture, maze, int(moves), behind=canvas.theme.panel
        )
        chick = board.along(route, moves)
        draw_on_board(canvas, board, robot := board.along(route, moves * 0.6), ROBOT, share=0.76)
        draw_on_board(canvas, board, chick, CHICK, "cheer" if share == 1 else "awake", moves % 1)
        draw_ends(canvas, board, chick, robot)

    return draw


def _digging(line_up: LineUp, seed: int) -> Living:
    """Dig is the backtracker's game, whatever the line-up."""
    making = Making(BY_ID["backtracker"], shape_of(SQUARE, (4, 4)), seed)
    last = int(making.timeline.steps_of("dig")[-1])
    rooms = [making.timeline.focus_at(step) for step in range(1, last + 1)]

    def draw(canvas: Canvas, box: Box, share: float) -> None:
        moves = share * (len(rooms) - 1)
        board = draw_board(
            canvas,
            box,
            making.shape,
            making_picture,
            making,
            1 + round(moves),
            behind=canvas.theme.panel,
        )
        place = board.along(rooms, moves)
        draw_on_board(canvas, board, place, "mole", "cheer" if share == 1 else "awake", moves % 1)

    return draw


def _growing_picture(making: Making, step: int) -> Picture:
    assert making.maze
    picture, tiles = walls_picture(making.maze), making.timeline.tiles_at(step)
    flood(picture, making.maze, GLOW_INKS, 1)
    picture.ground[tiles != FLOOR] = Ink.NIGHT
    rooms = making.shape.arrays.rooms
    picture.ground[rooms[tiles[rooms] != FLOOR]] = Ink.UNDUG
    return picture


def _growing(line_up: LineUp, seed: int) -> Living:
    making, _ = _made(line_up, "kruskal", "hexagon", (8, 9), seed)

    def draw(canvas: Canvas, box: Box, share: float) -> None:
        step = int(share**2 * making.length)
        board = draw_board(
            canvas, box, making.shape, _growing_picture, making, step, behind=canvas.theme.panel
        ).box
        _draw_in_corner(canvas, board, MAKERS[making.algorithm.family], share)

    return draw


def _solving(line_up: LineUp, seed: int) -> Living:
    _, maze = _made(line_up, "wilson", "circle", (9, 7), seed)
    solving = Solving(solvers.BY_ID["breadth-first"], maze)

    def draw(canvas: Canvas, box: Box, share: float) -> None:
        stage = Stage(int(share * solving.length))
        board = draw_solving(canvas, box, solving, stage, behind=canvas.theme.panel).box
        _draw_in_corner(canvas, board, ROBOT, share)

    return draw


def _draw_in_corner(canvas: Canvas, board: Box, name: str, share: float) -> None:
    side = board.w * 0.32
    corner = Box(board.right - side, board.bottom - side, side, side)
    draw_character(
        canvas, corner, name, "cheer" if share == 1 else "awake", max(0, share * 3 % 1 * 4 - 3)
    )


# Each screen that has a large card, how to make its picture from a seed, and a round's seconds.
PICTURES: dict[Action, tuple[Callable[[LineUp, int], Living], float]] = {
    Action.GAME: (_racing, 6.4),
    Action.DIG: (_digging, 9.1),
    Action.WATCH: (_growing, 6.1),
    Action.SOLVE: (_solving, 6.7),
}
