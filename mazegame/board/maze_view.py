"""A maze on screen: the board, and over it the start, the goal and the step being acted out."""

from collections.abc import Collection
from math import dist

from pygame import Vector2

from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import SMALLEST_FACE
from mazegame.board.maker import draw_step
from mazegame.board.picture import making_picture
from mazegame.board.playback import Playback
from mazegame.board.views import Look, finished_picture
from mazegame.content.cue import View
from mazegame.maze.geometry import Point
from mazegame.maze.maze import Maze
from mazegame.maze.step import FLOOR, TARGET
from mazegame.study.recording import Making
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

SMALLEST_MARK = 15  # units: the start, goal and focus stay findable on the finest maze


def draw_playback(canvas: Canvas, box: Box, recording: Making, playback: Playback) -> Placement:
    step, glide = playback.step, playback.glide
    if (maze := recording.maze_at(step)) and glide == 1:
        return draw_finished(canvas, box, maze, playback.look)
    # While a step is acted out, the board still shows the one before.
    shown = step - 1 if glide < 1 and step > 0 else step
    shape, moment = recording.shape, recording.timeline.at(step)
    board = draw_board(canvas, box, shape, making_picture, recording, shown, playback.legible)
    maker = draw_step(canvas, board, recording, moment, playback) if step else None
    # While walks are looking for the maze, S and G must not pass for what they are looking for.
    outside = [room for room in (shape.start, shape.goal) if moment.tiles[room] != FLOOR]
    draw_ends(canvas, board, maker, quiet=outside if TARGET in recording.timeline.marks else ())
    return board


def draw_finished(canvas: Canvas, box: Box, maze: Maze, look: Look) -> Placement:
    board = draw_board(canvas, box, maze.layout, finished_picture, maze, look)
    if look.view is not View.FEATURES:  # there they would hide two of the rooms being counted
        draw_ends(canvas, board)
    return board


def draw_ends(
    canvas: Canvas, board: Placement, *characters: Point | None, quiet: Collection[int] = ()
) -> None:
    """Draw them after the characters, and say where those are: they move aside to let one in."""
    ends = ("start", board.shape.start, 0.72, -1), ("goal", board.shape.goal, 0.66, 1)
    for end, room, share, corner in ends:
        if not board.shows(room):
            continue
        place, aside = Vector2(board.centre(room)), 0.0
        for character in filter(None, characters) if board.pitch >= SMALLEST_FACE else ():
            aside = max(aside, min(1, 2 - 2.2 * dist(character, place) / board.pitch))
        place += Vector2(corner * aside * board.pitch * 0.29)
        box = mark_at(board, (place.x, place.y), share + (0.42 - share) * aside)
        if room in quiet and not aside:
            canvas.sprite(box, end, canvas.theme.dim)
        else:
            draw_end(canvas, box, end)


def draw_end(canvas: Canvas, box: Box, end: str) -> None:
    theme = canvas.theme
    canvas.sprite(box, *(("disc", theme.start) if end == "start" else ("square", theme.goal)))
    canvas.sprite(box, end, theme.floor)


def draw_focus(canvas: Canvas, board: Placement, place: Point) -> None:
    box = mark_at(board, place, 0.8)
    canvas.sprite(box.inset(-2), "disc", canvas.theme.floor)  # some eyes see pink as grey
    canvas.sprite(box, "focus", canvas.theme.focus)


def mark_at(board: Placement, place: Point, share: float) -> Box:
    return square_at(place, min(max(board.pitch * share, SMALLEST_MARK), 96))
