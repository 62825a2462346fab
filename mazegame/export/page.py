"""A printed page as lines and text, in points from its top-left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.tracing import hole_strips, merged, route_strokes, wall_strokes
from mazegame.ui.box import Box

A4 = (595.28, 841.89)
MARGIN = 42
HAIRLINE = 0.6
SOLUTION_GREY, DOT_GREY, DOOR_GREY, HALO_GREY = 150, 130, 190, 215
PATCH_GREY = 205
LETTER_PITCH = 9  # in smaller rooms, S and G have a halo, and stand outside the maze if they can
OUTSIDE_LETTER, HALO = 8, 11


class Line(NamedTuple):
    """Strokes of one round pen, which need not meet. One of no length is a dot."""

    strokes: tuple[Stroke, ...]
    width: float
    grey: int = 0


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    bold: bool = False
    centred: bool = False


class Placing(NamedTuple):
    """Where a shape lies on a page."""

    shape: Shape
    box: Box
    pitch: float  # points across a room

    @classmethod
    def within(cls, box: Box, shape: Shape) -> "Placing":
        _, _, width, height = shape.bounds
        pitch = min(box.w / width, box.h / height)
        return cls(shape, box.middle(pitch * width, pitch * height), pitch)

    def point(self, point: Point) -> Point:
        (x, y), (left, top, _, _) = point, self.shape.bounds
        return self.box.x + (x - left) * self.pitch, self.box.y + (y - top) * self.pitch

    def centre(self, tile: int) -> Point:
        return self.point(self.shape.centre(tile))

    def strokes(self, strokes: Iterable[Stroke]) -> tuple[Stroke, ...]:
        at = self.point
        return tuple(Stroke(at(start), at(end), pole and at(pole)) for start, end, pole in strokes)


@dataclass
class Page:
    size: tuple[float, float] = A4
    lines: list[Line] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    patches: list[Box] = field(default_factory=list)  # shaded, beneath all else

    @property
    def inside(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN)

    def write(
        self, box: Box, text: str, size: float, bold: bool = False, centred: bool = False
    ) -> None:
        """One line, midway down the box."""
        x, y = box.centre
        self.texts.append(Text(x if centred else box.x, y + size * 0.37, text, size, bold, centred))

    def rule(self, *points: Point) -> None:
        self.lines.append(Line(tuple(Stroke(*ends) for ends in pairwise(points)), HAIRLINE))

    def outline(self, box: Box) -> None:
        corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
        self.rule(*corners, corners[0])

    def dots(self, points: Iterable[Point], width: float, grey: int) -> None:
        self.lines.append(Line(tuple(Stroke(point, point) for point in points), width, grey))

    def draw_maze(
        self, box: Box, maze: Maze, solution: bool = False, ends: bool = True, dotted: bool = False
    ) -> Box:
        """Draw it as large as fits, and say where. Dotted shows each room and door."""
        shape = maze.layout
        cramped = Placing.within(box, shape).pitch < LETTER_PITCH
        margin = OUTSIDE_LETTER + HALO / 2 if ends and cramped else 0
        placing = Placing.within(box.inset(0, margin), shape)
        for corners in hole_strips(shape):  # left white, a narrow hole would pass for a corridor
            (x, y), (right, bottom) = map(placing.point, corners)
            self.patches.append(Box(x, y, right - x, bottom - y))
        if ends:
            self._mark_end(placing, "S", shape.start)
            self._mark_end(placing, "G", shape.goal)
        if dotted:
            doors = placing.strokes(wall_strokes(shape, ~maze.closed))
            self.lines.append(Line(doors, HAIRLINE, DOOR_GREY))
            self.dots(map(placing.centre, shape.rooms), 1.8, DOT_GREY)
        if solution:
            route = merged(route_strokes(shape, maze.flood.tiles.tolist()))
            width = min(placing.pitch * (0.55 if cramped else 0.3), 9)
            self.lines.append(Line(placing.strokes(route), width, SOLUTION_GREY))
        thickness = min(max(placing.pitch * 0.09, 0.45), 3)
        self.lines.append(Line(placing.strokes(wall_strokes(shape, maze.closed)), thickness))
        return placing.box.inset(0, -margin)

    def _mark_end(self, placing: Placing, letter: str, room: int) -> None:
        (x, y), (_, box, pitch) = placing.centre(room), placing
        size = min(pitch * 0.66, 40)
        if pitch < LETTER_PITCH:
            self.dots([(x, y)], HALO, HALO_GREY)
            for edge, away in ((box.y, -1), (box.bottom, 1)):
                if abs(y - edge) <= 1.01 * pitch and away * (y - box.centre[1]) >= 0:
                    y, size = edge + away * (HALO + OUTSIDE_LETTER) / 2, OUTSIDE_LETTER
        self.write(Box(x, y, 0, 0), letter, size, bold=True, centred=True)
