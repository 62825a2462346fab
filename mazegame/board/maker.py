"""One step, acted out by the family's character, who stands clear of what the step changes."""

from collections.abc import Collection
from itertools import pairwise
from math import cos, dist, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from mazegame.board.board import Placement
from mazegame.board.cast import MAKERS, SMALLEST_FACE, Pose, draw_on_board
from mazegame.board.picture import last_closing
from mazegame.board.playback import Playback
from mazegame.board.strokes import draw_stroke
from mazegame.maze import step as tile
from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.step import COIN, ERASED, GAP, OPTIONS, PIVOT, REFUSED, REGION, RUN, TRAIL
from mazegame.maze.timeline import Moment, Timeline
from mazegame.study.recording import Making
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.sprites import paint_drawing
from mazegame.ui.theme import Colour

FACE_SHARE = 0.82  # of the pitch, which is just what lies between two walls
LARGEST_MAKER = 96  # units. A larger face on the move would count as flashing
MOST_OPTIONS = 12
STANDING_BAR = Vector2(0.3, -0.7)  # as seen from above and a little to one side, in pitches
TOSSES_SHOWN, THREAD_STEPS = 6, 40
CRUMBS = ((-70, 0.8), (-35, 1.1), (10, 0.7), (40, 1.2), (75, 0.9))  # degrees, and pitches flown
EARTH = (0xB9, 0x86, 0x5B)


def draw_step(
    canvas: Canvas, board: Placement, recording: Making, moment: Moment, playback: Playback
) -> Point:
    """Draw it as far as it has got, and say where the character is."""
    timeline, glide, slow = recording.timeline, playback.glide, playback.readable
    legible = playback.legible
    detailed = legible and board.pitch >= SMALLEST_FACE
    room = standing_room(timeline, moment.step)
    last_room = standing_room(timeline, max(1, moment.step - 1))
    place = board.centre(room)
    if room in board.shape.neighbours[last_room]:
        place = board.way(last_room, room, glide)[-1].end
    elif slow:
        place = Stroke(board.centre(last_room), place).at(glide * glide * (3 - 2 * glide))

    if legible and REGION in moment.marks:
        _draw_region(canvas, board, *moment.marks[REGION])
    options = ringed(moment, room) if slow else []  # it walks over those in rooms
    _draw_rings(canvas, board, [option for option in options if board.shape.index[option] >= 0])
    if not legible and TRAIL in timeline.marks:
        _draw_thread(canvas, board, timeline, moment.step)
    if glide < 1:
        _draw_growing_line(canvas, board, timeline, moment, glide)

    pose: Pose = "wince" if slow and moment.marks.keys() & {REFUSED, ERASED} else "awake"
    hop = glide % 1 if slow else 0
    share = min(FACE_SHARE, LARGEST_MAKER / board.pitch)
    draw_on_board(canvas, board, place, MAKERS[recording.algorithm.family], pose, hop, share)

    _draw_rings(canvas, board, [option for option in options if board.shape.index[option] < 0])
    if legible:
        _draw_focus(canvas, board, timeline, moment, glide)
    if detailed and COIN in timeline.marks:
        _draw_tosses(canvas, board, timeline, moment, glide if slow else 1)
    if detailed and slow and glide < 1 and _was_rock(timeline, moment.step, room):
        _draw_crumbs(canvas, board, board.centre(room), glide, moment.step)
    return place


def standing_room(timeline: Timeline, step: int) -> int:
    """The room of this step's focus, or for a wall or pillar, a room beside it."""
    shape, focus, marks = timeline.shape, timeline.focus_at(step), timeline.marks_at(step)
    if shape.index[focus] >= 0:
        return focus
    [anchor] = marks.get(PIVOT, [focus])  # a bar is pushed from behind
    doors = shape.doors_of[anchor] or [anchor]
    beside = {room for door in doors for room in shape.sides[door]}
    if PIVOT in marks:
        beside -= set(shape.sides[focus])
    if RUN in marks:
        beside &= set(marks[RUN])
    # On a hole's rim a pillar may have no door at all.
    rooms = shape.arrays.rooms
    beside = beside or set(rooms[(shape.arrays.corners == anchor).any(axis=1)].tolist())
    return min(beside, key=lambda room: (room in (shape.start, shape.goal), room))


