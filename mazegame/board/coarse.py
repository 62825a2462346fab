"""The marks of a board with roomy rooms: each wall, line and badge is a small picture."""

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazegame.board.frame import Frame
from mazegame.board.inks import FLOOD_INKS, Ink, palette
from mazegame.board.picture import BADGE_LOOKS, IN_OWN_COLOURS, Badge, Picture
from mazegame.board.strokes import Mask, localised, mask_of, tinted
from mazegame.maze.geometry import Stroke
from mazegame.maze.job import Job
from mazegame.maze.shape import Numbers
from mazegame.maze.step import Tiles
from mazegame.ui.sprites import drawing, sprite
from mazegame.ui.theme import Colour, Theme

Stamp = tuple[Surface, tuple[int, int]]
THIN_INKS = (Ink.FADED, Ink.CANDIDATE)
LAZY_ROOMS = 450  # up to this many, a stroke is worked out when it is first wanted
STROKES_PER_SLICE = 24


class Stamps:
    def __init__(
        self,
        frame: Frame,
        rooms: Numbers,
        edges: Numbers,
        pillars: Numbers,
        extents: NDArray[np.int32],
    ) -> None:
        self._frame, self._rooms, self._edges = frame, rooms, edges
        self._tiles = np.concatenate((edges, rooms, pillars))
        self._extents = extents[self._tiles].T.copy()
        self._ends = dict(zip(edges.tolist(), frame.shape.arrays.ends[edges].tolist(), strict=True))
        self._thin = frame.line - 2 * round(frame.line * 0.2)
        self._halo = frame.line + 2 * max(1, round(frame.line * 0.25))
        # Most strokes look like some other, and share its mask and its images.
        self._masks: dict[tuple[Stroke, float], Mask] = {}
        self._images: dict[tuple[Stroke, float, Colour], Surface] = {}
        self._places: dict[tuple[int, int, float], tuple[Rect, Stroke]] = {}
        self._stamps: dict[tuple[int, int, float, Colour], Stamp] = {}

    def preparing(self) -> Job[None]:
        """Work out the usual strokes, where there are too many to do in one frame."""
        if len(self._rooms) > LAZY_ROOMS:
            for count, (edge, (one, other)) in enumerate(self._ends.items()):
                self._place(one, other, self._frame.wall)
                if self._frame.shape.tiling.pole:  # no two are alike
                    for room in self._frame.shape.sides[edge]:
                        self._place(room, edge, self._frame.line)
                if count % STROKES_PER_SLICE == 0:
                    yield

    def ground_of(self, picture: Picture) -> Tiles:
        return picture.ground

    def paint(self, surface: Surface, rect: Rect, picture: Picture, theme: Theme) -> None:
        left, top, right, bottom = self._extents
        near = (left < rect.right) & (right > rect.left) & (top < rect.bottom) & (bottom > rect.top)
        tiles, edges = self._tiles[near], self._edges[near[: len(self._edges)]]
        colours, wall = palette(theme), self._frame.wall
        stamps = [
            self._stamp(self._ends[edge][0], self._ends[edge][1], wall, colours[ink])
            for ink, edge in _inked(picture.ground, edges)
        ]
        stamps += self._lines(picture, tiles, colours)
        stamps += [
            self._badge(tile, badge, colours) for badge, tile in _inked(picture.badge, tiles)
        ]
        surface.fblits(stamps)

    def _lines(self, picture: Picture, tiles: Numbers, colours: list[Colour]) -> list[Stamp]:
        """A door's line reaches to each of its rooms that has one too. A room's own is a dot."""
        shape, line, ground = self._frame.shape, picture.line.data, picture.ground.data
        halos, lines = [], []
        for ink, tile in _inked(picture.line, tiles):
            width = self._thin if ink in THIN_INKS else self._frame.line
            if doors := shape.doors_of[tile]:
                rooms = [] if any(line[door] >= ink for door in doors) else [tile]
            else:
                rooms = [room for room in shape.sides[tile] if line[room]]
            for room in rooms:
                if ground[room] >= FLOOD_INKS.start:  # an edge keeps it clear of any colour
                    halos.append(self._stamp(room, tile, self._halo, colours[Ink.FLOOR]))
                lines.append(self._stamp(room, tile, width, colours[ink]))
        return halos + lines

    def _badge(self, tile: int, badge: int, colours: list[Colour]) -> Stamp:
        frame, (name, ink, share) = self._frame, BADGE_LOOKS[Badge(badge)]
        side = max(2, round(frame.pitch * share))
        x, y = frame.at(*frame.shape.centre(tile))
        own = badge in IN_OWN_COLOURS
        image = drawing(name, (side, side)) if own else sprite(name, side, colours[ink])
        return image, (round(x - side / 2), round(y - side / 2))

    def _place(self, start: int, end: int, width: float) -> tuple[Rect, Stroke]:
        if (start, end, width) not in self._places:
            rect, stroke = localised(self._frame.stroke(start, end), width)
            self._places[start, end, width] = rect, stroke
            if (stroke, width) not in self._masks:
                self._masks[stroke, width] = mask_of(stroke, width, rect.size)
        return self._places[start, end, width]

    def _stamp(self, start: int, end: int, width: float, colour: Colour) -> Stamp:
        if not (stamp := self._stamps.get((start, end, width, colour))):
            rect, stroke = self._place(start, end, width)
            if (stroke, width, colour) not in self._images:
                self._images[stroke, width, colour] = tinted(self._masks[stroke, width], colour)
            stamp = self._images[stroke, width, colour], rect.topleft
            self._stamps[start, end, width, colour] = stamp
        return stamp


def _inked(layer: Tiles, tiles: Numbers) -> list[tuple[int, int]]:
    """The ink and number of each of these tiles that has one, lowest ink first."""
    tiles = tiles[layer[tiles] > 0]
    return sorted(zip(layer[tiles].tolist(), tiles.tolist(), strict=True))
