"""The maze as the pupil's code has left it, with their variables or the verdict drawn on it."""

from collections.abc import Sequence

import numpy as np
from pygame import Rect, Surface

from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import draw_on_board
from mazegame.board.frame import Frame
from mazegame.board.inks import Ink, palette
from mazegame.board.maze_view import draw_ends, draw_finished, mark_at
from mazegame.board.picture import Picture, tiles_picture
from mazegame.board.playback import Playback
from mazegame.pupil.child.messages import ONE
from mazegame.pupil.verdict import Kind
from mazegame.scenes.code.variables import LINE, MOLE, Look, Variable
from mazegame.study.code_run import CodeRun
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.sprites import sprite
from mazegame.ui.theme import Colour

FLAW_LOOKS = {"unreachable": Look("cross", Ink.FOCUS), "loops": Look("focus", Ink.CANDIDATE)}
FEW = 4  # this many marks are drawn large enough to find on the finest maze
MOST_CLOSING_DOORS = 200


def draw_run(
    canvas: Canvas, box: Box, run: CodeRun, playback: Playback, variables: Sequence[Variable]
) -> Placement:
    step, shape = playback.step if run.trace else 0, run.shape
    if maze := run.maze_at(step):
        return draw_finished(canvas, box, maze, playback.look)
    verdict = run.trace.outcome.verdict if run.trace else None
    judged = verdict and verdict.kind is Kind.IMPERFECT and playback.finished
    at_loop = verdict and verdict.loop and step == verdict.loop_step and not playback.playing
    path = next((each.rooms for each in variables if each.look is LINE), None) or ()
    loop = tuple(shape.rooms[n] for n in verdict.loop) if verdict and (judged or at_loop) else ()
    board = draw_board(canvas, box, shape, _picture, run, step, path, loop)

    if verdict and judged:
        cut_off = canvas.kept(run, lambda: tuple(shape.rooms[room] for room in verdict.cut_off))
        _draw_marks(canvas, board, cut_off, FLAW_LOOKS["unreachable"])
    marked = [each for each in variables if each.rooms and each.look not in (MOLE, LINE)]
    for variable in marked:
        if variable.holds != ONE:
            _draw_marks(canvas, board, variable.rooms or (), variable.look)
    mole = next((board.centre(v.rooms[0]) for v in variables if v.rooms and v.look is MOLE), None)
    if mole:
        draw_on_board(
            canvas, board, mole, "mole", "wince" if playback.finished else "awake", 0, 0.8
        )
    draw_ends(canvas, board, mole)
    for variable in marked:
        if variable.holds == ONE:
            _draw_marks(canvas, board, variable.rooms or (), variable.look)
    if verdict and (judged or at_loop):
        for door in verdict.closing_doors[: MOST_CLOSING_DOORS if judged else 1]:
            _draw_closing_door(canvas, board, shape.doors[door])
    return board


def _picture(run: CodeRun, step: int, path: tuple[int, ...], loop: tuple[int, ...]) -> Picture:
    picture = tiles_picture(run.shape, run.timeline.tiles_at(step))
    picture.line[run.shape.with_doors(list(path))] = Ink.WORKING
    picture.line[run.shape.with_doors([*loop, *loop[:1]])] = Ink.CANDIDATE
    return picture


def _draw_closing_door(canvas: Canvas, board: Placement, door: int) -> None:
    box, look = mark_at(board, board.centre(door), 0.62), FLAW_LOOKS["loops"]
    canvas.sprite(box.inset(-2), "disc", canvas.theme.floor)
    canvas.sprite(box, look.sprite, palette(canvas.theme)[look.ink])


def _draw_marks(canvas: Canvas, board: Placement, rooms: tuple[int, ...], look: Look) -> None:
    colour = palette(canvas.theme)[look.ink]
    if len(rooms) > FEW:
        canvas.add(paint_marks, board.box, board.frame, rooms, look, colour)
        return
    for room in dict.fromkeys(rooms):
        x, y = board.shape.centre(room)
        box = mark_at(board, board.at(x + look.offset[0], y + look.offset[1]), look.share)
        canvas.sprite(box, look.sprite, colour)


def paint_marks(
    surface: Surface, rect: Rect, frame: Frame, rooms: tuple[int, ...], look: Look, colour: Colour
) -> None:
    side = max(2, min(round(frame.pitch * look.share), rect.h // 8))
    image = sprite(look.sprite, side, colour)
    centres = frame.all_at(frame.shape.arrays.centre[list(rooms)] + look.offset)
    corners = np.rint(centres + rect.topleft - side / 2).astype(int).tolist()
    surface.fblits((image, corner) for corner in corners)
