"""Running a pupil's text, and judging a maze without the product's help."""

from pathlib import Path
from textwrap import dedent

from mazegame.maze.job import finish
from mazegame.maze.shapes import FORMS
from mazegame.maze.shaping import shape_of
from mazegame.pupil.child.messages import Limits
from mazegame.pupil.series import Series
from mazegame.pupil.source import Source


def shape(name="square", size=(5, 4)):
    return shape_of(FORMS[name], size)


def series(text, on=None, seed=1, count=1, traced=False, **limits):
    source = Source(Path("mine.py"), dedent(text).lstrip("\n"))
    return Series(source, on or shape(), seed, count, traced, Limits(**limits))


def run(text, on=None, **options):
    return finish(series(text, on, **options).taking())


def passages(on, outcome):
    doors = (door for door, is_open in zip(on.doors, outcome.is_open, strict=True) if is_open)
    return [tuple(on.rooms.index(room) for room in on.sides[door]) for door in doors]


def loops_and_unreachable(room_count, pairs):
    piece = {room: {room} for room in range(room_count)}
    for one, other in pairs:
        if piece[one] is not piece[other]:
            piece[one] |= piece[other]
            piece.update(dict.fromkeys(piece[other], piece[one]))
    pieces = len({id(each) for each in piece.values()})
    return len(pairs) - room_count + pieces, room_count - len(piece[0])
