"""The binary tree, with a visitor in place of its coin."""

from collections import deque

from mazegame.algorithms.algorithm import Family, first_picture
from mazegame.games.mover import MOST_WISHES
from mazegame.games.steering import LEFT, UP, Arrow
from mazegame.maze.dice import Dice
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, WALL

ROOM_SECONDS, FORCED_SECONDS = 0.45, 0.25


class CoinToss:
    def __init__(self, shape: Shape, seed: int) -> None:
        self.shape, self._seed, self._dice = shape, seed, Dice(seed)
        self.tiles = first_picture(shape, Family.DIG)
        self.tiles[shape.start] = FLOOR
        self.done = 0  # rooms that have had their turn
        self.last: Arrow | None = None  # the way that the last of them was dug
        self.share = 1.0  # of the way from it to this one
        self.by_itself = self._chosen = False
        self._wishes: deque[Arrow] = deque()

    @property
    def rooms_left(self) -> int:
        return len(self.shape.rooms) - self.done

    @property
    def room(self) -> int:
        return self.shape.rooms[min(self.done, len(self.shape.rooms) - 1)]

    def options(self) -> dict[Arrow, int]:
        """The rooms above and to the left, where there are any."""
        row, column = divmod(self.done, self.shape.size[0])
        up = {UP: self.shape.rows[row - 1][column]} if row else {}
        return up | ({LEFT: self.shape.rooms[self.done - 1]} if column else {})

    def wish(self, arrow: Arrow) -> bool:
        """False if that is no side of this coin."""
        self.by_itself = False
        if arrow in (UP, LEFT) and len(self._wishes) < MOST_WISHES:
            self._wishes.append(arrow)
        return arrow in (UP, LEFT)

    def update(self, dt: float) -> None:
        self.share = min(1, self.share + dt / (ROOM_SECONDS if self._chosen else FORCED_SECONDS))
        if self.share < 1 or not self.rooms_left:
            return
        options = self.options()
        self._chosen = len(options) == 2 and not self.by_itself
        if len(options) < 2:
            self._wishes.clear()
            self._dig(next(iter(options), None))
        elif self._wishes:
            self._dig(self._wishes.popleft())
        elif self.by_itself:
            self._dig(UP if self._dice.coin() else LEFT)

    def _dig(self, arrow: Arrow | None) -> None:
        if arrow:
            self.tiles[self.shape.door(self.room, self.options()[arrow])] = FLOOR
        self.done, self.last, self.share = self.done + 1, arrow, 0
        self.tiles[self.room] = FLOOR

    def maze(self) -> Maze:
        return Maze("binary-tree", self._seed, self.shape, self.tiles == WALL, self.done)
