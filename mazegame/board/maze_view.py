"""A maze on screen: the board, and over it the start, the goal and the step being acted out."""

from math import cos, dist, pi, sin

from pygame import Vector2

from mazegame.board.board import Placement, draw_board
from mazegame.board.picture import making_picture
from mazegame.board.playback import FASTEST_GLIDE, Playback
from mazegame.board.strokes import draw_stroke
from mazegame.board.views import Look, finished_picture
from mazegame.content.cue import View
from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.maze import Maze
from mazegame.maze.step import (
    FLOOR,
    GAP,
    NEW_WALL,
    OPTIONS,
    PATH,
    PIVOT,
    REFUSED,
    REGION,
    WALK_OVER_WALL,
    WALL,
)
from mazegame.maze.timeline import BLANK, Moment, Timeline
from mazegame.study.recording import Recording
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import Colour

SMALLEST_MARK = 15  # units: the start, goal and focus stay findable on the finest maze
MOST_OPTIONS = 12
STANDING_BAR = Vector2(0.3, -0.7)  # as seen from above and a little to one side, in pitches


def draw_playback(
    canvas: Canvas, box: Box, recording: Recording, playback: Playback, behind: Colour | None = None
) -> Placement:
    step, glide = playback.step, playback.glide
    if (maze := recording.maze_at(step)) and glide == 1:
        return draw_finished(canvas, box, maze, playback.look, behind)
    # While a step is acted out, the board still shows the one before.
    gliding = glide < 1 and step > 0
    shown = step - 1 if gliding else step
    board = draw_board(
        canvas, box, recording.shape, making_picture, recording, shown, behind=behind
    )
    draw_ends(canvas, board)
    moment = recording.timeline.at(step)
    if moment.kind != BLANK:
        legible = not playback.playing or playback.speed <= FASTEST_GLIDE
        if legible and REGION in moment.marks:
            _draw_region(canvas, board, *moment.marks[REGION])
        for tile in ringed(moment) if playback.readable else ():
            canvas.sprite(mark_at(board, board.centre(tile), 0.46), "ring", canvas.theme.candidate)
        place = board.centre(moment.focus)
        if gliding:
            place = act_out(canvas, board, recording.timeline, moment, glide)
        draw_focus(canvas, board, place, REFUSED in moment.marks)
    return board


def draw_finished(
    canvas: Canvas, box: Box, maze: Maze, look: Look, behind: Colour | None = None
) -> Placement:
    board = draw_board(canvas, box, maze.layout, finished_picture, maze, look, behind=behind)
    if look.view is not View.FEATURES:  # there they would hide two of the rooms being counted
        draw_ends(canvas, board)
    return board


def draw_ends(canvas: Canvas, board: Placement) -> None:
    for end, room, share in (("start", board.shape.start, 0.72), ("goal", board.shape.goal, 0.66)):
        if board.shows(room):
            draw_end(canvas, mark_at(board, board.centre(room), share), end)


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


def ringed(moment: Moment) -> list[int]:
    """The options that were not taken, or a region's gap."""
    noted = moment.marks.get(OPTIONS, [])[-MOST_OPTIONS:] + moment.marks.get(GAP, [])
    return [tile for tile in noted if tile != moment.focus]


def _draw_region(canvas: Canvas, board: Placement, first: int, last: int) -> None:
    """An outline just inside its walls, which shows even where the tint is washed out."""
    (left, top), (right, bottom) = board.centre(first), board.centre(last)
    box = Box(left, top, right - left, bottom - top).inset(-board.pitch * 0.36)
    for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        canvas.panel(cut(3)[0], canvas.theme.candidate, radius=0)


def act_out(
    canvas: Canvas, board: Placement, timeline: Timeline, moment: Moment, glide: float
) -> Point:
    """Draw the step part-way done, and say where its focus has got to."""
    shape, focus, colour = moment.shape, moment.focus, canvas.theme.working
    target = board.centre(focus)
    if PIVOT in moment.marks:
        # The bar swings down from its pillar, gathering speed, and lands on the focus.
        base, angle = Vector2(board.centre(*moment.marks[PIVOT])), glide**2 * pi / 2
        tip = (
            base
            + (Vector2(target) - base) * 2 * sin(angle)
            + STANDING_BAR * board.pitch * cos(angle)
        )
        bar = Stroke((base.x, base.y), (tip.x, tip.y))
        draw_stroke(canvas, bar, board.wall, colour)
        return bar.at(0.5)

    previous = timeline.focus_at(moment.step - 1)
    if moment.step == 1:
        return target
    if focus not in shape.neighbours[previous]:
        touching = dist(shape.centre(previous), shape.centre(focus)) <= 1
        return Stroke(board.centre(previous), target).at(glide) if touching else target
    # Where the step puts a line or a wall between the two, it grows behind the focus.
    way, door = board.way(previous, focus, glide), shape.door(previous, focus)
    before, after = timeline.tiles_at(moment.step - 1)[door], moment.tiles[door]
    for stroke in way:
        if after != before and after in (PATH, WALK_OVER_WALL):
            draw_stroke(canvas, stroke, board.line, colour)
        elif before == FLOOR and after in (NEW_WALL, WALL):
            draw_stroke(canvas, stroke, board.wall, colour)
    return way[-1].end
