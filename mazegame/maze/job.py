"""Long work as a generator: it yields after each short slice, and returns its result."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Job: TypeAlias = Generator[None, None, T]

SLICE = 256  # steps or rooms between two yields: well under a millisecond of work


class Task(Generic[T]):
    """A job under way."""

    def __init__(self, job: Job[T]) -> None:
        self._job, self.done, self.slices = job, False, 0

    def work(self) -> bool:
        """Do one slice. False means that nothing was left to do."""
        if self.done:
            return False
        try:
            next(self._job)
        except StopIteration as end:
            self._result: T = end.value
            self.done = True
        self.slices += 1
        return True

    def result(self) -> T:
        """Do all the rest now."""
        while self.work():
            pass
        return self._result


def finish(job: Job[T]) -> T:
    return Task(job).result()
