"""Binary tree: from every room, dig either up or left."""

from mazegame.algorithms.algorithm import Algorithm, each_row
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, Family, Steps


def binary_tree(grid: Grid, dice: Dice) -> Steps:
    top_row, *lower_rows = grid.room_rows
    yield "corner", grid.start, {grid.start: FLOOR}, ()
    for room in top_row[1:]:
        yield "only_left", room, {room: FLOOR, room - 1: FLOOR}, (room - 1,)

    for row in lower_rows:
        for room in row:
            up, left = room - grid.columns, room - 1
            if room == row.start:
                yield "only_up", room, {room: FLOOR, up: FLOOR}, (up,)
            elif dice.coin():
                yield "up", room, {room: FLOOR, up: FLOOR}, (up, left)
            else:
                yield "left", room, {room: FLOOR, left: FLOOR}, (up, left)


ALGORITHM = Algorithm(
    id="binary-tree",
    family=Family.DIG,
    steps=binary_tree,
    rule_lines={"corner": 1, "only_left": 2, "only_up": 3, "up": 5, "left": 6},
    counts=("dug_up", "dug_left"),
    milestones=each_row(lambda grid: grid.width),
)
