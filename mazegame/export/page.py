"""A printed page as lines and text, in points from its top-left corner."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mazegame.maze.figures import Mask
from mazegame.maze.maze import Maze
from mazegame.ui.box import Box

A4 = (595.28, 841.89)
MARGIN = 42
SOLUTION_GREY = 150
LETTER_PITCH = 9  # in smaller rooms, S and G stand outside the maze

Point = tuple[float, float]


class Line(NamedTuple):
    points: tuple[Point, ...]
    width: float
    grey: int = 0


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    bold: bool = False
    centred: bool = False


@dataclass
class Page:
    size: tuple[float, float] = A4
    lines: list[Line] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    @property
    def inside(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN)

    def write(
        self, box: Box, text: str, size: float, bold: bool = False, centred: bool = False
    ) -> None:
        """One line, midway down the box."""
        x, y = box.centre
        self.texts.append(Text(x if centred else box.x, y + size * 0.37, text, size, bold, centred))

    def outline(self, box: Box) -> None:
        corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
        self.lines.append(Line((*corners, corners[0]), 0.6))

    def draw_maze(self, box: Box, maze: Maze, solution: bool = False, ends: bool = True) -> Box:
        """Draw it as large as fits, and say where."""
        pitch = min(box.w / maze.width, box.h / maze.height)
        box = box.middle(pitch * maze.width, pitch * maze.height)

        def at(row: float, column: float) -> Point:
            return box.x + column * pitch / 2, box.y + row * pitch / 2

        if solution:
            route = [at(*tile) for tile in maze.solution[1:-1]]
            width = min(pitch * (0.3 if pitch >= LETTER_PITCH else 0.7), 9)
            self.lines.append(Line(tuple(route), width, SOLUTION_GREY))
        thickness = min(max(pitch * 0.09, 0.45), 3)
        for row, first, last in _runs(maze.walls):
            self.lines.append(Line((at(row, first), at(row, last)), thickness))
        for column, first, last in _runs(maze.walls.T):
            self.lines.append(Line((at(first, column), at(last, column)), thickness))
        if ends:
            outside = 0 if pitch >= LETTER_PITCH else pitch / 2 + 6
            for letter, tile, away in (("S", maze.grid.start, -1), ("G", maze.grid.goal, 1)):
                x, y = at(*maze.grid.place(tile))
                size = min(pitch * 0.66, 40) if not outside else 8
                self.write(Box(x + away * outside, y, 0, 0), letter, size, bold=True, centred=True)
        return box


def _runs(walls: Mask) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of wall along a row: the row, and its first and last columns."""
    for row in range(0, len(walls), 2):
        edges = np.flatnonzero(np.diff(walls[row], prepend=False, append=False))
        for first, beyond in edges.reshape(-1, 2).tolist():
            if beyond - first > 1:
                yield row, first, beyond - 1
