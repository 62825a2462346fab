"""The ways of looking at a finished maze."""

from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from mazegame.board.inks import FLOOD_INKS, Ink
from mazegame.board.picture import Badge, Picture, walls_picture
from mazegame.games.telltales import TELLTALES, dividing_column
from mazegame.maze.maze import Maze


class View(StrEnum):
    PLAIN = auto()
    DISTANCE = auto()
    FEATURES = auto()
    TREE = auto()


class Look(NamedTuple):
    view: View = View.PLAIN
    spread: float = 1  # how far the view has come in, from 0 to 1
    solution: float = 0  # how much of the solution is drawn


def finished_picture(maze: Maze, look: Look) -> Picture:
    picture = walls_picture(maze.walls)
    if look.view is View.DISTANCE:
        picture = picture._replace(ground=_flooded(maze, look.spread))
    elif look.view is View.FEATURES:
        rooms, features = picture.badge[1::2, 1::2], maze.features
        rooms[features.dead_ends] = Badge.DEAD_END
        rooms[features.junctions] = Badge.JUNCTION
        rooms[features.straights] = Badge.STRAIGHT
    elif look.view is View.TREE:
        rows, columns = maze.walls.shape
        melted = np.arange(columns) < look.spread * (rows + columns) - np.arange(rows)[:, None]
        picture.ground[melted] = Ink.FLOOR
        picture.line[melted & ~maze.walls] = Ink.CANDIDATE
        picture.badge[1::2, 1::2][melted[1::2, 1::2]] = Badge.NODE
    route = maze.flood.route
    picture.line.flat[route[: round(len(route) * look.solution)]] = Ink.SOLUTION
    return picture


def telltale_picture(maze: Maze) -> Picture:
    """The maze with what gives its algorithm away marked."""
    picture, telltale = walls_picture(maze.walls), TELLTALES[maze.algorithm].name
    if telltale == "long_wall":
        column = dividing_column(maze)
        picture.ground[:, column][maze.walls[:, column]] = Ink.WORKING
        gap = int(maze.walls[:, column].argmin())
        picture.line[gap, column - 1 : column + 2] = Ink.SOLUTION
    elif telltale in ("top_corridor", "two_corridors"):
        picture.line[1, 1:-1] = Ink.WORKING
        if telltale == "two_corridors":
            picture.line[1:-1, 1] = Ink.WORKING
    else:
        picture.badge[1::2, 1::2][maze.features.dead_ends] = Badge.DEAD_END
    return picture


def _flooded(maze: Maze, spread: float) -> np.typing.NDArray[np.uint8]:
    distances = maze.flood.distances
    farthest = int(distances.max())
    inks = np.linspace(FLOOD_INKS[0], FLOOD_INKS[-1], farthest + 2).astype(np.uint8)
    inks[int(farthest * spread) + 1 :] = Ink.UNDUG
    inks[-1] = Ink.NIGHT  # walls, whose distance is -1
    return inks.take(distances)