def ringed(moment: Moment, standing: int) -> list[int]:
    """The options that were not taken, or a region's gap."""
    if is_tossed(moment.marks):  # the coin tells of that choice
        return []
    noted = moment.marks.get(OPTIONS, [])[-MOST_OPTIONS:] + moment.marks.get(GAP, [])
    taken = moment.focus, standing, *moment.marks.get(COIN, ())
    return [option for option in noted if option not in taken]


def is_tossed(marks: Collection[tile.Mark]) -> bool:
    """Whether a coin picks each room's own door."""
    return COIN in marks and RUN not in marks


def _was_rock(timeline: Timeline, step: int, room: int) -> bool:
    return timeline.tiles_at(step - 1)[room] in (tile.ROCK, tile.FRONTIER)


def _draw_rings(canvas: Canvas, board: Placement, tiles: list[int]) -> None:
    for place in map(board.centre, tiles):
        ring = square_at(place, min(max(board.pitch * 0.46, 15), 96))
        canvas.sprite(ring, "ring", canvas.theme.candidate)


def _draw_region(canvas: Canvas, board: Placement, first: int, last: int) -> None:
    """An outline just inside its walls, which shows even where the tint is washed out."""
    (left, top), (right, bottom) = board.centre(first), board.centre(last)
    box = Box(left, top, right - left, bottom - top).inset(-board.pitch * 0.36)
    for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        canvas.panel(cut(3)[0], canvas.theme.candidate, radius=0)


def _draw_thread(canvas: Canvas, board: Placement, timeline: Timeline, step: int) -> None:
    """A trail that is longer than the one on the board, and too fine to flicker."""
    lately = range(max(1, step - THREAD_STEPS), step + 1)
    centres = board.shape.arrays.centre[list(map(timeline.focus_at, lately))]
    points = board.frame.all_at(centres) / canvas.unit + board.box[:2]
    corner, width = points.min(axis=0) - 4, max(1, round(min(board.line / 4, 4) * canvas.unit))
    box = Box(*corner, *(points.max(axis=0) + 4 - corner))
    within = tuple(map(tuple, ((points - corner) * canvas.unit).tolist()))
    canvas.add(_paint_thread, box, within, width, canvas.theme.working)


def _paint_thread(
    surface: Surface, rect: Rect, points: tuple[Point, ...], width: int, colour: Colour
) -> None:
    for (x, y), (to_x, to_y) in pairwise(points):
        start, end = (rect.x + x, rect.y + y), (rect.x + to_x, rect.y + to_y)
        pygame.draw.line(surface, colour, start, end, width)


def _draw_growing_line(
    canvas: Canvas, board: Placement, timeline: Timeline, moment: Moment, glide: float
) -> None:
    """Where the step puts a line or a wall between its focus and the last one."""
    shape, previous = moment.shape, timeline.focus_at(moment.step - 1)
    if moment.step == 1 or moment.focus not in shape.neighbours[previous]:
        return
    door = shape.door(previous, moment.focus)
    before, after = timeline.tiles_at(moment.step - 1)[door], moment.tiles[door]
    for stroke in board.way(previous, moment.focus, glide):
        if TRAIL in timeline.marks or before != after in (tile.PATH, tile.WALK_OVER_WALL):
            draw_stroke(canvas, stroke, board.line, canvas.theme.working)
        elif before == tile.FLOOR and after in (tile.NEW_WALL, tile.WALL):
            draw_stroke(canvas, stroke, board.wall, canvas.theme.working)


