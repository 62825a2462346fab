"""A pupil's file run on one seed after another, all in one process."""

import weakref
from collections import deque
from time import monotonic
from typing import NamedTuple

import numpy as np

from mazegame.maze.job import Job
from mazegame.maze.limits import seed_after
from mazegame.maze.shape import Numbers, Shape
from mazegame.pupil.child.messages import Limits, Order, Plan, Step
from mazegame.pupil.process import Process
from mazegame.pupil.source import Source
from mazegame.pupil.verdict import Kind, Verdict

LIMITS = Limits()
SLICE_SECONDS = 0.0005  # how long one slice of a job waits for the child
PATIENCE_SECONDS = 5  # past the limit, for a child that has somehow failed to end itself
MOST_PROCESSES = 4

_started: deque[weakref.ref["Series"]] = deque()


class Outcome(NamedTuple):
    seed: int
    verdict: Verdict
    steps: list[Step]
    is_open: bytes = b""  # for each door
    changes: int = 0  # the digs, builds and clears that changed something
    traced_steps: int | None = None  # if there were too many lines to follow, where that stopped
    prints_cut: bool = False


class Series:
    """Its process works ahead. That may be stopped at any time, and starts again when needed."""

    def __init__(
        self,
        source: Source,
        shape: Shape,
        seed: int,
        count: int = 1,
        traced: bool = False,
        limits: Limits | None = None,
    ) -> None:
        self._source, self._shape, self._traced = source, shape, traced
        self._seed, self._left, self._limits = seed, count, limits or LIMITS
        self._process: Process | None = None
        # Once a seed has cost a whole process, the seeds after it are not tried.
        self._last_verdict = source.fault

    def comes_to(self, shape: Shape, seed: int) -> bool:
        """Whether this is the very next that it will give."""
        return (shape, seed) == (self._shape, self._seed)

    def taking(self) -> Job[Outcome]:
        """The next seed's outcome."""
        if self._last_verdict:
            outcome = Outcome(self._seed, self._last_verdict, [])
        else:
            outcome = yield from self._waiting()
        verdict = outcome.verdict
        if verdict.kind is Kind.TOO_LONG or verdict.cause in ("crash", "cannot_start"):
            self._last_verdict = verdict
        self._seed, self._left = seed_after(self._seed, 1), self._left - 1
        if self._last_verdict or self._left <= 0:
            self.stop()
        return outcome

    def stop(self) -> None:
        if self._process:
            self._stop_process()
            self._process = None

    def _waiting(self) -> Job[Outcome]:
        since = monotonic()
        while True:
            if not self._process:
                self._process, since = self._start(), monotonic()
            if answer := self._process.answer(SLICE_SECONDS):
                steps, ending = answer
                fields = ending.pop("verdict")
                verdict = Verdict(Kind(fields.pop("kind")), **fields, limits=self._limits)
                return Outcome(self._seed, verdict, steps, **ending)
            if monotonic() > since + self._limits.seconds + PATIENCE_SECONDS:
                return Outcome(self._seed, Verdict(Kind.TOO_LONG, "time", limits=self._limits), [])
            yield

    def _start(self) -> Process:
        _make_room_for(self)
        seeds = [seed_after(self._seed, n) for n in range(max(1, self._left))]
        text, folder = self._source.text, str(self._source.path.absolute().parent)
        plan, limits = tuple(_plan_of(self._shape)), tuple(self._limits)
        process = Process(Order(text, folder, plan, seeds, self._traced, limits))
        self._stop_process = weakref.finalize(self, process.stop)  # at exit, too
        return process


def _make_room_for(new: Series) -> None:
    """However fast the keys are pressed, only the latest few keep their processes."""
    running = [old for ref in _started if (old := ref()) and old._process and old._process.alive]
    for old in running[: 1 - MOST_PROCESSES]:
        old.stop()
    _started.clear()
    _started.extend(map(weakref.ref, (*running[1 - MOST_PROCESSES :], new)))


def places_of(shape: Shape) -> tuple[Numbers, Numbers]:
    """The row and the column of each room."""
    tiling = shape.tiling
    rows = np.repeat(np.arange(len(tiling.row_lengths)), tiling.row_lengths)
    if tiling.squares:  # inside an outline, a room is in the same column as the one above it
        columns = np.rint(tiling.centres[:, 0] - tiling.centres[:, 0].min())
    else:
        columns = np.concatenate([np.arange(length) for length in tiling.row_lengths])
    return rows, columns.astype(np.intp)


def _plan_of(shape: Shape) -> Plan:
    sides = shape.index[shape.arrays.sides[shape.arrays.doors]]
    numbers = (each.astype(np.intc).tobytes() for each in (*places_of(shape), sides))
    return Plan(shape.size, bool(shape.tiling.squares), *numbers)
