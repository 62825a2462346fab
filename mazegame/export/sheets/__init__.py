"""Worksheets: two sides for each pupil, and the answers on pages of their own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazegame.export.page import Page
from mazegame.export.sheets import by_hand, compare, puzzle
from mazegame.export.sheets.sheet import Order, Sheet
from mazegame.maze.limits import seed_after

SEED_STRIDE = 1000  # a sheet may use the seeds just after its own
SPARE_SEEDS = 200
SHEETS: dict[str, Callable[[Order, int, int | None], Sheet]] = {
    "compare": compare.CompareSheet,
    "by-hand": by_hand.ByHandSheet,
    "puzzle": puzzle.PuzzleSheet,
}


class TooFewMazesError(Exception):
    """The size is so small that some pupils would get the same mazes."""


class Printout(NamedTuple):
    sheets: list[Page]
    key: list[Page]


def printout(kind: str, order: Order, seed: int, pupils: int | None = None) -> Printout:
    """Without a number of pupils, one unnumbered sheet for the whole class to share."""
    make = SHEETS[kind]
    sheets = list(_class_set(make, order, seed, pupils)) if pupils else [make(order, seed, None)]
    sides = [side for sheet in sheets for side in (sheet.front(), sheet.back())]
    key = sheets[0].key_to(sheets)
    return Printout([side.printed() for side in sides], [side.printed() for side in key])


def _class_set(
    make: Callable[[Order, int, int], Sheet], order: Order, seed: int, pupils: int
) -> Iterator[Sheet]:
    """A seed is passed over if it repeats a maze that another pupil has to solve."""
    dealt: set[bytes] = set()
    number = 1
    for attempt in range(pupils + SPARE_SEEDS):
        sheet = make(order, seed_after(seed, attempt * SEED_STRIDE), number)
        own = {maze.closed.tobytes() for maze in sheet.to_solve}
        if own.isdisjoint(dealt):
            yield sheet
            if number == pupils:
                return
            dealt, number = dealt | own, number + 1
    raise TooFewMazesError
