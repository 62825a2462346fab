"""Long work as a generator: it yields after each short slice, and returns its result."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar
from weakref import proxy

T = TypeVar("T")
Job: TypeAlias = Generator[None, None, T]

SLICE = 512  # steps or rooms between two yields: well under a millisecond of work


def own_job(owner: object, method: Callable[..., Job[None]], *arguments: object) -> Job[None]:
    """A job for `owner` to keep. It holds `owner` weakly, so both are freed when left half done."""
    return method(proxy(owner), *arguments)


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
