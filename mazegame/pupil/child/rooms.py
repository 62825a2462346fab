"""The `maze` that a pupil's `make` is handed, and its rooms. Their public names are permanent."""

from collections.abc import Callable
from functools import total_ordering

from .messages import BUILD, CLEAR, DIG, Plan

Listener = Callable[[str, tuple[int, ...]], None]


class MisuseError(ValueError):
    """`cause` names the advice that goes with it."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


@total_ordering
class Room:
    __slots__ = ("_beside", "_column", "_doors", "_number", "_openings", "_row")

    def __init__(self, number: int, row: int, column: int) -> None:
        self._number, self._row, self._column = number, row, column
        self._doors: dict[Room, int] = {}
        self._beside: dict[tuple[int, int], Room] | None = None  # only square rooms have sides
        self._openings = 0

    def __repr__(self) -> str:
        return f"Room(row={self._row}, column={self._column})"

    def __hash__(self) -> int:
        return self._number  # not its address, or a set's order would change from run to run

    def __lt__(self, other: object) -> bool:
        return self._number < other._number if isinstance(other, Room) else NotImplemented

    def __copy__(self, _: object = None) -> "Room":
        return self  # a copy of a list of rooms holds the same rooms

    __deepcopy__ = __copy__

    @property
    def row(self) -> int:
        return self._row

    @property
    def column(self) -> int:
        return self._column

    @property
    def neighbours(self) -> list["Room"]:
        return list(self._doors)

    neighbors = neighbours

    @property
    def is_dug(self) -> bool:
        return self._openings > 0

    @property
    def up(self) -> "Room | None":
        return self._towards("up", -1, 0)

    @property
    def down(self) -> "Room | None":
        return self._towards("down", 1, 0)

    @property
    def left(self) -> "Room | None":
        return self._towards("left", 0, -1)

    @property
    def right(self) -> "Room | None":
        return self._towards("right", 0, 1)

    def _towards(self, name: str, down: int, right: int) -> "Room | None":
        if self._beside is None:
            raise MisuseError("not_square", f"only square rooms have .{name}")
        return self._beside.get((down, right))


class Site:
    """The rooms and doors behind a Maze, which serve for one maze after another."""

    def __init__(self, plan: Plan) -> None:
        rows, columns, sides = (memoryview(numbers).cast("i") for numbers in plan[2:])
        self.size = plan.size
        self.rooms = [Room(n, *place) for n, place in enumerate(zip(rows, columns, strict=True))]
        self.sides = list(zip(sides[::2], sides[1::2], strict=True))
        self.is_open = bytearray(len(self.sides))
        # In this order, each room's neighbours come out in the order of the rooms.
        for door in sorted(range(len(self.sides)), key=self.sides.__getitem__):
            one, other = (self.rooms[side] for side in self.sides[door])
            one._doors[other] = other._doors[one] = door
        if plan.squares:
            for room in self.rooms:
                room._beside = {(r.row - room.row, r.column - room.column): r for r in room._doors}

    def close_all(self) -> None:
        self.is_open = bytearray(len(self.sides))
        for room in self.rooms:
            room._openings = 0

    def set_door(self, door: int, is_open: bool) -> bool:
        """False if it was so already."""
        if self.is_open[door] == is_open:
            return False
        self.is_open[door] = is_open
        for side in self.sides[door]:
            self.rooms[side]._openings += 1 if is_open else -1
        return True


class Maze:
    __slots__ = ("_site", "_tell")

    def __init__(self, site: Site, tell: Listener) -> None:
        self._site, self._tell = site, tell

    def __repr__(self) -> str:
        return f"Maze(width={self.width}, height={self.height})"

    @property
    def rooms(self) -> list[Room]:
        return list(self._site.rooms)

    @property
    def rows(self) -> list[list[Room]]:
        rows: list[list[Room]] = [[] for _ in range(self.goal.row + 1)]
        for room in self._site.rooms:
            rows[room._row].append(room)
        return rows

    @property
    def start(self) -> Room:
        return self._site.rooms[0]

    @property
    def goal(self) -> Room:
        return self._site.rooms[-1]

    @property
    def width(self) -> int:
        return self._site.size[0]

    @property
    def height(self) -> int:
        return self._site.size[1]

    def dig(self, a: Room, b: Room) -> None:
        if self._site.set_door(door := _door_between(a, b, DIG), True):
            self._tell(DIG, (door,))

    def build(self, a: Room, b: Room) -> None:
        if self._site.set_door(door := _door_between(a, b, BUILD), False):
            self._tell(BUILD, (door,))

    def clear(self) -> None:
        site = self._site
        if opened := tuple(door for door in range(len(site.sides)) if site.set_door(door, True)):
            self._tell(CLEAR, opened)


def _door_between(one: object, other: object, verb: str) -> int:
    if one is None or other is None:
        raise MisuseError("none", f"{verb}() needs two rooms, but was given None")
    if not (isinstance(one, Room) and isinstance(other, Room)):
        given = type(other if isinstance(one, Room) else one).__name__
        raise MisuseError("not_a_room", f"{verb}() needs two rooms, not {given}")
    if one is other:
        raise MisuseError("same_room", f"{verb}() was given {one} twice")
    if other not in one._doors:
        raise MisuseError("not_neighbours", f"{one} and {other} are not neighbours")
    return one._doors[other]
