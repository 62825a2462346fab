"""Recursive backtracker: dig as far as you can, and back up when you are stuck."""

from mazegame.algorithms.algorithm import Algorithm, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid, between
from mazegame.maze.step import FLOOR, PATH, Family, Steps


def backtracker(grid: Grid, dice: Dice) -> Steps:
    room = dice.choice(grid.rooms)
    path, dug = [room], {room}
    yield "start", room, {room: PATH}, ()

    just_dug = True
    while True:
        options = [other for other in grid.neighbours[room] if other not in dug]
        if options:
            previous, room = room, dice.choice(options)
            path.append(room)
            dug.add(room)
            yield "dig", room, {between(previous, room): PATH, room: PATH}, options
        elif len(path) > 1:
            stuck, room = path.pop(), path[-1]
            kind = "dead_end" if just_dug else "back"
            yield kind, room, {stuck: FLOOR, between(stuck, room): FLOOR}, ()
        else:
            yield "finish", room, {room: FLOOR}, ()
            return
        just_dug = bool(options)


ALGORITHM = Algorithm(
    id="backtracker",
    family=Family.DIG,
    steps=backtracker,
    rule_lines={"start": 0, "dig": 2, "dead_end": 4, "back": 4, "finish": 5},
    counts=("rooms_dug", "depth"),
    # Stop in the dead end itself, one step before turning back.
    milestones=lambda timeline: each("dead_end")(timeline) - 1,
)
