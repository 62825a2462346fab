"""A file's mark: its first run that is not perfect, out of several seeds."""

from mazegame.maze.job import finish
from mazegame.maze.shape import Shape
from mazegame.pupil.series import Outcome, Series
from mazegame.pupil.source import Source
from mazegame.pupil.verdict import Kind

SEEDS_TRIED = 10


def mark(source: Source, shape: Shape, first_seed: int) -> Outcome:
    """If all are perfect, the last of them."""
    series = Series(source, shape, first_seed, SEEDS_TRIED)
    for _ in range(SEEDS_TRIED):
        if (outcome := finish(series.taking())).verdict.kind is not Kind.PERFECT:
            break
    series.stop()
    return outcome
