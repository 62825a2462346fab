"""A glimpse of someone playing: the chick takes a wrong turn, and still beats the robot."""

from math import dist, pi, sin

import numpy as np
from pygame import Vector2

from mazegame.algorithms import Algorithm
from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import CHICK, ROBOT, Pose, draw_on_board
from mazegame.board.inks import Ink
from mazegame.board.maze_view import draw_ends
from mazegame.board.picture import Picture, walls_picture
from mazegame.maze.geometry import Point
from mazegame.maze.job import Job
from mazegame.maze.shape import Shape
from mazegame.scenes.attract.colours import dusk, glow
from mazegame.solvers.depth_first import SOLVER as DEPTH_FIRST
from mazegame.solvers.puzzle import Puzzle
from mazegame.study.making import making
from mazegame.ui.actions import Action
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import HIGHLIGHT, NIGHT

WAITING, WALKING, CHEERING = 0.6, 9.5, 3.5  # seconds, in this order
FLOOD_SECONDS, STAR_SECONDS = 1.2, 2.6
ROBOT_GETS = 0.8  # of its way, at most, before the chick arrives
STARS = 16
MAZES_TRIED, BEST_ROUTE = 8, 18  # rooms: the chick can walk that many in its time


class Glimpse:
    length = WAITING + WALKING + CHEERING

    def __init__(self, algorithm: Algorithm, shape: Shape, still: bool) -> None:
        self.algorithm, self.shape, self._still = algorithm, shape, still

    def preparing(self, seed: int) -> Job[None]:
        mazes = []
        for other_seed in range(seed, seed + MAZES_TRIED):
            mazes.append((yield from making(self.algorithm, self.shape, other_seed)))
        self.maze = maze = min(mazes, key=lambda maze: abs(len(maze.route) - BEST_ROUTE))
        self.chicks_way = _with_a_wrong_turn(Puzzle(maze), maze.flood.route)
        robots_way = DEPTH_FIRST.walk(maze)
        self.robots_way = robots_way[: int(min(len(robots_way), len(self.chicks_way)) * ROBOT_GETS)]
        self._distances = maze.flood.distances[self.shape.arrays.rooms]
        self._glow, self._dusk = glow(self._distances), dusk(self.shape, self.shape.start)

    def _moves(self, way: list[int], seconds: float) -> float:
        moves = max(0, min((seconds - WAITING) / WALKING, 1)) * (len(way) - 1)
        return int(moves) if self._still else moves

    def key_down(self, seconds: float) -> Action | None:
        """The arrow that the unseen player is pressing."""
        moves = self._moves(self.chicks_way, seconds)
        if not WAITING < seconds < WAITING + WALKING or moves % 1 > 0.75:
            return None
        (x, y), (to_x, to_y) = map(self.shape.centre, self.chicks_way[int(moves) : int(moves) + 2])
        if x == to_x:
            return Action.DOWN if to_y > y else Action.UP
        return Action.RIGHT if to_x > x else Action.LEFT

    def picture(self, moves: int, flooded: int) -> Picture:
        """Colour follows the chick, and at the goal it floods the whole maze."""
        picture, shape = walls_picture(self.maze), self.shape
        lit = self._distances < flooded
        lit[shape.index[self.chicks_way[: moves + 1]]] = True
        picture.ground[shape.arrays.rooms] = np.where(lit, self._glow, self._dusk)
        picture.ground[self.maze.closed] = Ink.TEXT
        return picture

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        won = seconds - WAITING - WALKING
        moves, robots_moves = (
            self._moves(way, seconds) for way in (self.chicks_way, self.robots_way)
        )
        flooded = int(max(0, min(won / FLOOD_SECONDS, 1)) * (self._distances.max() + 1))
        board = draw_board(canvas, box.inset(30), self.shape, self.picture, round(moves), flooded)
        chick = board.along(self.chicks_way, moves)
        robot = board.along(self.robots_way, robots_moves)

        # In one room, each moves over for the other.
        aside = max(0, 1 - dist(chick, robot) / board.pitch) * board.pitch * 0.2
        pose: Pose = "cheer" if won > 0 else "awake"
        if self.chicks_way[round(moves)] not in self.maze.flood.route:
            pose = "wince"
        hop = 0 if self._still else (won * 2 if won > 0 else moves) % 1
        if 0 < won < STAR_SECONDS and not self._still:
            _draw_stars(canvas, board, chick, won / STAR_SECONDS)
        draw_on_board(
            canvas,
            board,
            (robot[0] - aside, robot[1]),
            ROBOT,
            "wince" if won > 0 else "awake",
            share=0.82,
        )
        draw_on_board(canvas, board, (chick[0] + aside, chick[1]), CHICK, pose, hop, 0.82)
        at_start = dist(robot, board.centre(self.shape.start)) < dist(
            chick, board.centre(self.shape.goal)
        )
        draw_ends(canvas, board, robot if at_start else chick)


def _with_a_wrong_turn(puzzle: Puzzle, route: list[int]) -> list[int]:
    """One room into the side turning that is nearest the middle of the route, and back."""
    turnings = [
        (place, other)
        for place, room in enumerate(route[:-1])
        for other in puzzle.ways(room)
        if other not in route
    ]
    if not turnings:
        return route
    place, other = min(turnings, key=lambda turning: abs(turning[0] - len(route) / 2))
    return [*route[: place + 1], other, *route[place:]]


def _draw_stars(canvas: Canvas, board: Placement, place: Point, age: float) -> None:
    """A burst from the goal, back over the maze. Each star swells and fades where it is."""
    for star in range(STARS):
        away = 1.3 + 6 * star / STARS
        x, y = place + Vector2(0, -away * board.pitch).rotate(-4 - star * 31 % 83)
        swell = sin(pi * max(0, min(1.6 * age - 0.6 * star / STARS, 1)))
        if side := 14 * round(6 * swell):
            box = square_at((x, y), side)
            canvas.sprite(box, "star", NIGHT)
            canvas.sprite(box.inset(side * 0.1), "star", HIGHLIGHT)
