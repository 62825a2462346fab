"""A line-up of algorithms on one seed, played as one timeline."""

from collections.abc import Sequence

from mazegame.algorithms import Algorithm
from mazegame.maze.shape import Shape
from mazegame.study.recording import SLOWEST_PACE, Making, making_of

PACK_SECONDS = 12  # for the backtracker, whose two steps a room outlast all but the random walks
STRAGGLERS, STRAGGLER_SECONDS = 2, 6


class Race:
    def __init__(self, line_up: Sequence[Algorithm], shape: Shape, seed: int) -> None:
        self.line_up, self.shape, self.seed = line_up, shape, seed
        working = (algorithm for algorithm in line_up if algorithm.works_on(shape.form))
        self.runners = [making_of(algorithm, shape, seed) for algorithm in working]

    def _unfinished(self) -> list[Making]:
        return [runner for runner in self.runners if not runner.complete]

    def work(self) -> bool:
        """Record whichever is furthest behind, so that playing can begin at once."""
        unfinished = self._unfinished()
        if not unfinished:
            return False
        behind, *others = sorted(unfinished, key=lambda runner: runner.length)
        worked = behind.work()
        if others and not behind.length:  # it may be waiting for a pupil's process
            worked |= others[0].work()
        return worked

    @property
    def complete(self) -> bool:
        return not self._unfinished()

    @property
    def length(self) -> int:
        if unfinished := self._unfinished():
            return min(runner.length for runner in unfinished)
        return max(runner.length for runner in self.runners)

    def milestones(self) -> list[int]:
        return sorted(runner.length for runner in self.runners if runner.complete)

    def place_of(self, runner: Making) -> int:
        """For one that has finished. Those that tie share a place."""
        return 1 + sum(other.length < runner.length for other in self.runners)

    def _usual_pace(self) -> float:
        return max(SLOWEST_PACE, 2 * len(self.shape.rooms) / PACK_SECONDS)

    def pace(self, step: int) -> float:
        finishes, pack = self.milestones(), max(1, len(self.runners) - STRAGGLERS)
        if len(finishes) >= pack and step >= finishes[pack - 1]:
            return max(self._usual_pace(), (self.length - finishes[pack - 1]) / STRAGGLER_SECONDS)
        return self._usual_pace()

    def hurrying(self, step: int) -> bool:
        return self.pace(step) > self._usual_pace()
