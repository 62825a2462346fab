"""The tiles under a maze, each known by one number: row × columns + column."""

from functools import lru_cache


class Neighbours(dict[int, tuple[int, ...]]):
    """The tiles two away (room to room, pillar to pillar), in reading order.

    Worked out on first use, so that a large grid costs nothing up front.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self._rows, self._columns = rows, columns

    def __missing__(self, tile: int) -> tuple[int, ...]:
        row, column = divmod(tile, self._columns)
        around = ((row - 2, column), (row, column - 2), (row, column + 2), (row + 2, column))
        self[tile] = found = tuple(
            r * self._columns + c
            for r, c in around
            if 0 <= r < self._rows and 0 <= c < self._columns
        )
        return found


class Grid:
    """`width` × `height` rooms, with walls or passages between them and pillars at the corners."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows, self.columns = self.shape = (2 * height + 1, 2 * width + 1)
        self.room_rows = [self._row(row, first=1) for row in range(1, self.rows, 2)]
        self.pillar_rows = [self._row(row, first=2) for row in range(2, self.rows - 1, 2)]
        self.rooms = [room for row in self.room_rows for room in row]
        self.start, self.goal = self.rooms[0], self.rooms[-1]
        self.neighbours = Neighbours(self.rows, self.columns)

    def _row(self, row: int, first: int) -> range:
        return range(self.tile(row, first), self.tile(row, self.columns - 1), 2)

    def tile(self, row: int, column: int) -> int:
        return row * self.columns + column

    def place(self, tile: int) -> tuple[int, int]:
        """The tile's (row, column)."""
        return divmod(tile, self.columns)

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


@lru_cache(maxsize=4)
def grid_of(width: int, height: int) -> Grid:
    """A shared grid, so that mazes of one size work out their neighbours once."""
    return Grid(width, height)
