"""Someone walking a maze from its start to its goal."""

from mazegame.games.mover import Mover
from mazegame.games.steering import Ways
from mazegame.maze.maze import Maze


class Walker(Mover):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze.layout)
        self.maze = maze
        self.moves = 0
        self.route = [self.room]  # the tiles from the start to here, with no detours
        self.visited = {self.room}

    @property
    def arrived(self) -> bool:
        return self.room == self.shape.goal

    def ways(self, room: int) -> Ways:
        doors = zip(self.shape.neighbours[room], self.shape.doors_of[room], strict=True)
        return Ways(
            self.shape, room, (other for other, door in doors if not self.maze.closed[door])
        )

    def _entered_from(self, previous: int) -> None:
        door = self.shape.door(previous, self.room)
        if self.room in self.visited and self.room in self.route:
            del self.route[self.route.index(self.room) + 1 :]
        else:
            self.route += door, self.room
        self.moves += 1
        self.visited.update((door, self.room))
