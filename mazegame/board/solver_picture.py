"""What a board shows of a solver's run, tile by tile."""

from typing import NamedTuple

import numpy as np

from mazegame.board.inks import Ink
from mazegame.board.picture import Badge, Picture
from mazegame.maze import step as tile
from mazegame.study.solving import Solving


class Stage(NamedTuple):
    """How far a solver's run has got on a board."""

    step: int
    glide: float = 1  # how far that step has been acted out
    route: float = 1  # how much of the route is drawn, once the run has ended
    shortest: float = 0  # how much of a shortest route is drawn over it
    opening: float = 1  # at step 0, how far the doors that make the loops have swung open


_GROUNDS = np.zeros(256, np.uint8)
_GROUNDS[[tile.PATH, tile.SEEN]], _GROUNDS[tile.FILLED] = Ink.SEEN, Ink.UNDUG


def solving_picture(solving: Solving, stage: Stage) -> Picture:
    maze, rooms = solving.maze, solving.shape.arrays.rooms
    tiles = solving.timeline.tiles_at(stage.step)
    ground = maze.closed * np.uint8(Ink.WALL)
    ground[tiles == tile.TOUCHED] = Ink.TOUCHED
    ground[rooms] = _GROUNDS.take(tiles[rooms])
    line = (tiles == tile.PATH) * np.uint8(Ink.WORKING)
    picture = Picture(ground, line, (tiles == tile.WAITING) * np.uint8(Badge.CANDIDATE))
    if solving.ended_by(stage.step):
        _show_the_end(picture, solving, stage)
    elif stage.step == 0 and stage.opening == 0:
        ground[maze.new_doors] = Ink.WORKING
    elif stage.step == 0 and stage.opening == 1:
        line[maze.new_doors] = line[solving.shape.arrays.sides[maze.new_doors]] = Ink.WORKING
    return picture


def _show_the_end(picture: Picture, solving: Solving, stage: Stage) -> None:
    """The route, or else what kept it from finding one."""
    if solving.route:
        route = solving.route_tiles
        picture.line[route[: round(len(route) * stage.route)]] = Ink.SOLUTION
    elif solving.solver.walks:
        picture.line[:] = 0
        picture.ground[solving.goals_wall] = Ink.WORKING
    else:
        picture.line[solving.timeline.tiles_at(stage.step) == tile.FLOOR] = Ink.CANDIDATE
    if stage.shortest:
        shortest = solving.maze.flood.tiles
        picture.line[shortest[: round(len(shortest) * stage.shortest)]] = Ink.WORKING
