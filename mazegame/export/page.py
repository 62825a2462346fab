"""A printed page as lines and text, in points from its top-left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import TYPE_CHECKING, NamedTuple

from mazegame.content.fonts import Lettering
from mazegame.export.choices import PAPERS
from mazegame.export.openings import opening_of, openings_of
from mazegame.maze.geometry import Point, Stroke
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.tracing import hole_strips, merged, route_strokes, wall_strokes
from mazegame.ui.box import Box, square_at

if TYPE_CHECKING:
    from PIL.Image import Image

A4 = PAPERS["a4"]
MARGIN = 42
HAIRLINE = 0.6
SOLUTION_GREY, DOT_GREY, DOOR_GREY, HALO_GREY = 150, 130, 190, 200
PATCH_GREY, RING_GREY, DISC_GREY = 205, 185, 238
GRID_GREY = 165  # a pencil line shows over it, and a copier still picks it up
LETTER_SHARE = 0.66  # of a room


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
        pitch = shape.pitch_within(box.w, box.h)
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

    pictures: list[tuple[Box, "Image"]] = field(default_factory=list)  # the only colour
    # The least size of S and G. If rooms cannot hold that, they stand outside the maze.
    letter: float = 5
    lettering: Lettering = field(default_factory=Lettering)

    @property
    def inside(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN)

    def scaled_to(self, size: tuple[float, float]) -> "Page":
        """Its lines, text and patches, on other paper of the same proportions."""
        by = size[0] / self.size[0]

        def moved(strokes: Iterable[Stroke]) -> tuple[Stroke, ...]:
            return tuple(stroke.moved(lambda x, y: (x * by, y * by)) for stroke in strokes)

        return Page(
            size,
            [Line(moved(strokes), width * by, grey) for strokes, width, grey in self.lines],
            [
                t._replace(x=t.x * by, baseline=t.baseline * by, size=t.size * by)
                for t in self.texts
            ],
            [Box(*(side * by for side in patch)) for patch in self.patches],
            lettering=self.lettering,
        )

    def write(
        self, box: Box, text: str, size: float, bold: bool = False, centred: bool = False
    ) -> None:
        """One line, midway down the box."""
        x, y = box.centre
        if text:
            x, text = x if centred else box.x, text.replace("\n", " ")
            self.texts.append(Text(x, y + size * 0.37, text, size, bold, centred))

    def rule(self, *points: Point) -> None:
        self.lines.append(Line(tuple(Stroke(*ends) for ends in pairwise(points)), HAIRLINE))

    def outline(self, box: Box) -> None:
        corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
        self.rule(*corners, corners[0])

    def dots(self, points: Iterable[Point], width: float, grey: int) -> None:
        self.lines.append(Line(tuple(Stroke(point, point) for point in points), width, grey))

    def draw_grid(self, box: Box, shape: Shape) -> None:
        """Rooms to make a maze in: a dot for each, and pale lines where walls may go."""
        placing, edges = Placing.within(box, shape), shape.arrays.edges
        self._shade_holes(placing)
        doors = placing.strokes(merged(map(shape.wall, shape.doors)))
        self.lines.append(Line(doors, HAIRLINE, GRID_GREY))
        self.dots(map(placing.centre, shape.rooms), min(placing.pitch * 0.13, 5), 0)
        rim = merged(shape.wall(edge) for edge in edges.tolist() if not shape.sides[edge])
        self.lines.append(Line(placing.strokes(rim), 2.4))
        for letter, room in (("S", shape.start), ("G", shape.goal)):
            x, y = placing.centre(room)
            above = square_at((x, y - placing.pitch * 0.24), 0)
            self.write(above, letter, min(max(placing.pitch * 0.3, 6), 20), bold=True, centred=True)

    def draw_maze(
        self,
        box: Box,
        maze: Maze,
        solution: bool = False,
        ends: bool = True,
        dotted: bool = False,
        openings: bool = False,
    ) -> Box:
        """Draw it as large as fits, and say where. Dotted shows each room and door."""
        shape, closed = maze.layout, maze.closed.copy()
        cramped = Placing.within(box, shape).pitch * LETTER_SHARE < self.letter
        arrow = max(self.letter, 12)
        margin = 0.0  # above and below, for the arrows and any letters beyond them
        if ends and (cramped or openings):
            margin = arrow * 1.2 + (self.letter * 1.1 if cramped else 0)
        placing = Placing.within(box.inset(0, margin), shape)
        self._shade_holes(placing)
        if openings:
            closed[openings_of(shape)] = False
        if ends:
            for letter, room in (("S", shape.start), ("G", shape.goal)):
                self._mark_end(placing, letter, room, cramped, arrow if margin else 0)
        if dotted:
            doors = placing.strokes(wall_strokes(shape, ~closed))
            self.lines.append(Line(doors, HAIRLINE, DOOR_GREY))
            self.dots(map(placing.centre, shape.rooms), 1.8, DOT_GREY)
        if solution:
            route = merged(route_strokes(shape, maze.flood.tiles.tolist()))
            width = min(placing.pitch * (0.55 if placing.pitch < 9 else 0.3), 9)
            self.lines.append(Line(placing.strokes(route), width, SOLUTION_GREY))
        thickness = min(max(placing.pitch * 0.09, 0.45), 3)
        self.lines.append(Line(placing.strokes(wall_strokes(shape, closed)), thickness))
        return placing.box.inset(0, -margin)

    def _shade_holes(self, placing: Placing) -> None:
        """Left white, a narrow hole would pass for a corridor."""
        for corners in hole_strips(placing.shape):
            (x, y), (right, bottom) = map(placing.point, corners)
            self.patches.append(Box(x, y, right - x, bottom - y))

    def _mark_end(
        self, placing: Placing, letter: str, room: int, cramped: bool, arrow: float
    ) -> None:
        """A letter in the room, or else a halo there and the letter outside, by an arrow."""
        shape, centre = placing.shape, placing.centre(room)
        place, size = centre, min(placing.pitch * LETTER_SHARE, 40)
        edge = opening_of(shape, room)
        if cramped and edge is None:
            self._ring_with_g(centre, max(self.letter * 1.1, placing.pitch * 1.5))
        if cramped:
            self.dots([centre], max(placing.pitch * 0.9, self.letter * 0.5), HALO_GREY)
        if arrow and edge is not None:
            gap = placing.centre(edge)
            outward, reach = Stroke(centre, gap), dist(centre, gap)
            near, far, beyond = (
                outward.at(1 + out / reach)
                for out in (arrow * 0.2, arrow * 1.1, arrow * 1.2 + self.letter * 0.6)
            )
            self._arrow(*((far, near) if room == shape.start else (near, far)))
            if cramped:
                place, size = beyond, self.letter
        self.write(square_at(place, 0), letter, size, bold=True, centred=True)

    def _ring_with_g(self, centre: Point, radius: float) -> None:
        """A circle's goal has no outside. Its G goes round it, beneath the walls, hiding none."""
        x, y = centre
        angles = [radians(degrees) for degrees in (0, 105, 210, 315)]
        points = [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
        arcs = (Stroke(*ends, centre) for ends in pairwise(points))
        bar = Stroke(points[0], (x + radius * 0.45, y))
        self.dots([centre], radius * 2.9, DISC_GREY)
        self.lines.append(Line((*arcs, bar), radius * 0.3, RING_GREY))

    def _arrow(self, tail: Point, tip: Point) -> None:
        back = complex(*tail) - complex(*tip)
        barbs = (complex(*tip) + back * complex(0.36, side) for side in (-0.28, 0.28))
        ends = (tail, *((barb.real, barb.imag) for barb in barbs))
        self.lines.append(Line(tuple(Stroke(end, tip) for end in ends), abs(back) * 0.12))
