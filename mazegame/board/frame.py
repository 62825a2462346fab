"""Where a shape lies in a rectangle of pixels."""

from math import ceil
from typing import NamedTuple

import numpy as np

from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.shape import Numbers, Points, Shape
from mazegame.ui.box import Box

WALL_SHARE = 0.16  # of the pitch, which is one room and one wall
LINE_SHARE = 0.24
MARGIN = 1.5  # rooms: whatever has its centre further outside the window cannot be seen


class Frame(NamedTuple):
    shape: Shape
    window: Box  # the part that is shown, in rooms
    pitch: float
    wall: float
    line: float

    @property
    def size(self) -> tuple[int, int]:
        width, height = (side * self.pitch + self.wall for side in self.window[2:])
        return ceil(width - 1e-6), ceil(height - 1e-6)

    @property
    def room_count(self) -> float:
        """About how many are in view."""
        *_, width, height = self.shape.bounds
        return len(self.shape.rooms) * self.window.w * self.window.h / (width * height)

    def at(self, x: float, y: float) -> Point:
        window, pitch, inset = self.window, self.pitch, self.wall / 2
        return (x - window.x) * pitch + inset, (y - window.y) * pitch + inset

    def all_at(self, points: Points) -> Points:
        return (points - self.window[:2]) * self.pitch + self.wall / 2

    def stroke(self, start: int, end: int) -> Stroke:
        return self.shape.stroke(start, end).moved(self.at)

    def in_view(self, tiles: Numbers) -> Numbers:
        if self.window == self.shape.bounds:
            return tiles
        (x, y), near = self.shape.arrays.centre[tiles].T, self.window.inset(-MARGIN)
        return tiles[
            np.logical_and.reduce((near.x < x, x < near.right, near.y < y, y < near.bottom))
        ]


def fitted(shape: Shape, size: tuple[int, int], window: Box | None = None) -> Frame:
    """As large as fits."""
    window = window or Box(*shape.bounds)
    slim = min(1, 0.44 + 0.07 * min(window.w, window.h))  # a few huge rooms need less wall
    wall_share, line_share = WALL_SHARE * slim, LINE_SHARE * slim
    pitch = max(0.1, min(size[0] / (window.w + wall_share), size[1] / (window.h + wall_share)))
    if shape.tiling.squares and pitch >= 2:
        # Whole pixels keep every wall and line sharp, and equally thick.
        pitch = int(pitch)
        wall = max(1, int(pitch * wall_share + 0.3))
        line = pitch - wall - 2 * round((pitch - wall - pitch * line_share) / 2)
        return Frame(shape, window, pitch, wall, max(1, line))
    thinnest = min(1.2, pitch * 0.4)
    return Frame(shape, window, pitch, max(pitch * wall_share, thinnest), pitch * line_share)


def window_round(shape: Shape, middle: Point, width: float, height: float) -> Box:
    """A part of the shape no larger than this, as near to that place as its edges allow."""
    whole = Box(*shape.bounds)
    width, height = min(whole.w, int(width)), min(whole.h, int(height))
    x = max(whole.x, min(round(middle[0] - width / 2), whole.right - width))
    y = max(whole.y, min(round(middle[1] - height / 2), whole.bottom - height))
    return Box(x, y, width, height)
