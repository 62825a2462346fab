"""Limiting memory over a long day, without pauses while someone is watching."""

import gc

from mazegame.board.plan import planning
from mazegame.maze.limits import LARGE_ROOMS
from mazegame.maze.shaping import shaping
from mazegame.scenes.choice import Choice
from mazegame.solvers.estimate import estimate_task
from mazegame.study.contest import looping_of
from mazegame.study.recording import making_of
from mazegame.study.solving import solving_of


def collect_garbage_rarely() -> None:
    """A large maze is a great many small objects, and each collection would go through them."""
    gc.freeze()
    gc.set_threshold(20_000)


def forget_mazes() -> None:
    """These caches can hold the largest mazes. The others are small."""
    for shared in (making_of, looping_of, solving_of, estimate_task, planning, shaping):
        shared.cache_clear()


def collect_garbage() -> None:
    """Work that was left unfinished refers to itself, so nothing else would free it."""
    gc.collect()


class Sweeper:
    """Frees a large maze as soon as the visitor has gone on to another."""

    def __init__(self, choice: Choice) -> None:
        self._choice, self._untidy = choice, False

    def follow(self, choice: Choice) -> bool:
        """True if a large maze has just been left, and forgotten."""
        before, self._choice = self._choice, choice
        left = (before.shape, before.seed) != (choice.shape, choice.seed)
        if forgotten := left and len(before.shape.rooms) > LARGE_ROOMS:
            forget_mazes()
            self._untidy = True
        return forgotten

    def sweep(self) -> None:
        """For the next pass, since the canvas holds on to the old maze until it has drawn anew."""
        if self._untidy:
            self._untidy = False
            collect_garbage()
