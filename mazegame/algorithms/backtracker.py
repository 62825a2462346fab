"""Recursive backtracker: dig as far as you can, and back up when you are stuck."""

from mazegame.algorithms.algorithm import Algorithm, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, PATH, Family, Steps


def backtracker(grid: Grid, dice: Dice) -> Steps:
    neighbours = grid.neighbours
    room = dice.choice(grid.rooms)
    path, dug = [], grid.table_of(False)  # the path holds the rooms behind us
    dug[room] = True
    yield "start", room, {room: PATH}, ()

    retreat = "dead_end"
    while True:
        options = []
        for other in neighbours[room]:
            if not dug[other]:
                options.append(other)
        if options:
            path.append(room)
            previous, room = room, dice.choice(options)
            dug[room] = True
            door = (previous + room) // 2  # the tile between the two
            yield "dig", room, {door: PATH, room: PATH}, options
            retreat = "dead_end"
        elif path:
            stuck, room = room, path.pop()
            door = (stuck + room) // 2
            yield retreat, room, {stuck: FLOOR, door: FLOOR}, ()
            retreat = "back"
        else:
            yield "finish", room, {room: FLOOR}, ()
            return


ALGORITHM = Algorithm(
    id="backtracker",
    family=Family.DIG,
    steps=backtracker,
    rule_lines={"start": 0, "dig": 3, "dead_end": 4, "back": 4, "finish": 5},
    counts=("rooms_dug", "depth"),
    # Stop in the dead end itself, one step before turning back.
    milestones=lambda timeline: each("dead_end")(timeline) - 1,
)
