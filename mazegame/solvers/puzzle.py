"""A maze as a solver meets it: a start, a goal, and the ways out of each room."""

from mazegame.maze.maze import Maze
from mazegame.maze.shape import NO_CORNER


class Puzzle:
    def __init__(self, maze: Maze) -> None:
        self._maze, self._is_wall = maze, maze.closed.tobytes()
        self.shape = shape = maze.layout
        self.start, self.goal = shape.start, shape.goal
        self.door = shape.door

    @property
    def dead_ends(self) -> list[int]:
        return self._maze.dead_ends

    @property
    def has_loops(self) -> bool:
        return self._maze.loops > 0

    def ways(self, room: int) -> list[int]:
        """The rooms one move away."""
        beside = zip(self.shape.neighbours[room], self.shape.doors_of[room], strict=False)
        return [other for other, door in beside if not self._is_wall[door]]

    def beyond(self, room: int, door: int) -> int:
        one, other = self.shape.sides[door]
        return other if room == one else one

    @property
    def outer_wall(self) -> int:
        """Where it passes the start, which is the first room and so never beside a hole alone."""
        edges = self._clockwise(self.start)[1::2]
        return next(edge for edge in edges if edge not in self.shape.doors_of[self.start])

    def feel_along(self, room: int, edge: int) -> tuple[list[int], int]:
        """Run a right hand round a room from one of its edges: what it touches, then the door."""
        ring = self._clockwise(room)[::-1]
        after = ring.index(edge) + 1
        touched: list[int] = []
        for tile in ring[after:] + ring[:after]:
            if not self._is_wall[tile]:
                return touched, tile
            touched.append(tile)
        raise ValueError("this room has no way out")

    def _clockwise(self, room: int) -> list[int]:
        """Its pillars and edges in turn."""
        arrays, place = self.shape.arrays, self.shape.index[room]
        pairs = zip(arrays.corners[place].tolist(), arrays.surrounds[place].tolist(), strict=False)
        return [tile for pair in pairs for tile in pair if tile != NO_CORNER]
