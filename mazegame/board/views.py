"""The ways of looking at a finished maze."""

from typing import NamedTuple

import numpy as np

from mazegame.board.inks import FLOOD_INKS, GLOW_INKS, Ink
from mazegame.board.picture import Badge, Picture, walls_picture
from mazegame.content.cue import View
from mazegame.games.telltales import TELLTALES, dividing_column, gaps_in_upright_walls
from mazegame.maze.maze import Maze
from mazegame.maze.shapes import SQUARE

GLOW_SECONDS = 1.3


class Look(NamedTuple):
    view: View = View.PLAIN
    spread: float = 1  # how far the view has come in, from 0 to 1
    solution: float = 0  # how much of the solution is drawn


def finished_picture(maze: Maze, look: Look) -> Picture:
    picture, arrays = walls_picture(maze), maze.layout.arrays
    if look.view is View.DISTANCE:
        flood(picture, maze, FLOOD_INKS, look.spread)
    elif look.view is View.FEATURES:
        picture.badge[arrays.rooms[maze.features.dead_ends]] = Badge.DEAD_END
        picture.badge[arrays.rooms[maze.features.junctions]] = Badge.JUNCTION
        picture.badge[arrays.rooms[maze.features.straights]] = Badge.STRAIGHT
    elif look.view is View.TREE:
        left, top, width, height = maze.layout.bounds
        x, y = arrays.centre.T
        melted = x + y < left + top + look.spread * (width + height + 1)
        picture.ground[melted] = Ink.FLOOR
        picture.line[melted & ~maze.closed] = Ink.CANDIDATE
        picture.badge[arrays.rooms[melted[arrays.rooms]]] = Badge.NODE
    route = maze.flood.tiles
    picture.line[route[: round(len(route) * look.solution)]] = Ink.SOLUTION
    return picture


def glowing_picture(maze: Maze, spread: float = 1) -> Picture:
    """In full colour, for show."""
    picture = walls_picture(maze)
    flood(picture, maze, GLOW_INKS, spread)
    return picture


def spread_after(seconds: float, calm: bool) -> float:
    """How far colour has flooded a maze that has just been won."""
    return 1 if calm else max(0, min(1, seconds / GLOW_SECONDS))


def flood(picture: Picture, maze: Maze, inks: range, spread: float) -> None:
    """Colour the rooms by their distance from the start, this share of the way to the farthest."""
    rooms = maze.layout.arrays.rooms
    distances = maze.flood.distances[rooms]
    farthest = int(distances.max())
    ramp = np.linspace(inks[0], inks[-1], farthest + 1).astype(np.uint8)
    ramp[int(farthest * spread) + 1 :] = Ink.UNDUG
    picture.ground[maze.closed] = Ink.NIGHT
    picture.ground[rooms] = ramp.take(distances)


def has_telltale(maze: Maze) -> bool:
    if maze.shape != SQUARE.id or maze.algorithm not in TELLTALES:
        return False
    return TELLTALES[maze.algorithm].name != "long_wall" or 1 in gaps_in_upright_walls(maze)


def telltale_picture(maze: Maze) -> Picture:
    """A square maze, with what gives its algorithm away marked."""
    picture, telltale = walls_picture(maze), TELLTALES[maze.algorithm].name
    ground, line, _ = (layer.reshape(maze.walls.shape) for layer in picture)
    if telltale == "long_wall":
        column = dividing_column(maze)
        ground[:, column][maze.walls[:, column]] = Ink.WORKING
        gap = int(maze.walls[:, column].argmin())
        line[gap, column - 1 : column + 2] = Ink.SOLUTION
    elif telltale in ("top_corridor", "two_corridors"):
        line[1, 1:-1] = Ink.WORKING
        if telltale == "two_corridors":
            line[1:-1, 1] = Ink.WORKING
    else:
        picture.badge[maze.layout.arrays.rooms[maze.features.dead_ends]] = Badge.DEAD_END
    return picture
