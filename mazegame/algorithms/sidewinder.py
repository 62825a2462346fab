"""Sidewinder: dig sideways runs, and give each run one way up."""

from mazegame.algorithms.algorithm import Algorithm, each_row
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, PATH, Family, Steps


def sidewinder(grid: Grid, dice: Dice) -> Steps:
    top_row, *lower_rows = grid.room_rows
    for room in top_row[:-1]:
        yield "top", room, {room: PATH, room + 1: PATH}, ()
    yield "top_end", top_row[-1], dict.fromkeys(range(top_row[0], top_row[-1] + 1), FLOOR), ()

    for row in lower_rows:
        last = row[-1]
        run, finished = [], {}  # the run's rooms, and its tiles as they will be left
        for room in row:
            run.append(room)
            finished[room] = FLOOR
            if room != last and dice.coin():
                finished[room + 1] = FLOOR
                yield "extend", room, {room: PATH, room + 1: PATH}, ()
            else:
                way_up = dice.choice(run) - grid.columns
                finished[way_up] = FLOOR
                yield "close" if room != last else "row_end", way_up, finished, run
                run, finished = [], {}


ALGORITHM = Algorithm(
    id="sidewinder",
    family=Family.DIG,
    steps=sidewinder,
    rule_lines={"top": 0, "top_end": 0, "extend": 6, "close": 4, "row_end": 4},
    counts=("rooms_dug", "run_length"),
    milestones=each_row(lambda grid: grid.width),
)
