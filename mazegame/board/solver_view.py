"""A solver's run on screen: the board, and over it the robot, its hand and any opening doors."""

from math import pi

import pygame
from pygame import Rect, Surface, Vector2

from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import LARGEST_FACE, ROBOT, Pose, draw_character, draw_on_board
from mazegame.board.maze_view import draw_end, draw_focus, mark_at
from mazegame.board.solver_picture import Stage, solving_picture
from mazegame.board.strokes import draw_stroke
from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.step import HAND, PATH
from mazegame.maze.timeline import Moment
from mazegame.study.solving import Solving
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import Colour

__all__ = ["Stage", "draw_solving"]

FINEST_WITH_A_FACE, SMALLEST_ROBOT = 14, 30  # units: it may be larger than its room
MOST_SWINGING = 400  # more doors than this are too small to be seen to swing


def draw_solving(
    canvas: Canvas, box: Box, solving: Solving, stage: Stage, behind: Colour | None = None
) -> Placement:
    """A step beyond the last one shows the end."""
    if stage.step > solving.length or stage.step == 0:
        stage = stage._replace(step=min(stage.step, solving.length), glide=1)
    # While a move is acted out, the board still shows the step before.
    moving = solving.solver.walks and stage.glide < 1
    shown = stage._replace(step=stage.step - moving, glide=1)
    if 0 < stage.opening < 1:
        shown = shown._replace(opening=0.5)  # the doors are drawn over the board
    board = draw_board(canvas, box, solving.shape, solving_picture, solving, shown, behind=behind)
    if 0 < stage.opening < 1:
        _draw_doors(canvas, board, solving.maze.new_doors, stage.opening)

    ended = solving.ended_by(shown.step)
    if solving.solver.walks:
        pose: Pose = "awake"
        if ended:
            pose = "cheer" if solving.route else "wince"
        _draw_walker(canvas, board, solving, solving.timeline.at(stage.step), stage.glide, pose)
    else:
        if stage.step and not ended:
            draw_focus(canvas, board, board.centre(solving.timeline.focus_at(stage.step)))
        _draw_ends(canvas, board)
    return board


def _draw_walker(
    canvas: Canvas, board: Placement, solving: Solving, moment: Moment, glide: float, pose: Pose
) -> None:
    place, hand = board.centre(moment.focus), _hand_at(board, solving, moment)
    previous = moment.focus
    if glide < 1:
        before = solving.timeline.at(moment.step - 1)
        previous = before.focus
        way = board.way(previous, moment.focus, glide)
        if moment.tiles[moment.shape.door(previous, moment.focus)] == PATH:
            for stroke in way:
                draw_stroke(canvas, stroke, board.line, canvas.theme.working)
        place = way[-1].end
        if hand and (hand_before := _hand_at(board, solving, before)):
            hand = Stroke(hand_before, hand).at(glide)
    standing_in = moment.focus if glide > 0.5 else previous
    if board.pitch < FINEST_WITH_A_FACE:
        _draw_ends(canvas, board)
        draw_on_board(canvas, board, place, ROBOT)
        return
    _draw_ends(canvas, board, but=standing_in)
    side = max(SMALLEST_ROBOT, min(board.pitch * (0.8 if hand else 0.95), LARGEST_FACE))
    hand = hand if side < board.pitch else None  # or it would hide the face
    if hand:
        draw_stroke(canvas, Stroke(place, hand), board.wall * 0.8, canvas.theme.text)
    draw_character(canvas, square_at(place, side), ROBOT, pose, glide % 1)
    if hand:
        palm = square_at(hand, min(board.pitch * 0.46, 72))
        canvas.sprite(palm, "disc", canvas.theme.text)
        canvas.sprite(palm.inset(palm.w * 0.13), "hand", canvas.theme.floor)
    for end, room in _ends(board):
        if room == standing_in:  # it makes way for the robot, and stays in sight
            corner = Vector2(board.centre(room)) + Vector2(side * 0.42)
            draw_end(canvas, mark_at(board, (corner.x, corner.y), 0.42), end)


def _hand_at(board: Placement, solving: Solving, moment: Moment) -> Point | None:
    if HAND in moment.marks:
        return board.centre(*moment.marks[HAND])
    return board.centre(solving.outer_wall) if HAND in solving.timeline.marks else None


def _ends(board: Placement) -> tuple[tuple[str, int], ...]:
    return ("start", board.shape.start), ("goal", board.shape.goal)


def _draw_ends(canvas: Canvas, board: Placement, but: int | None = None) -> None:
    for end, room in _ends(board):
        if room != but:
            draw_end(canvas, mark_at(board, board.centre(room), 0.7), end)


def _draw_doors(canvas: Canvas, board: Placement, doors: list[int], opening: float) -> None:
    if len(doors) <= MOST_SWINGING:
        canvas.add(_paint_doors, board.box, board, tuple(doors), opening, canvas.theme.working)


def _paint_doors(
    surface: Surface,
    rect: Rect,
    board: Placement,
    doors: tuple[int, ...],
    opening: float,
    colour: Colour,
) -> None:
    """Each turns on its hinge, and then shrinks into it."""
    frame, arrays = board.frame, board.shape.arrays
    length, width = min(1, 3 * (1 - opening)), max(2, round(frame.wall))
    for hinge, latch in (frame.all_at(arrays.centre[arrays.ends[list(doors)]]) + rect[:2]).tolist():
        leaf = (Vector2(latch) - hinge).rotate_rad(min(1, 1.5 * opening) * pi * 0.4) * length
        pygame.draw.line(surface, colour, hinge, leaf + hinge, width)
