"""Someone walking a maze from room to room."""

from collections import deque

from mazegame.maze.maze import Maze

ROOMS_PER_SECOND = 6.5
MOST_WISHES = 4
PATIENCE = 2  # rooms that a turn pressed early waits for its opening


class Walker:
    """Directions are tile offsets: ±1 sideways, ± the grid's columns down and up."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.room = maze.grid.start  # the last room reached
        self.heading = 0  # none while standing
        self.share = 0.0  # of the way to the next room
        self.moves = 0
        self.route = [self.room]  # the tiles from the start to here, with no detours
        self.visited = {self.room}
        self._wishes: deque[int] = deque()
        self._waited = 0

    @property
    def arrived(self) -> bool:
        return self.room == self.maze.grid.goal

    def wish(self, direction: int) -> None:
        if len(self._wishes) < MOST_WISHES:
            self._wishes.append(direction)

    def update(self, dt: float, held: list[int]) -> bool:
        """Walk on. `held` lists the keys being held, oldest first. True if anything moved."""
        if not self.heading and not self.arrived:
            self.heading = self._next_heading(held)
        if not self.heading:
            return False
        self.share += dt * ROOMS_PER_SECOND
        if self.share >= 1:
            self._enter_next_room()
            self.heading = 0 if self.arrived else self._next_heading(held)
            self.share = self.share - 1 if self.heading else 0
        return True

    def _open(self, direction: int, room: int) -> bool:
        return bool(direction) and not self.maze.walls.flat[room + direction]

    def _next_heading(self, held: list[int]) -> int:
        room, heading = self.room, self.heading
        while self._wishes:
            if self._open(self._wishes[0], room):
                self._waited = 0
                return self._wishes.popleft()
            if self._waited < PATIENCE and self._open(heading, room):
                opens_next = self._open(self._wishes[0], room + 2 * heading)
                if opens_next or heading in held:
                    self._waited += 1
                    return heading
            self._wishes.popleft()
            self._waited = 0
        ways = [way for way in held if -way not in held and self._open(way, room)]
        return ways[-1] if ways else 0

    def _enter_next_room(self) -> None:
        passage, self.room = self.room + self.heading, self.room + 2 * self.heading
        self.moves += 1
        self.visited.update((passage, self.room))
        if self.route[-2:-1] == [passage]:
            del self.route[-2:]
        else:
            self.route += passage, self.room
