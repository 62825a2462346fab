"""Kruskal: try the walls in random order, and remove those that keep two groups apart."""

from mazegame.algorithms.algorithm import Algorithm, Notes, each_tenth
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, Family, Steps


def kruskal(grid: Grid, dice: Dice) -> Steps:
    # Union-Find: a room follows another, and so on up to the leader of its group.
    follows: dict[int, int] = {}
    size: dict[int, int] = {}

    def leader(room: int) -> int:
        while room in follows:
            room = follows[room]
        return room

    for wall in dice.deal(grid.inner_walls()):
        one, other = grid.rooms_beside(wall)
        small, large = leader(one), leader(other)
        if small == large:
            yield "keep", wall, {}, ()
            continue
        if size.get(small, 1) > size.get(large, 1):
            small, large = large, small
        follows[small] = large  # the smaller group follows, which keeps the chains short
        size[large] = size.get(large, 1) + size.get(small, 1)
        yield "join", wall, {one: FLOOR, wall: FLOOR, other: FLOOR}, (small, large)
        if size[large] == len(grid.rooms):
            return


ALGORITHM = Algorithm(
    id="kruskal",
    family=Family.JOIN,
    steps=kruskal,
    rule_lines={"join": 2, "keep": 4},
    counts=("groups", "walls_kept"),
    milestones=each_tenth("join"),
    notes=Notes.MERGE,
)
