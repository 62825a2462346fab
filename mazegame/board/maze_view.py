"""A maze on screen: the board, and over it the start, the goal and the step being acted out."""

from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from mazegame.algorithms import bar_toppling
from mazegame.algorithms.algorithm import Notes
from mazegame.board.board import LINE_SHARE, Placement
from mazegame.board.picture import making_picture
from mazegame.board.playback import FASTEST_GLIDE, Playback
from mazegame.board.views import Look, View, finished_picture
from mazegame.maze.grid import Grid, between
from mazegame.maze.maze import Maze
from mazegame.maze.step import FLOOR, NEW_WALL, PATH, WALK_OVER_WALL, WALL
from mazegame.maze.timeline import BLANK, Moment
from mazegame.study.recording import Recording
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.sprites import paint_sprite
from mazegame.ui.theme import Colour

Point = tuple[float, float]
SMALLEST_MARK = 15  # units: the start, goal and focus stay findable on the finest maze
MOST_OPTIONS = 12
STANDING_BAR = Vector2(0.3, -0.7)  # as seen from above and a little to one side, in pitches


def draw_playback(canvas: Canvas, box: Box, recording: Recording, playback: Playback) -> Placement:
    step, glide = playback.step, playback.glide
    if (maze := recording.maze_at(step)) and glide == 1:
        return draw_finished(canvas, box, maze, playback.look)
    # While a step is acted out, the board still shows the one before.
    gliding = glide < 1 and step > 0
    board = canvas.board(box, making_picture, recording, step - 1 if gliding else step)
    draw_ends(canvas, board, recording.grid)
    moment = recording.timeline.at(step)
    if moment.kind != BLANK:
        legible = not playback.playing or playback.speed <= FASTEST_GLIDE
        if legible and recording.algorithm.notes is Notes.REGION:
            _draw_region(canvas, board, *moment.notes[:2])
        for tile in ringed(recording, moment) if playback.readable else ():
            canvas.sprite(mark_at(board, board.centre(tile), 0.46), "ring", canvas.theme.candidate)
        x, y = (
            _act_out(canvas, board, recording, moment, glide)
            if gliding
            else board.centre(moment.focus)
        )
        refused = recording.algorithm.notes is Notes.MERGE and not moment.notes
        draw_focus(canvas, board, (x, y), refused)
    return board


def draw_finished(canvas: Canvas, box: Box, maze: Maze, look: Look) -> Placement:
    board = canvas.board(box, finished_picture, maze, look)
    if look.view is not View.FEATURES:  # there they would hide two of the rooms being counted
        draw_ends(canvas, board, maze.grid)
    return board


def draw_ends(canvas: Canvas, board: Placement, grid: Grid) -> None:
    draw_end(canvas, mark_at(board, board.centre(grid.start), 0.72), "start")
    draw_end(canvas, mark_at(board, board.centre(grid.goal), 0.68), "goal")


def draw_end(canvas: Canvas, box: Box, end: str) -> None:
    theme = canvas.theme
    canvas.sprite(box, *(("disc", theme.start) if end == "start" else ("square", theme.goal)))
    canvas.sprite(box, end, theme.floor)


def draw_focus(canvas: Canvas, board: Placement, place: Point, refused: bool = False) -> None:
    box = mark_at(board, place, 0.8)
    canvas.sprite(box.inset(-2), "disc", canvas.theme.floor)  # some eyes see pink as grey
    canvas.sprite(
        box.inset(box.w * 0.1 * refused), "cross" if refused else "focus", canvas.theme.focus
    )


def mark_at(board: Placement, place: Point, share: float) -> Box:
    return square_at(place, min(max(board.pitch * share, SMALLEST_MARK), 96))


def ringed(recording: Recording, moment: Moment) -> list[int]:
    """The options that were not taken, or a region's gap."""
    noted = {Notes.OPTIONS: moment.notes[-MOST_OPTIONS:], Notes.REGION: moment.notes[2:]}
    return [tile for tile in noted.get(recording.algorithm.notes, ()) if tile != moment.focus]


def _draw_region(canvas: Canvas, board: Placement, first: int, last: int) -> None:
    """An outline just inside its walls, which shows even where the tint is washed out."""
    (left, top), (right, bottom) = board.centre(first), board.centre(last)
    box = Box(left, top, right - left, bottom - top).inset(-board.pitch * 0.36)
    for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        canvas.panel(cut(3)[0], canvas.theme.candidate, radius=0)


def _act_out(
    canvas: Canvas, board: Placement, recording: Recording, moment: Moment, glide: float
) -> Vector2:
    """Draw the step part-way done, and say where its focus has got to."""
    grid, timeline, focus = recording.grid, recording.timeline, moment.focus
    target, colour = Vector2(board.centre(focus)), canvas.theme.working
    if recording.algorithm is bar_toppling.ALGORITHM:
        # The bar swings down from its pillar, gathering speed, and lands on the focus.
        row, column = divmod(moment.step - 1, grid.width - 1)
        base, angle = Vector2(board.centre(grid.pillar_rows[row][column])), glide**2 * pi / 2
        bar = (target - base) * 2 * sin(angle) + STANDING_BAR * board.pitch * cos(angle)
        _draw_stroke(canvas, base, base + bar, board.wall, colour)
        return base + bar / 2

    previous = timeline.focus_at(moment.step - 1)
    if moment.step == 1 or abs(focus - previous) not in (1, 2, grid.columns, 2 * grid.columns):
        return target
    origin = Vector2(board.centre(previous))
    place = origin.lerp(target, glide)
    # Where the step puts a line or a wall between the two, it grows behind the focus.
    crossed = between(previous, focus) if (focus - previous) % 2 == 0 else focus
    before, after = timeline.tiles_at(moment.step - 1).flat[crossed], moment.tiles.flat[crossed]
    if after != before and after in (PATH, WALK_OVER_WALL):
        _draw_stroke(canvas, origin, place, board.pitch * LINE_SHARE, colour)
    elif before == FLOOR and after in (NEW_WALL, WALL):
        _draw_stroke(canvas, origin, place, board.wall, colour)
    return place


def _draw_stroke(
    canvas: Canvas, start: Vector2, end: Vector2, width: float, colour: Colour
) -> None:
    box = Box(min(start.x, end.x), min(start.y, end.y), abs(end.x - start.x), abs(end.y - start.y))
    falling = (end.x - start.x) * (end.y - start.y) >= 0
    canvas.add(_paint_stroke, box.inset(-width / 2), round(width * canvas.unit), falling, colour)


def _paint_stroke(surface: Surface, rect: Rect, width: int, falling: bool, colour: Colour) -> None:
    """A round-ended line along one of the rectangle's diagonals."""
    inner = rect.inflate(-width, -width)
    ends = (inner.topleft, inner.bottomright) if falling else (inner.bottomleft, inner.topright)
    start, end = map(Vector2, ends)
    if start != end:
        side = (end - start).normalize().rotate(90) * (width / 2)
        pygame.draw.polygon(surface, colour, (start + side, end + side, end - side, start - side))
    for point in ends:
        paint_sprite(surface, Rect(0, 0, width, width).move_to(center=point), "disc", colour)
