"""Limiting memory over a long day, without pauses while someone is watching."""

import gc

from mazegame.board.plan import planning
from mazegame.maze.shaping import shaping
from mazegame.solvers.estimate import estimate_task
from mazegame.study.contest import looping_of
from mazegame.study.recording import making_of
from mazegame.study.solving import solving_of


def collect_garbage_rarely() -> None:
    """A large maze is a great many small objects, and each collection would go through them."""
    gc.freeze()
    gc.set_threshold(100_000)


def forget_mazes() -> None:
    """These caches can hold the largest mazes. The others are small."""
    for shared in (making_of, looping_of, solving_of, estimate_task, planning, shaping):
        shared.cache_clear()
    gc.collect()  # work that was left unfinished refers to itself
