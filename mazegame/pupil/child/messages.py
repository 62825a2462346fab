"""What the two processes say to each other.

The app sends one Order. For each seed the child answers with lists of steps, and then a dict that
says how the run ended. Both ends are the same Python, so `marshal` can carry them.
"""

import marshal
from typing import IO, Any, NamedTuple

FILENAME = "<your file>"  # what the pupil's code is compiled as, and so how its frames are known

# What a variable holds. A path is a list in which each room is next to the one before.
ONE, PATH, MANY, NONE, NOTHING = "one", "path", "many", "none", "nothing"

# (variable, what it holds, start, stop, rooms): `value[start:stop] = rooms`. No stop is all of it.
Edit = tuple[str, str, int, int | None, tuple[int, ...]]
# What a step did to doors.
DIG, BUILD, CLEAR, LINE = "dig", "build", "clear", "line"
# (first line, last line, what it did, to which doors, edits, what it printed)
Step = tuple[int, int, str, tuple[int, ...], tuple[Edit, ...], str]


class Limits(NamedTuple):
    """For making one maze."""

    seconds: float = 8
    megabytes: int = 512
    changes: int = 200_000  # of doors
    # Past these the run goes on, but less of it is kept.
    printed: int = 100_000  # characters
    traced_lines: int = 100_000
    traced_seconds: float = 2


class Plan(NamedTuple):
    """A shape. The bytes are arrays of C ints."""

    size: tuple[int, int]
    squares: bool
    rows: bytes  # of each room
    columns: bytes
    sides: bytes  # two rooms for each door


class Order(NamedTuple):
    text: str
    folder: str
    plan: tuple[Any, ...]
    seeds: list[int]
    traced: bool
    limits: tuple[Any, ...]


def send(pipe: IO[bytes], message: Any) -> None:
    data = marshal.dumps(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises EOFError once the other process has gone."""
    return marshal.loads(pipe.read(int.from_bytes(pipe.read(4))))
