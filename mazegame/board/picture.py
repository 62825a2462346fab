"""What a board shows, tile by tile, before any pixel is painted."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from mazegame.algorithms.algorithm import Notes
from mazegame.board.inks import GROUP_INKS, Ink
from mazegame.maze import step as tile
from mazegame.maze.figures import Mask
from mazegame.maze.step import Family, Tiles
from mazegame.study.recording import Recording


class Badge(IntEnum):
    NONE = 0
    PILLAR = 1
    CANDIDATE = 2
    DEAD_END = 3
    JUNCTION = 4
    STRAIGHT = 5
    NODE = 6


# The sprite, its ink, and its size as a share of the tile.
BADGE_LOOKS = {
    Badge.PILLAR: ("disc", Ink.WALL, 0.9),
    Badge.CANDIDATE: ("ring", Ink.CANDIDATE, 0.6),
    Badge.DEAD_END: ("diamond", Ink.WORKING, 0.74),
    Badge.JUNCTION: ("triangle", Ink.CANDIDATE, 0.62),
    Badge.STRAIGHT: ("square", Ink.FADED, 0.3),
    Badge.NODE: ("disc", Ink.TEXT, 0.5),
}


class Picture(NamedTuple):
    ground: Tiles  # the ink that fills each tile
    line: Tiles  # the ink of a line through it, joined to its neighbours' lines; 0 for none
    badge: Tiles

    def part(self, rows: slice, columns: slice) -> "Picture":
        return Picture(*(layer[rows, columns] for layer in self))


def _table(entries: dict[int, int]) -> bytes:
    return bytes(entries.get(state, 0) for state in range(256))


_LAYERS = (
    _table(
        {
            tile.WALL: Ink.WALL,
            tile.ROCK: Ink.UNDUG,
            tile.FRONTIER: Ink.UNDUG,
            tile.LONE: Ink.LONE,
            tile.WALK: Ink.LONE,
            tile.WALK_OVER_WALL: Ink.WALL,
            tile.NEW_WALL: Ink.WORKING,
        }
    ),
    _table(dict.fromkeys((tile.PATH, tile.WALK, tile.WALK_OVER_WALL), Ink.WORKING)),
    _table({tile.FRONTIER: Badge.CANDIDATE}),
)


def walls_picture(walls: Mask) -> Picture:
    ground = walls.astype(np.uint8)  # floor is ink 0 and wall is ink 1
    return Picture(ground, np.zeros_like(ground), np.zeros_like(ground))


def making_picture(recording: Recording, step: int) -> Picture:
    """The maze under construction, with the algorithm's working marks."""
    moment, algorithm, grid = recording.timeline.at(step), recording.algorithm, recording.grid
    states = bytearray(moment.tiles.data)
    picture = Picture(
        *(np.frombuffer(states.translate(table), np.uint8).reshape(grid.shape) for table in _LAYERS)
    )
    ground = picture.ground
    if algorithm.family is Family.DIG:
        _merge_undug(ground)
    elif algorithm.family is Family.BUILD:
        picture.badge[::2, ::2] = ground[::2, ::2] == tile.FLOOR  # Badge.PILLAR

    if algorithm.notes is Notes.MERGE:
        tints = recording.tints.after(len(recording.timeline.notes_until(step)) // 2)
        _colour_groups(ground, tints.reshape(grid.shape)[1::2, 1::2] + (GROUP_INKS.start - 1))
    elif algorithm.notes is Notes.REGION and moment.notes:
        (top, left), (bottom, right) = map(grid.place, moment.notes[:2])
        region = ground[top : bottom + 1, left : right + 1]
        region[region == tile.FLOOR] = Ink.REGION
    elif algorithm.notes is Notes.LOOP and moment.notes:
        picture.line.flat[moment.notes] = Ink.FADED
        picture.line.flat[moment.focus] = Ink.WORKING
    return picture


def _merge_undug(ground: Tiles) -> None:
    """Walls appear only beside dug rooms, so that what is undug reads as one solid mass."""
    undug = ground[1::2, 1::2] == int(Ink.UNDUG)
    side_by_side = undug[:, :-1] & undug[:, 1:]
    # Undug is the ink after wall, so adding one turns a wall into it.
    ground[1::2, 2:-1:2] += side_by_side
    ground[2:-1:2, 1::2] += undug[:-1] & undug[1:]
    ground[2:-1:2, 2:-1:2] += side_by_side[:-1] & side_by_side[1:]


def _colour_groups(ground: Tiles, inks: Tiles) -> None:
    """Each room, and the passages to its right and below it, in the ink of its group."""
    for tiles in (ground[1::2, 1::2], ground[1::2, 2::2], ground[2::2, 1::2]):
        tiles += inks * (tiles == tile.FLOOR)
