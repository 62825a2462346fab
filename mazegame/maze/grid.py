"""The tiles under a maze, each known by one number: row × columns + column."""

from functools import cached_property, lru_cache
from itertools import compress
from typing import TypeVar

T = TypeVar("T")


class Grid:
    """`width` × `height` rooms, with walls or passages between them and pillars at the corners."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows, self.columns = self.shape = (2 * height + 1, 2 * width + 1)
        self.room_rows = [self._row(row, first=1) for row in range(1, self.rows, 2)]
        self.pillar_rows = [self._row(row, first=2) for row in range(2, self.rows - 1, 2)]
        self.rooms = [room for row in self.room_rows for room in row]
        self.start, self.goal = self.rooms[0], self.rooms[-1]
        self.moves = (-2 * self.columns, -2, 2, 2 * self.columns)  # to the next room or pillar

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        """For each room, the rooms next to it, in reading order."""
        tiles, columns = list(range(self.rows * self.columns)), self.columns
        table: list[tuple[int, ...]] = self.table_of(())
        # Away from the border there are four, so whole rows can be filled at once.
        for row in (row[1:-1] for row in self.room_rows[1:-1]):
            shifted = (tiles[row.start + move : row.stop + move : 2] for move in self.moves)
            table[row.start : row.stop : 2] = zip(*shifted, strict=True)
        for row in self.room_rows:
            on_border = row if row[0] == self.start or row[-1] == self.goal else (row[0], row[-1])
            for room in on_border:
                exists = (room > 2 * columns, room > row[0], room < row[-1], row[-1] < self.goal)
                table[room] = tuple(room + move for move in compress(self.moves, exists))
        return table

    def _row(self, row: int, first: int) -> range:
        return range(self.tile(row, first), self.tile(row, self.columns - 1), 2)

    def tile(self, row: int, column: int) -> int:
        return row * self.columns + column

    def place(self, tile: int) -> tuple[int, int]:
        """The tile's (row, column)."""
        return divmod(tile, self.columns)

    def table_of(self, value: T) -> list[T]:
        """One entry for each tile. This is quicker to read and write than a set or a dict."""
        return [value] * (self.rows * self.columns)

    def inner_pillars(self) -> list[int]:
        return [pillar for row in self.pillar_rows for pillar in row]

    def inner_walls(self) -> list[int]:
        """Every tile that lies between two rooms, in reading order."""
        return [
            tile
            for row in range(1, self.rows - 1)
            for tile in self._row(row, first=2 if row % 2 else 1)
        ]

    def rooms_beside(self, wall: int) -> tuple[int, int]:
        across = 1 if wall // self.columns % 2 else self.columns
        return wall - across, wall + across


def between(one: int, other: int) -> int:
    """The tile between two neighbouring rooms, or two neighbouring pillars."""
    return (one + other) // 2


@lru_cache(maxsize=3)
def grid_of(width: int, height: int) -> Grid:
    """A shared grid, so that mazes of one size work out their neighbours once."""
    return Grid(width, height)
