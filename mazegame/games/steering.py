"""Which arrows take which opening, in a room of any shape."""

from collections.abc import Iterable
from math import cos, hypot, radians

from mazegame.maze.shape import Shape

Arrow = tuple[int, int]
LEFT, RIGHT, UP, DOWN = ARROWS = (-1, 0), (1, 0), (0, -1), (0, 1)

ROUGHLY = cos(radians(70))  # an arrow with no opening of its own takes one this near
DIAGONALLY = cos(radians(25))


def crosses(one: Arrow, other: Arrow) -> bool:
    return one[0] * other[0] + one[1] * other[1] == 0


class Ways:
    """The ways out of one room, each known by the room that it leads to."""

    def __init__(self, shape: Shape, room: int, onward: Iterable[int]) -> None:
        x, y = shape.centre(room)
        self._directions: dict[int, tuple[float, float]] = {}
        for other in onward:
            door_x, door_y = shape.centre(shape.door(room, other))
            length = hypot(door_x - x, door_y - y)
            self._directions[other] = (door_x - x) / length, (door_y - y) / length
        self._nearest = {
            way: max(ARROWS, key=lambda arrow: self._agreement(way, arrow))
            for way in self._directions
        }

    def _agreement(self, way: int, arrow: Arrow) -> float:
        x, y = self._directions[way]
        return (x * arrow[0] + y * arrow[1]) / hypot(*arrow)

    def toward(self, arrow: Arrow) -> list[int]:
        """What this arrow could mean, likeliest first. With two, it takes a second press."""
        ways = [way for way, nearest in self._nearest.items() if nearest == arrow]
        ways = ways or [way for way in self._nearest if self._agreement(way, arrow) > ROUGHLY]
        return sorted(ways, key=lambda way: -self._agreement(way, arrow))

    def choices(self, first: Arrow) -> dict[Arrow, int]:
        """Where each second press leads, after an arrow that could mean two ways."""
        ways = self.toward(first)
        return {
            second: max(ways, key=lambda way: self._agreement(way, second))
            for second in ARROWS
            if len(ways) > 1 and crosses(first, second)
        }

    def signs(self) -> dict[int, tuple[Arrow, ...]]:
        """The arrows to show at each way."""
        keys: dict[int, tuple[Arrow, ...]] = {way: (a,) for way, a in self._nearest.items()}
        for first in set(self._nearest.values()):
            keys |= {way: (first, second) for second, way in self.choices(first).items()}
        return keys

    def between(self, one: Arrow, other: Arrow) -> int | None:
        """The way that two arrows pressed together point to."""
        if not crosses(one, other):
            return None
        shown = [way for way, keys in self.signs().items() if set(keys) == {one, other}]
        diagonal = one[0] + other[0], one[1] + other[1]
        near = [way for way in self._nearest if self._agreement(way, diagonal) > DIAGONALLY]
        return next(iter(shown + near), None)
