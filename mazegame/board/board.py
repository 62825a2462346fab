"""A picture of tiles, kept as pixels and repainted only where it changes."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from mazegame.board.frame import Frame, fitted
from mazegame.board.inks import packed, pixel_table
from mazegame.board.picture import Picture
from mazegame.board.plan import HOLE, OUTSIDE, Plan, planning
from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.shape import Shape
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas, merged
from mazegame.ui.theme import Colour, Theme

INSTANT_ROOMS = 450  # a board that shows more is prepared between frames
MANY_TILES = 150  # beyond this, one patch round them all is quicker


class Placement(NamedTuple):
    """Where a board ended up, in units, for drawing over it."""

    box: Box
    frame: Frame
    unit: float

    @property
    def shape(self) -> Shape:
        return self.frame.shape

    @property
    def pitch(self) -> float:
        return self.frame.pitch / self.unit

    @property
    def wall(self) -> float:
        return self.frame.wall / self.unit

    @property
    def line(self) -> float:
        return self.frame.line / self.unit

    def at(self, x: float, y: float) -> Point:
        x, y = self.frame.at(x, y)
        return self.box.x + x / self.unit, self.box.y + y / self.unit

    def centre(self, tile: int) -> Point:
        return self.at(*self.shape.centre(tile))

    def shows(self, tile: int) -> bool:
        x, y = self.centre(tile)
        return self.box.x < x < self.box.right and self.box.y < y < self.box.bottom

    def way(self, start: int, end: int, share: float = 1) -> list[Stroke]:
        """This much of the way from a room or pillar to its neighbour."""
        door = self.shape.door(start, end)
        first, second = (
            self.shape.stroke(*ends).moved(self.at) for ends in ((start, door), (door, end))
        )
        return [first.until(2 * share)] if share <= 0.5 else [first, second.until(2 * share - 1)]

    def along(self, rooms: list[int], moves: float) -> Point:
        """Where one is after this many moves through these rooms."""
        if moves >= len(rooms) - 1:
            return self.centre(rooms[-1])
        return self.way(rooms[int(moves)], rooms[int(moves) + 1], moves % 1)[-1].end


class Board:
    def __init__(self, plan: Plan, theme: Theme, behind: Colour) -> None:
        self._plan, self._theme, self._behind = plan, theme, behind
        self.surface = Surface(plan.owner.shape[::-1], depth=32)
        self.source: Hashable = None  # what the picture was made from
        self._picture: Picture | None = None

    def show(self, picture: Picture) -> list[Rect]:
        """Bring the pixels up to date, and say where they changed."""
        patches, plan = self._changes(picture), self._plan
        self._picture = picture
        if patches:
            grounds = pixel_table(self._theme).take(plan.marks.ground_of(picture))
            grounds[[OUTSIDE, HOLE]] = packed(self._behind), packed(self._theme.wall)
        for patch in patches:
            area = np.s_[patch.top : patch.bottom, patch.left : patch.right]
            pygame.surfarray.pixels2d(self.surface).T[area] = grounds[plan.owner[area]]
            self.surface.set_clip(patch)
            plan.marks.paint(self.surface, patch, picture, self._theme)
        self.surface.set_clip(None)
        return patches

    def _changes(self, picture: Picture) -> list[Rect]:
        whole = self.surface.get_rect()
        if self._picture is None:
            return [whole]
        differs = np.logical_or.reduce(list(map(np.not_equal, picture, self._picture)))
        extents = self._plan.extents[differs]
        extents = extents[extents.any(axis=1)]
        if len(extents) > MANY_TILES:
            extents = np.hstack((extents[:, :2].min(axis=0), extents[:, 2:].max(axis=0)))[None]
        return merged([Rect(x, y, r - x, b - y) for x, y, r, b in extents.tolist()], whole)


def _paint_board(surface: Surface, rect: Rect, board: Board) -> None:
    surface.blit(board.surface, rect)


def place(canvas: Canvas, box: Box, shape: Shape, window: Box | None = None) -> Placement:
    """Where a board would lie."""
    room = canvas.pixels(box)
    frame = fitted(shape, room.size, window)
    rect = Rect((0, 0), frame.size).move_to(center=room.center)
    return Placement(Box(*(side / canvas.unit for side in rect)), frame, canvas.unit)


def draw_board(
    canvas: Canvas,
    box: Box,
    shape: Shape,
    picture_of: Callable[..., Picture],
    *arguments: Hashable,
    window: Box | None = None,
    behind: Colour | None = None,
) -> Placement:
    """Show `picture_of(*arguments)` as large as fits, working it out only if they are new."""
    placed = place(canvas, box, shape, window)
    theme, frame = canvas.theme, placed.frame
    task = canvas.kept((box, frame), lambda: planning(frame))
    if not task.done and frame.room_count > INSTANT_ROOMS:
        canvas.wait_for(task.work)
        canvas.busy(placed.box.middle(min(placed.box.w, 320), 12), task.slices)
        return placed
    behind = behind or theme.background
    board = canvas.kept((box, frame, behind), lambda: Board(task.result(), theme, behind))
    if board.source != (picture_of, arguments):
        board.source, corner = (picture_of, arguments), canvas.pixels(placed.box).topleft
        canvas.repaint(patch.move(corner) for patch in board.show(picture_of(*arguments)))
    canvas.add(_paint_board, placed.box, board)
    return placed
