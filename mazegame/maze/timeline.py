"""Every step of one run, packed small, with any of them within instant reach."""

from array import array
from bisect import bisect_right
from itertools import accumulate, chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.job import SLICE, Job
from mazegame.maze.shape import Shape
from mazegame.maze.step import Mark, Run, Step, Tiles

CHANGES_PER_SNAPSHOT = 32_768  # about the most that a seek has to replay
BLANK = "blank"  # the kind of step 0, before anything has happened


class Moment(NamedTuple):
    """How things stand just after one step."""

    shape: Shape
    step: int
    kind: str
    focus: int
    marks: dict[Mark, list[int]]
    tiles: Tiles


class Timeline:
    def __init__(self, run: Run) -> None:
        self.shape, self._run = run.shape, run
        self.length = 0  # steps recorded so far
        self.states: set[int] = set()  # all that any step has turned a tile into
        self.marks: set[Mark] = set()  # all that any step has shown
        self._kind_codes = {BLANK: 0}
        # One entry per step, step 0 included. The "ends" point into the arrays below.
        self._kinds = array("B", [0])
        self._foci = array("I", [run.shape.start])
        self._change_ends = array("I", [0])
        self._mark_ends = array("I", [0])
        self._changed_tiles, self._changed_to = array("I"), array("B")
        self._marked_tiles, self._marked_as = array("I"), array("B")
        self._snapshots = [run.first_picture]
        self._snapshot_ends = [0]

    def recording(self) -> Job[None]:
        yield from self._run.waiting or ()
        while batch := list(islice(self._run.steps, SLICE)):
            self._append(batch)
            yield

    def _append(self, batch: list[Step]) -> None:
        kinds, foci, changes, marks = zip(*batch, strict=True)
        for kind in dict.fromkeys(kinds):
            self._kind_codes.setdefault(kind, len(self._kind_codes))
        self._kinds.extend(map(self._kind_codes.__getitem__, kinds))
        self._foci.extend(foci)

        self._change_ends.extend(accumulate(map(len, changes), initial=self._change_ends.pop()))
        states = [state for changed in changes if changed for state in changed.values()]
        self._changed_tiles.extend(chain.from_iterable(changes))
        self._changed_to.extend(states)
        self.states.update(states)

        for shown in marks:
            for mark in shown:
                self.marks.add(mark)
                self._marked_tiles.extend(shown[mark])
                self._marked_as.extend([mark] * len(shown[mark]))
            self._mark_ends.append(len(self._marked_as))

        self.length += len(batch)
        if self._change_ends[-1] - self._snapshot_ends[-1] >= CHANGES_PER_SNAPSHOT:
            self._snapshots.append(self.tiles_at(self.length))
            self._snapshot_ends.append(self._change_ends[-1])

    def tiles_at(self, step: int) -> Tiles:
        """Replay from the nearest snapshot. Playing and seeking both come here, so they agree."""
        end = self._change_ends[step]
        nearest = bisect_right(self._snapshot_ends, end) - 1
        since = slice(self._snapshot_ends[nearest], end)
        tiles = self._snapshots[nearest].copy()
        # Where a tile changed twice, numpy keeps the later value.
        tiles[np.asarray(self._changed_tiles[since])] = np.asarray(self._changed_to[since])
        return tiles

    def marks_at(self, step: int) -> dict[Mark, list[int]]:
        own = slice(self._mark_ends[max(step - 1, 0)], self._mark_ends[step])
        marks: dict[Mark, list[int]] = {}
        for mark, tile in zip(self._marked_as[own], self._marked_tiles[own], strict=True):
            marks.setdefault(Mark(mark), []).append(tile)
        return marks

    def at(self, step: int) -> Moment:
        kind, marks = list(self._kind_codes)[self._kinds[step]], self.marks_at(step)
        return Moment(self.shape, step, kind, self._foci[step], marks, self.tiles_at(step))

    def focus_at(self, step: int) -> int:
        return self._foci[step]

    def first_kinds(self, last: int) -> bytes:
        """A code for the kind of each step, from step 0 to this one."""
        return self._kinds[: last + 1].tobytes()

    def steps_of(self, *kinds: str) -> NDArray[np.intp]:
        """The numbers of the recorded steps of these kinds."""
        recorded = np.frombuffer(self._kinds.tobytes(), np.uint8)
        wanted = [recorded == self._kind_codes[kind] for kind in kinds if kind in self._kind_codes]
        return np.flatnonzero(np.logical_or.reduce(wanted))

    def progress_at(self, step: int) -> float:
        return self._run.progress(self.tiles_at(step))

    @property
    def bytes_used(self) -> int:
        arrays = [value for value in vars(self).values() if isinstance(value, array)]
        return sum(a.__sizeof__() for a in arrays) + sum(s.nbytes for s in self._snapshots)
