"""All that can be worked out about a board before anything is on it. Equal boards share one."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from mazegame.board.coarse import Stamps
from mazegame.board.fine import Etching
from mazegame.board.frame import Frame
from mazegame.maze.job import SLICE, Job, Task
from mazegame.maze.shape import NO_CORNER, Numbers, Points
from mazegame.maze.shaping import middles
from mazegame.maze.tracing import hole_strips

OUTSIDE, HOLE = 0, 1  # two tiles that are never rooms
# Below these pitches in pixels, a mark simply fills its room. A small maze can afford finer ones.
FINEST_STAMPS, FINEST_IF_SMALL, SMALL_ROOMS = 14, 8, 300
MOST_STAMPED_ROOMS = 2600


class Plan(NamedTuple):
    owner: NDArray[np.uint32]  # the room that each pixel lies in, row by row
    extents: NDArray[np.int32]  # left, top, right and bottom of all that each tile can paint
    marks: Stamps | Etching


@lru_cache(maxsize=2)  # the canvas holds on to those that are in use
def planning(frame: Frame) -> Task[Plan]:
    return Task(_planning(frame))


def _planning(frame: Frame) -> Job[Plan]:
    arrays = frame.shape.arrays
    rooms, edges, pillars = map(frame.in_view, (arrays.rooms, arrays.edges, arrays.pillars))
    extents = np.zeros((frame.shape.tile_count, 4), np.int32)

    def note_extents(tiles: Numbers, points: Points) -> None:
        margin = frame.line + 2
        extents[tiles] = np.hstack((points.min(axis=1) - margin, points.max(axis=1) + margin))

    numbered = Surface(frame.size, pygame.SRCALPHA)  # each room's number is its "colour"
    for corner, opposite in hole_strips(frame.shape):
        (left, top), (right, bottom) = frame.at(*corner), frame.at(*opposite)
        pygame.draw.rect(numbered, HOLE, (left, top, right - left + 1, bottom - top + 1))
    for first in range(0, len(rooms), SLICE):
        some = rooms[first : first + SLICE]
        outlines = _outlines(frame, some)
        note_extents(some, outlines)
        for room, outline in zip(some.tolist(), outlines.tolist(), strict=True):
            pygame.draw.polygon(numbered, room, outline)
        yield
    for first in range(0, len(edges), 8 * SLICE):
        some = edges[first : first + 8 * SLICE]
        touched = np.hstack((arrays.ends[some], arrays.sides[some], some[:, None]))
        note_extents(some, frame.all_at(arrays.centre[touched]))
        yield
    note_extents(pillars, frame.all_at(arrays.centre[pillars, None]))
    yield

    finest = FINEST_IF_SMALL if len(rooms) <= SMALL_ROOMS else FINEST_STAMPS
    marks: Stamps | Etching
    if frame.pitch < finest or len(rooms) > MOST_STAMPED_ROOMS:
        marks = Etching(frame, edges, pillars)
    else:
        marks = Stamps(frame, rooms, edges, pillars, extents)
    yield from marks.preparing()
    return Plan(pygame.surfarray.pixels2d(numbered).T, extents, marks)


def _outlines(frame: Frame, rooms: Numbers) -> Points:
    shape = frame.shape
    corners = shape.arrays.corners[shape.index[rooms]]
    points = shape.arrays.centre[np.where(corners == NO_CORNER, corners[:, :1], corners)]
    if pole := shape.tiling.pole:  # a point half-way along each side is enough to follow an arc
        following = np.roll(points, -1, axis=1)
        halfway = middles(points.reshape(-1, 2), following.reshape(-1, 2), pole)
        points = np.stack((points, halfway.reshape(points.shape)), axis=2)
    return frame.all_at(points.reshape(len(rooms), -1, 2))
