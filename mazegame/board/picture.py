"""What a board shows, tile by tile, before any pixel is painted."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from mazegame.board.inks import GROUP_INKS, TRAIL_INKS, Ink
from mazegame.maze import step as tile
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.step import ERASED, MERGED, REGION, RUN, TARGET, TRAIL, Tiles
from mazegame.maze.timeline import Moment, Timeline
from mazegame.study.recording import Recording


class Badge(IntEnum):
    NONE = 0
    PILLAR = auto()
    NEW_PILLAR = auto()
    CANDIDATE = auto()
    DEAD_END = auto()
    JUNCTION = auto()
    STRAIGHT = auto()
    NODE = auto()
    CRUMB = auto()
    CARROT = auto()


# The sprite, its ink, and its size as a share of the pitch.
BADGE_LOOKS = {
    Badge.PILLAR: ("disc", Ink.WALL, 0.17),
    Badge.NEW_PILLAR: ("disc", Ink.WORKING, 0.2),
    Badge.CANDIDATE: ("ring", Ink.CANDIDATE, 0.5),
    Badge.DEAD_END: ("diamond", Ink.WORKING, 0.6),
    Badge.JUNCTION: ("triangle", Ink.CANDIDATE, 0.52),
    Badge.STRAIGHT: ("square", Ink.FADED, 0.25),
    Badge.CRUMB: ("disc", Ink.CANDIDATE, 0.15),
    Badge.NODE: ("disc", Ink.TEXT, 0.42),
    Badge.CARROT: ("carrot", Ink.TARGET, 0.66),
}
IN_OWN_COLOURS = {Badge.CARROT}  # its ink is only for rooms too small to hold it
TRAIL_STEPS = 16


class Picture(NamedTuple):
    ground: Tiles  # the ink that fills a room, or of the wall on an edge or pillar
    line: Tiles  # the ink of a line through a room or door; 0 for none
    badge: Tiles


# How each state of a tile looks: its ground, line and badge.
STATE_LOOKS = {
    tile.WALL: (Ink.WALL, 0, 0),
    tile.ROCK: (Ink.UNDUG, 0, 0),
    tile.LONE: (Ink.LONE, 0, 0),
    tile.PATH: (Ink.FLOOR, Ink.WORKING, 0),
    tile.WALK: (Ink.LONE, Ink.WORKING, 0),
    tile.WALK_OVER_WALL: (Ink.WALL, Ink.WORKING, 0),
    tile.FRONTIER: (Ink.UNDUG, 0, Badge.CANDIDATE),
    tile.NEW_WALL: (Ink.WORKING, 0, 0),
}
_LAYERS = np.array([STATE_LOOKS.get(state, (0, 0, 0)) for state in range(256)], np.uint8).T.copy()


def walls_picture(maze: Maze) -> Picture:
    ground = maze.closed * np.uint8(Ink.WALL)
    return Picture(ground, np.zeros_like(ground), np.zeros_like(ground))


def tiles_picture(shape: Shape, tiles: Tiles) -> Picture:
    picture = Picture(*_LAYERS.take(tiles, axis=1))
    _fade_walls_in_rock(shape, picture.ground)
    pillars = shape.arrays.inner_pillars
    states = tiles[pillars]
    standing = pillars[states == tile.FLOOR]
    picture.ground[standing], picture.badge[standing] = Ink.WALL, Badge.PILLAR
    picture.badge[pillars[states == tile.NEW_WALL]] = Badge.NEW_PILLAR
    return picture


def making_picture(recording: Recording, step: int, legible: bool = True) -> Picture:
    """A run under way, with its working marks. Too fast to be legible, a trail would flicker."""
    moment, shape = recording.timeline.at(step), recording.shape
    picture, rooms = tiles_picture(shape, moment.tiles), shape.arrays.rooms
    if MERGED in recording.timeline.marks:
        tints = recording.tints.at(step)
        np.putmask(picture.ground, tints > 0, tints + (GROUP_INKS.start - 1))
    if REGION in moment.marks:
        (left, top), (right, bottom) = map(shape.centre, moment.marks[REGION])
        x, y = shape.tiling.centres.T
        picture.ground[rooms[(left <= x) & (x <= right) & (top <= y) & (y <= bottom)]] = Ink.REGION
    if ERASED in moment.marks:
        picture.line[moment.marks[ERASED]] = Ink.FADED
        picture.line[moment.focus] = Ink.WORKING
    if TARGET in recording.timeline.marks:
        _plant_target(picture, moment)
    if legible and TRAIL in recording.timeline.marks:
        _lay_trail(picture, recording.timeline, step)
    if RUN in moment.marks:
        picture.ground[moment.marks[RUN]] = Ink.RUN
        if closing := last_closing(recording.timeline, moment):
            picture.ground[recording.timeline.marks_at(closing)[RUN]] = Ink.CLOSED_RUN
    return picture


def last_closing(timeline: Timeline, moment: Moment) -> int:
    """The latest step that closed a run, or 0. A run grows by one room a step."""
    if not (run := moment.marks.get(RUN)):
        return 0
    return moment.step if moment.tiles[run[0]] == tile.FLOOR else moment.step - len(run)


def _plant_target(picture: Picture, moment: Moment) -> None:
    """The maze so far is a field, with a carrot in each room where a walk could come upon it."""
    rooms, (_, sides, _) = moment.shape.arrays.rooms, moment.shape.door_arrays
    picture.ground[rooms[moment.tiles[rooms] == tile.FLOOR]] = Ink.TARGET
    inside = moment.tiles.take(sides) == tile.FLOOR
    picture.badge[sides[inside & ~inside[::-1]]] = Badge.CARROT
    picture.badge[[moment.shape.start, moment.shape.goal]] = Badge.NONE  # S and G are there


def _lay_trail(picture: Picture, timeline: Timeline, step: int) -> None:
    """The last few moves, fading with age."""
    for then in range(max(2, step - TRAIL_STEPS + 1), step + 1):
        way = timeline.shape.with_doors([timeline.focus_at(then - 1), timeline.focus_at(then)])
        picture.line[way] = TRAIL_INKS[-1 - (step - then) * len(TRAIL_INKS) // TRAIL_STEPS]


def _fade_walls_in_rock(shape: Shape, ground: Tiles) -> None:
    """What is undug reads as one mass, with seams just clear enough to count its rooms by."""
    undug = ground == Ink.UNDUG.value
    if undug.any():
        doors, sides, ends = shape.door_arrays
        is_seam = undug.take(sides).all(axis=0)
        ground[doors[is_seam]] = Ink.SEAM
        ground[shape.arrays.inner_pillars] = Ink.SEAM
        ground[ends.compress(~is_seam, axis=1)] = Ink.WALL
