"""Someone who is steered from room to room with the arrows."""

from collections import deque

from mazegame.games.steering import RIGHT, Arrow, Ways, crosses
from mazegame.maze.shape import Shape

MOST_WISHES = 4
CHORD_SECONDS = 0.06  # two arrows this close together are one slanting press


class Mover:
    speed = 6.5  # rooms a second
    patience = 2  # rooms that a turn pressed early waits for its opening

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.room = shape.start  # the last room reached
        self.heading: int | None = None  # the next one. None while standing
        self.share = 0.0  # of the way to it
        self.choosing: Arrow | None = None  # a press that could mean two ways
        self.blocked: Arrow | None = None  # a press that led nowhere, until someone clears it
        self._wishes: deque[Arrow] = deque()
        self._wish_age = 0.0
        self._last_room, self._last_arrow = self.room, RIGHT
        self._waited = 0

    @property
    def arrived(self) -> bool:
        raise NotImplementedError

    @property
    def moves_itself(self) -> bool:
        return False

    def ways(self, room: int) -> Ways:
        raise NotImplementedError

    def _entered_from(self, previous: int) -> None:
        raise NotImplementedError

    def wish(self, arrow: Arrow) -> None:
        if not self._wishes:
            self._wish_age = 0
        if len(self._wishes) < MOST_WISHES:
            self._wishes.append(arrow)

    def update(self, dt: float, held: list[Arrow]) -> bool:
        """Walk on. `held` lists the keys being held, oldest first. True if anything changed."""
        self._wish_age += dt
        if not self.heading:
            chord_may_follow = not self.shape.tiling.squares and self._wish_age < CHORD_SECONDS
            if self.arrived or not (self._wishes or held or self.moves_itself) or chord_may_follow:
                return False
            self.heading = self._next_heading(held, moving=False)
        if self.heading:
            self.share += dt * self.speed
            if self.share >= 1:
                self._last_room, self.room = self.room, self.heading
                self._entered_from(self._last_room)
                self.heading = None if self.arrived else self._next_heading(held, moving=True)
                self.share = self.share - 1 if self.heading else 0
        return True

    def _next_heading(self, held: list[Arrow], moving: bool) -> int | None:
        ways, wishes = self.ways(self.room), self._wishes
        if not moving and len(wishes) > 1 and (way := ways.between(wishes[0], wishes[1])):
            self._last_arrow, self.choosing = wishes.popleft(), None
            wishes.popleft()
            return way
        while wishes:
            if moving and (way := self._on_to_the_turn(ways, held)):
                self._waited += 1
                return way
            self._waited = 0
            if way := self._pressed(ways, wishes.popleft()):
                return way
        return self._held_way(ways, held)

    def _pressed(self, ways: Ways, arrow: Arrow) -> int | None:
        first, self.choosing = self.choosing, None
        if first and crosses(first, arrow):
            return ways.choices(first)[arrow]
        meant = ways.toward(arrow)
        if len(meant) > 1 and arrow != first:
            self.choosing = arrow
        elif meant:
            self._last_arrow = arrow
            return meant[0]
        else:
            self.blocked = arrow
        return None

    def _on_to_the_turn(self, ways: Ways, held: list[Arrow]) -> int | None:
        """Straight on, if a turn was pressed a little before its opening."""
        turn, ahead = self._wishes[0], ways.toward(self._last_arrow)
        if self.choosing or ways.toward(turn) or len(ahead) != 1 or self._waited >= self.patience:
            return None
        return ahead[0] if self._last_arrow in held or self.ways(ahead[0]).toward(turn) else None

    def _held_way(self, ways: Ways, held: list[Arrow]) -> int | None:
        held = [(x, y) for x, y in dict.fromkeys(held) if (-x, -y) not in held]
        if len(held) > 1 and (way := ways.between(*held)):
            self.choosing = None
            return way
        for arrow in reversed(held):
            meant = ways.toward(arrow)
            # On a ring, one arrow can point both to a room and back from it.
            if arrow == self._last_arrow:
                meant = [way for way in meant if way != self._last_room]
            if len(meant) == 1:
                self._last_arrow, self.choosing = arrow, None
                return meant[0]
            if meant:
                self.choosing = arrow
        return None
