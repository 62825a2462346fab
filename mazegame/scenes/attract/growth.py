"""A large maze that takes on colour as it grows. Then the chick runs through it."""

from math import ceil

import numpy as np
from pygame import Vector2

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import CHICK, MAKERS, draw_character
from mazegame.board.inks import Ink
from mazegame.board.picture import Picture
from mazegame.maze.flood import flooding
from mazegame.maze.geometry import Point
from mazegame.maze.job import SLICE, Job
from mazegame.maze.shape import NO_CORNER, Shape
from mazegame.maze.step import FLOOR, NEW_WALL, PATH, WALL
from mazegame.scenes.attract.colours import dusk, glow
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

GROWING, ADMIRING, RUNNING, CHEERING = 10, 2.5, 4, 2  # seconds, in this order
SPARK_SECONDS = 0.16  # a room is white-hot for this long
HOP_SECONDS, POP_SECONDS, POP_EVERY = 0.5, 0.14, 1
MAKER_SIDE, CHICK_SIDE = 120, 68
NEVER = np.iinfo(np.int32).max


class Growth:
    """Time is counted in strokes: the steps that dig or build. Wandering takes none."""

    length = GROWING + ADMIRING + RUNNING + CHEERING

    def __init__(self, algorithm: Algorithm, shape: Shape, still: bool) -> None:
        self.algorithm, self.shape, self._still = algorithm, shape, still
        self._builds = algorithm.family is Family.BUILD
        self._foci: list[int] = []  # of each stroke
        self._made_at = np.full(shape.tile_count, NEVER)  # the stroke that dug or built each tile

    def preparing(self, seed: int) -> Job[None]:
        shape, arrays, run = self.shape, self.shape.arrays, self.algorithm.run(self.shape, seed)
        done = (WALL, NEW_WALL) if self._builds else (FLOOR, PATH)
        made_at = self._made_at
        made_at[np.isin(run.first_picture, done)] = 0
        for count, (_, focus, changes, _) in enumerate(run.steps):
            fresh = [tile for tile in changes if changes[tile] in done and made_at[tile] == NEVER]
            if fresh:
                self._foci.append(focus)
                made_at[fresh] = len(self._foci)
            if count % (SLICE // 2) == 0:
                yield

        if self._builds:  # a room lights up once walls have reached most of its corners
            corners = np.where(arrays.corners == NO_CORNER, arrays.corners[:, :1], arrays.corners)
            self._lit_at = np.sort(made_at[corners])[:, corners.shape[1] // 2]
        else:
            self._lit_at = made_at[arrays.rooms]
        source, closed = self._source(), (made_at < NEVER) == self._builds
        from_source = yield from flooding(shape, closed, source)
        self._glow, self._dusk = glow(from_source.distances[arrays.rooms]), dusk(shape, source)
        self._route = (yield from flooding(shape, closed)).tiles

    def _source(self) -> int:
        """Where the colours start: with the digging, or else in the middle."""
        shape = self.shape
        if self.algorithm.family is Family.DIG:
            return self._foci[0]
        offsets = shape.tiling.centres - shape.tiling.centres.mean(axis=0)
        return shape.rooms[int(np.hypot(*offsets.T).argmin())]

    def picture(self, strokes: int, run: int) -> Picture:
        """After this many strokes, and with this many tiles of the route run."""
        shape, rooms = self.shape, self.shape.arrays.rooms
        ground = ((self._made_at <= strokes) == self._builds) * np.uint8(Ink.NIGHT)
        if not self._builds:  # rock is one soft mass, with seams
            doors, sides, _ = shape.door_arrays
            ground[doors[(self._made_at.take(sides) > strokes).all(axis=0)]] = Ink.BACKDROP
        inks = np.where(self._lit_at <= strokes, self._glow, self._dusk)
        if not self._still:
            hot = strokes - len(self._foci) * SPARK_SECONDS / GROWING
            inks[(hot < self._lit_at) & (self._lit_at <= strokes)] = Ink.SPARK
        ground[rooms] = inks
        line = np.zeros_like(ground)
        line[self._route[:run]] = Ink.SOLUTION
        return Picture(ground, line, np.zeros_like(ground))

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        strokes = int(len(self._foci) * min(seconds, GROWING + 1) / GROWING)
        running = (seconds - GROWING - ADMIRING) / RUNNING
        along = max(0, min(running, 1)) * (len(self._route) - 1)
        run = int(along) + (running > 0)
        board = draw_board(canvas, box, self.shape, self.picture, strokes, run)
        if self._still:
            return
        if running > 0:
            here, there = self._route[[int(along), min(int(along) + 1, len(self._route) - 1)]]
            place = Vector2(self.shape.centre(here)).lerp(self.shape.centre(there), along % 1)
            box, hop = _on_screen(canvas, board.at(*place), CHICK_SIDE), seconds / HOP_SECONDS % 1
            draw_character(
                canvas, box, CHICK, "cheer" if running > 1 else "awake", hop * (running > 1)
            )
        elif seconds < GROWING:
            self._draw_maker(canvas, board, seconds)

    def _draw_maker(self, canvas: Canvas, board: Placement, seconds: float) -> None:
        """The work is too quick to run after, so it pops up wherever that has got to."""
        visit, age = divmod(seconds, POP_EVERY)
        work = self._foci[int(len(self._foci) * (visit + 0.3) * POP_EVERY / GROWING)]
        risen = ceil(4 * min(1, age / POP_SECONDS, (POP_EVERY - age) / POP_SECONDS)) / 4
        box = _on_screen(canvas, board.centre(work), MAKER_SIDE)
        box = box.cut_bottom(box.h * risen)[0]
        draw_character(
            canvas, box, MAKERS[self.algorithm.family], "cheer" if visit % 2 else "awake"
        )


def _on_screen(canvas: Canvas, place: Point, side: float) -> Box:
    (x, y), inside = place, canvas.box.inset(side * 0.7)
    return square_at(
        (min(max(x, inside.x), inside.right), min(max(y, inside.y), inside.bottom)), side
    )
