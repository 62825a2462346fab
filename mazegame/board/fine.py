"""The marks of a board with tiny rooms: each pixel knows its wall, and a mark fills its room."""

from math import ceil

import numpy as np
import pygame
from pygame import Rect, Surface

from mazegame.board.frame import Frame
from mazegame.board.inks import Ink, pixel_table
from mazegame.board.picture import BADGE_LOOKS, Badge, Picture
from mazegame.board.strokes import coverage, distances_to_line
from mazegame.maze.job import Job
from mazegame.maze.shape import Numbers
from mazegame.maze.step import Tiles
from mazegame.ui.theme import Theme

PIXELS_PER_SLICE = 50_000
_BADGE_INKS = np.array([0, *(BADGE_LOOKS[badge][1] for badge in list(Badge)[1:])], np.uint8)


class Etching:
    def __init__(self, frame: Frame, edges: Numbers, pillars: Numbers) -> None:
        self._frame, self._edges, self._pillars = frame, edges, pillars
        width, height = frame.size
        self._owner = np.zeros((height, width), np.uint32)  # the wall that covers most of a pixel
        self._cover = np.full((height, width), 0xFFFFFF, np.uint32)  # white, that opaque

    def preparing(self) -> Job[None]:
        """At this size an arc is as good as straight. A pillar is a wall with no length."""
        frame, arrays = self._frame, self._frame.shape.arrays
        # Where there are hardly pixels for the walls, the pillars would take them all.
        pillars = self._pillars if frame.pitch >= 2 else self._pillars[:0]
        for tiles, ends, longest in (
            (self._edges, arrays.ends[self._edges], 1.8),
            (pillars, pillars.repeat(2).reshape(-1, 2), 0),
        ):
            count = ceil(PIXELS_PER_SLICE / (frame.pitch * longest + frame.wall + 2) ** 2)
            for first in range(0, len(tiles), count):
                self._etch(tiles[first : first + count], ends[first : first + count])
                yield

    def _etch(self, tiles: Numbers, ends: Numbers) -> None:
        """Each wall in a square of pixels of its own, all at once."""
        frame, (height, width) = self._frame, self._owner.shape
        one, other = frame.all_at(frame.shape.arrays.centre[ends.T]).astype(np.float32)
        side = ceil(np.abs(other - one).max() + frame.wall) + 1
        middle_x, middle_y = ((one + other) / 2).T[:, :, None, None]
        half_x, half_y = ((other - one) / 2).T[:, :, None, None]
        angle = np.arctan2(half_y, half_x)
        steps = np.arange(side, dtype=np.float32)
        xs = (np.ceil(middle_x - side / 2 - 0.5) + steps).clip(0, width - 1)
        ys = (np.ceil(middle_y - side / 2 - 0.5) + steps[:, None]).clip(0, height - 1)
        x, y, cos, sin = xs + 0.5 - middle_x, ys + 0.5 - middle_y, np.cos(angle), np.sin(angle)
        distances = distances_to_line(
            x * cos + y * sin, y * cos - x * sin, np.hypot(half_x, half_y)
        )
        covered = coverage(distances, frame.wall).ravel()

        touched = np.flatnonzero(covered)
        touched = touched[covered[touched].argsort(kind="stable")]  # the last to a pixel keeps it
        pixels = (ys.astype(np.intp) * width + xs.astype(np.intp)).ravel()[touched]
        cover = covered[touched].astype(np.uint32) << 24 | 0xFFFFFF
        before = self._cover.ravel()[pixels]
        is_pillar = ends[0, 0] == ends[0, 1]
        wins = cover >= (np.minimum(before, 0x80 << 24) if is_pillar else before)
        self._cover.ravel()[pixels[wins]] = np.maximum(cover, before)[wins]
        self._owner.ravel()[pixels[wins]] = tiles[touched[wins] // side**2]

    def ground_of(self, picture: Picture) -> Tiles:
        marks = np.maximum(_BADGE_INKS.take(picture.badge), picture.line)
        return np.where(marks, marks, picture.ground)

    def paint(self, surface: Surface, rect: Rect, picture: Picture, theme: Theme) -> None:
        table = pixel_table(theme).copy()
        table[Ink.FLOOR] = 0
        walls = np.where(picture.ground * (picture.line > 0), picture.line, picture.ground)
        area = np.s_[rect.top : rect.bottom, rect.left : rect.right]
        pixels = table.take(walls)[self._owner[area]]  # `take` would copy them all, twice as wide
        pixels &= self._cover[area]
        surface.blit(pygame.image.frombuffer(pixels.data, rect.size, "BGRA"), rect)
