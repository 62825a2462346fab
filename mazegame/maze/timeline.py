"""Every step of one maze, packed small, with any of them within instant reach."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.grid import Grid
from mazegame.maze.job import SLICE, Job
from mazegame.maze.step import Step, Steps, Tiles, open_tiles

CHANGES_PER_SNAPSHOT = 32_768  # about the most that a seek has to replay
BLANK = "blank"  # the kind of step 0, before anything has happened


class Moment(NamedTuple):
    """How things stand just after one step."""

    step: int
    kind: str
    focus: int
    notes: list[int]
    tiles: Tiles


class Timeline:
    def __init__(self, grid: Grid, first_picture: Tiles, kinds: Iterable[str]) -> None:
        self.grid = grid
        self.length = 0  # steps recorded so far
        self.states: set[int] = set()  # all that any step has turned a tile into
        self._kind_names = [BLANK, *kinds]
        self._kind_codes = {kind: code for code, kind in enumerate(self._kind_names)}
        # One entry per step, step 0 included. The "ends" point into the three arrays below.
        self._kinds = array("B", [0])
        self._foci = array("I", [grid.start])
        self._change_ends = array("I", [0])
        self._note_ends = array("I", [0])
        self._changed_tiles = array("I")
        self._changed_to = array("B")
        self._notes = array("I")
        self._snapshots = [first_picture]
        self._snapshot_ends = [0]
        self._open_at_first = int(np.count_nonzero(open_tiles(first_picture)))

    def recording(self, steps: Steps) -> Job[None]:
        while batch := list(islice(steps, SLICE)):
            self._append(batch)
            yield

    def _append(self, batch: list[Step]) -> None:
        kinds, foci, changes, notes = zip(*batch, strict=True)
        self._kinds.extend(map(self._kind_codes.__getitem__, kinds))
        self._foci.extend(foci)
        for ends, parts in ((self._change_ends, changes), (self._note_ends, notes)):
            ends.extend(accumulate(map(len, parts), initial=ends.pop()))
        changes = tuple(filter(None, changes))
        self._changed_tiles.extend(chain.from_iterable(changes))
        states = list(chain.from_iterable(map(dict.values, changes)))
        self._changed_to.extend(states)
        self.states.update(states)
        self._notes.extend(chain.from_iterable(filter(None, notes)))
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
        tiles.reshape(-1)[np.asarray(self._changed_tiles[since])] = np.asarray(
            self._changed_to[since]
        )
        return tiles

    def at(self, step: int) -> Moment:
        notes = self._notes[self._note_ends[max(step - 1, 0)] : self._note_ends[step]]
        kind = self._kind_names[self._kinds[step]]
        return Moment(step, kind, self._foci[step], notes.tolist(), self.tiles_at(step))

    @property
    def has_notes(self) -> bool:
        return bool(self._notes)

    def focus_at(self, step: int) -> int:
        return self._foci[step]

    def notes_until(self, step: int) -> NDArray[np.uint32]:
        return np.asarray(self._notes[: self._note_ends[step]])

    def steps_of(self, *kinds: str) -> NDArray[np.intp]:
        """The numbers of the recorded steps of these kinds."""
        recorded = np.frombuffer(self._kinds.tobytes(), np.uint8)
        wanted = [recorded == self._kind_codes[kind] for kind in kinds]
        return np.flatnonzero(np.logical_or.reduce(wanted))

    def progress_at(self, step: int) -> float:
        """From 0 to 1. Every perfect maze ends with one open passage fewer than it has rooms."""
        open_now = int(np.count_nonzero(open_tiles(self.tiles_at(step))))
        open_at_last = 2 * len(self.grid.rooms) - 1
        return abs((open_now - self._open_at_first) / (open_at_last - self._open_at_first))

    @property
    def bytes_used(self) -> int:
        arrays = [value for value in vars(self).values() if isinstance(value, array)]
        return sum(a.__sizeof__() for a in arrays) + sum(s.nbytes for s in self._snapshots)
