"""A traced run, ready to be looked at from any step: its line, its variables, what it printed."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from mazegame.maze.job import SLICE, Job
from mazegame.maze.shape import Shape
from mazegame.pupil.child.messages import MANY, NONE, NOTHING, ONE, PATH, Edit
from mazegame.pupil.series import Outcome, places_of

SHORTEST_PATH = 3  # a list that never grows to this many rooms is not drawn as a line


class Value(NamedTuple):
    name: str
    holds: str  # ONE, PATH or MANY
    rooms: tuple[int, ...]  # as tiles


@dataclass
class History:
    """Of one variable."""

    steps: list[int] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    size: int = 0
    most: int = 0

    def note(self, step: int, edit: Edit) -> None:
        _, holds, start, stop, rooms = edit
        self.steps.append(step)
        self.edits.append(edit)
        self.held.add(holds)
        self.size = len(rooms) + (0 if stop is None else self.size - (stop - start))
        self.most = max(self.most, self.size)

    @property
    def holds(self) -> str:
        """Over the whole run, so that a variable keeps one mark."""
        held = self.held - {NONE, NOTHING}
        if held == {PATH} and self.most >= SHORTEST_PATH:
            return PATH
        return ONE if held == {ONE} else MANY

    def is_none_at(self, step: int) -> bool:
        last = bisect_right(self.steps, step) - 1
        return last >= 0 and self.edits[last][1] == NONE

    def at(self, step: int) -> list[int] | None:
        last = first = bisect_right(self.steps, step) - 1
        if last < 0 or self.edits[last][1] in (NONE, NOTHING):
            return None
        while self.edits[first][3] is not None:
            first -= 1
        value: list[int] = []
        for _, _, start, stop, rooms in self.edits[first : last + 1]:
            value[start:stop] = rooms
        return value


class Trace:
    def __init__(self, shape: Shape, outcome: Outcome) -> None:
        self.shape, self.outcome = shape, outcome
        self.variables: dict[str, History] = {}  # in the order that they first held a room
        self._printing_steps: list[int] = []
        self._rows, self._columns = places_of(shape)

    def indexing(self) -> Job[None]:
        for number, (*_, edits, printed) in enumerate(self.outcome.steps, 1):
            for edit in edits:
                self.variables.setdefault(edit[0], History()).note(number, edit)
            if printed:
                self._printing_steps.append(number)
            if number % SLICE == 0:
                yield

    @property
    def prints(self) -> bool:
        return bool(self._printing_steps)

    def has_printed_all_that_is_kept(self, step: int) -> bool:
        return self.outcome.prints_cut and self.prints and step >= self._printing_steps[-1]

    def place_of(self, room: int) -> tuple[int, int]:
        """Its row and column, as the pupil's code sees them."""
        index = self.shape.index[room]
        return int(self._rows[index]), int(self._columns[index])

    def lines_at(self, step: int) -> range:
        """The lines of the statement that this step ran."""
        first, last = self.outcome.steps[step - 1][:2] if step else (0, 0)
        return range(first, last + 1) if first else range(0)

    def is_traced(self, step: int) -> bool:
        return self.outcome.traced_steps is None or step <= self.outcome.traced_steps

    def values_at(self, step: int) -> list[Value]:
        values = []
        for name, history in self.variables.items() if self.is_traced(step) else ():
            if (rooms := history.at(step)) is not None:
                tiles = tuple(map(self.shape.rooms.__getitem__, rooms))
                values.append(Value(name, history.holds, tiles))
        return values

    def printed_by(self, step: int, count: int) -> list[str]:
        """The last few lines."""
        text, index = "", bisect_right(self._printing_steps, step)
        while index and text.count("\n") <= count:
            index -= 1
            text = self.outcome.steps[self._printing_steps[index] - 1][-1] + text
        return text.removesuffix("\n").split("\n")[-count:] if text else []
