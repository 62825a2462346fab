"""Kruskal: try the walls in random order, and remove those that keep two groups apart."""

from mazegame.algorithms.algorithm import Algorithm, Notes, each_tenth
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, Family, Steps

NOBODY = 0  # the corner tile, which is never a room


def kruskal(grid: Grid, dice: Dice) -> Steps:
    # Union-Find: a room follows another, and so on up to the leader of its group.
    follows, size = grid.table_of(NOBODY), grid.table_of(1)

    def leader(room: int) -> int:
        while follows[room] != NOBODY:
            room = follows[room]
        return room

    for wall in dice.deal(grid.inner_walls()):
        one, other = grid.rooms_beside(wall)
        small, large = leader(one), leader(other)
        if small == large:
            yield "keep", wall, {}, ()
            continue
        if size[small] > size[large]:
            small, large = large, small
        follows[small] = large  # the smaller group follows, which keeps the chains short
        size[large] += size[small]
        yield "join", wall, {one: FLOOR, wall: FLOOR, other: FLOOR}, (small, large)
        if size[large] == len(grid.rooms):
            return


ALGORITHM = Algorithm(
    id="kruskal",
    family=Family.JOIN,
    steps=kruskal,
    rule_lines={"join": 4, "keep": 6},
    counts=("groups", "walls_kept"),
    milestones=each_tenth("join"),
    notes=Notes.MERGE,
)
