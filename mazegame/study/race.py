"""All ten algorithms on one seed, played as one timeline."""

from mazegame import algorithms
from mazegame.study.recording import SLOWEST_PACE, Recording, recording_of

PACK_SECONDS = 12  # for the backtracker, whose two steps a room outlast all but the random walks
STRAGGLERS, STRAGGLER_SECONDS = 2, 6


class Race:
    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.size, self.seed = size, seed
        self.runners = [recording_of(algorithm, size, seed) for algorithm in algorithms.IDS]

    def _unfinished(self) -> list[Recording]:
        return [runner for runner in self.runners if not runner.complete]

    def work(self) -> bool:
        """Record whichever is furthest behind, so that playing can begin at once."""
        unfinished = self._unfinished()
        return bool(unfinished) and min(unfinished, key=lambda runner: runner.length).work()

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

    def _usual_pace(self) -> float:
        return max(SLOWEST_PACE, 2 * self.size[0] * self.size[1] / PACK_SECONDS)

    def pace(self, step: int) -> float:
        finishes, pack = self.milestones(), len(self.runners) - STRAGGLERS
        if len(finishes) >= pack and step >= finishes[pack - 1]:
            return max(self._usual_pace(), (self.length - finishes[pack - 1]) / STRAGGLER_SECONDS)
        return self._usual_pace()

    def hurrying(self, step: int) -> bool:
        return self.pace(step) > self._usual_pace()
