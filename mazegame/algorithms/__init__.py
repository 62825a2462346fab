"""The algorithms, in the order of their number keys."""

from mazegame.algorithms import (
    aldous_broder,
    backtracker,
    bar_toppling,
    binary_tree,
    kruskal,
    prim,
    recursive_division,
    sidewinder,
    wall_extending,
    wilson,
)
from mazegame.algorithms.algorithm import Algorithm, NoMazeError
from mazegame.maze.rule import id_as_typed

__all__ = ["BY_ID", "IDS", "Algorithm", "NoMazeError", "find"]

BY_ID: dict[str, Algorithm] = {
    algorithm.id: algorithm
    for algorithm in (
        backtracker.ALGORITHM,
        bar_toppling.ALGORITHM,
        wall_extending.ALGORITHM,
        recursive_division.ALGORITHM,
        kruskal.ALGORITHM,
        prim.ALGORITHM,
        wilson.ALGORITHM,
        aldous_broder.ALGORITHM,
        binary_tree.ALGORITHM,
        sidewinder.ALGORITHM,
    )
}
IDS = tuple(BY_ID)


def find(name: object) -> Algorithm:
    """Look an algorithm up as people type it: `Wilson`, `aldous_broder`, `binary tree`."""
    if found := BY_ID.get(id_as_typed(name)):
        return found
    raise ValueError(f"algorithm must be one of {', '.join(IDS)}, not {name!r}")