def _draw_focus(
    canvas: Canvas, board: Placement, timeline: Timeline, moment: Moment, glide: float
) -> None:
    """The wall or pillar that the step acts on. A room has the character in it instead."""
    shape, focus, theme = moment.shape, moment.focus, canvas.theme
    if shape.index[focus] >= 0 or RUN in moment.marks:
        return
    place = board.centre(focus)
    if REFUSED in moment.marks:
        box = square_at(place, min(board.pitch * 0.5, 80))
        canvas.sprite(box, "disc", theme.floor)  # some eyes see pink as grey
        canvas.sprite(box.inset(box.w * 0.14), "cross", theme.focus)
    elif PIVOT in moment.marks:
        # The bar swings down from its pillar, gathering speed.
        base, angle = Vector2(board.centre(*moment.marks[PIVOT])), glide**2 * pi / 2
        tip = base + (place - base) * 2 * sin(angle) + STANDING_BAR * board.pitch * cos(angle)
        _draw_edged(canvas, Stroke((base.x, base.y), (tip.x, tip.y)), board.wall)
    elif not shape.sides[focus]:
        previous = timeline.focus_at(moment.step - 1)
        if previous in shape.neighbours[focus] and moment.tiles[focus] == tile.WALL:
            for stroke in board.way(previous, focus, glide):  # the piece that met an older wall
                draw_stroke(canvas, stroke, board.wall * 1.1, theme.focus)
        elif glide == 1 or previous not in shape.neighbours[focus]:
            _draw_edged(canvas, Stroke(place, place), board.wall * 1.6)
    elif moment.tiles[focus] == tile.FLOOR:  # a link across the place where the wall was
        one, other = (shape.stroke(focus, room).moved(board.at) for room in shape.sides[focus])
        _draw_edged(canvas, Stroke(one.at(0.3 * glide), other.at(glide)), board.wall)
    else:
        _draw_edged(canvas, shape.wall(focus).moved(board.at).until(glide), board.wall)


def _draw_edged(canvas: Canvas, stroke: Stroke, width: float) -> None:
    draw_stroke(canvas, stroke, width * 1.7, canvas.theme.floor)
    draw_stroke(canvas, stroke, width * 1.1, canvas.theme.focus)


def _draw_tosses(
    canvas: Canvas, board: Placement, timeline: Timeline, moment: Moment, glide: float
) -> None:
    """The coin spins beside the character, and an arrow in a doorway says where it sent them."""
    if RUN in moment.marks:
        closing = last_closing(timeline, moment if glide == 1 else timeline.at(moment.step - 1))
        ways = [(standing_room(timeline, closing), timeline.focus_at(closing))] if closing else []
    else:
        lately = range(max(1, moment.step - TOSSES_SHOWN + 1), moment.step + (glide == 1))
        tosses = (timeline.marks_at(step).get(COIN) for step in lately)
        ways = [(toss[0], toss[1]) for toss in tosses if toss]
    for room, door in ways:
        if room != door:
            box = square_at(Stroke(*map(board.centre, (room, door))).at(1.3), board.pitch * 0.44)
            canvas.sprite(box, _way(board, room, door), canvas.theme.text)

    if COIN in moment.marks:
        room, door = moment.marks[COIN]
        x, y = _coin_place(board, room)
        side = min(board.pitch * 0.92, 90)
        width = side * max(0.1, abs(cos(2 * pi * glide)))
        box = Box(x - width / 2, y - side / 2 - sin(pi * glide) * side * 0.25, width, side)
        canvas.add(paint_drawing, box, f"coin-{_way(board, room, door)}")


def _way(board: Placement, room: int, door: int) -> str:
    (x, _), (door_x, _) = board.shape.centre(room), board.shape.centre(door)
    return "up" if x == door_x else "left" if door_x < x else "right"


def _coin_place(board: Placement, room: int) -> Point:
    """In the rock below, or in the last rows, wherever it covers nothing that matters."""
    shape, (x, y) = board.shape, board.shape.centre(room)
    whole, ends = Box(*shape.bounds), (shape.centre(shape.start), shape.centre(shape.goal))
    for across, down in ((0, 1), (1, -1), (-1, -1), (1, 0), (-1, 1)):
        place = x + across, y + down
        inside = whole.x < place[0] < whole.right and whole.y < place[1] < whole.bottom
        if inside and all(dist(place, end) > 0.5 for end in ends):
            return board.at(*place)
    return board.at(x - 1, y)


def _draw_crumbs(canvas: Canvas, board: Placement, place: Point, glide: float, step: int) -> None:
    for angle, reach in CRUMBS:
        flown = Vector2(0, -reach * glide).rotate(angle + step * 37 % 30 - 15)
        x, y = place + (flown + Vector2(0, 0.5 * glide**2)) * min(board.pitch, 150)
        side = min(board.pitch, 150) * 0.2 * sin(pi * glide)
        if board.box.x < x < board.box.right and board.box.y < y < board.box.bottom:
            canvas.panel(square_at((x, y), side), EARTH, side / 3)
