"""Long work as a generator: it yields after each short slice, and returns its result."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Job: TypeAlias = Generator[None, None, T]

SLICE = 512  # steps or rooms between two yields: well under a millisecond of work


def finish(job: Job[T]) -> T:
    """Do the whole job now."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result


def advance(job: Job[object]) -> bool:
    """Do one slice. False means that nothing was left to do."""
    if job.gi_frame is None:  # type: ignore[attr-defined]
        return False
    next(job, None)
    return True
