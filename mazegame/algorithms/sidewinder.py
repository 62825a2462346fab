"""Sidewinder: dig sideways runs, and give each run one way up."""

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.maze.dice import Dice
from mazegame.maze.rule import each_row
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, OPTIONS, PATH, Steps


def sidewinder(shape: Shape, dice: Dice) -> Steps:
    top_row, *lower_rows = shape.rows
    for room in top_row[:-1]:
        _, _, right, _ = shape.edges_round(room)
        yield "top", room, {room: PATH, right: PATH}, {}
    yield "top_end", top_row[-1], dict.fromkeys(shape.with_doors(top_row), FLOOR), {}

    for row in lower_rows:
        run, dug = [], {}
        for room in row:
            _, _, right, _ = shape.edges_round(room)
            run.append(room)
            dug[room] = FLOOR
            if room != row[-1] and dice.coin():
                dug[right] = FLOOR
                yield "extend", room, {room: PATH, right: PATH}, {}
            else:
                up, _, _, _ = shape.edges_round(dice.choice(run))
                dug[up] = FLOOR
                yield "row_end" if room == row[-1] else "close", up, dug, {OPTIONS: run}
                run, dug = [], {}


ALGORITHM = Algorithm(
    id="sidewinder",
    family=Family.DIG,
    steps=sidewinder,
    needs_rows=True,
    rule_lines={"top": 0, "top_end": 0, "extend": 6, "close": 4, "row_end": 4},
    counts=("rooms_dug", "run_length"),
    milestones=each_row(lambda shape: shape.size[0]),
)
