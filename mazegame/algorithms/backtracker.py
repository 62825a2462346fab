"""Recursive backtracker: dig as far as you can, and back up when you are stuck."""

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.maze.dice import Dice
from mazegame.maze.rule import each
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, OPTIONS, PATH, Steps


def backtracker(shape: Shape, dice: Dice) -> Steps:
    newest = dice.choice(shape.rooms)
    path, dug = [newest], {newest}
    yield "start", newest, {newest: PATH}, {}

    while path:
        room = path[-1]
        options = [other for other in shape.neighbours[room] if other not in dug]
        if options:
            newest = dice.choice(options)
            path.append(newest)
            dug.add(newest)
            yield "dig", newest, {shape.door(room, newest): PATH, newest: PATH}, {OPTIONS: options}
        elif len(path) > 1:
            path.pop()
            kind = "dead_end" if room == newest else "back"
            yield kind, path[-1], {room: FLOOR, shape.door(room, path[-1]): FLOOR}, {}
        else:
            path.pop()
            yield "finish", room, {room: FLOOR}, {}


ALGORITHM = Algorithm(
    id="backtracker",
    family=Family.DIG,
    steps=backtracker,
    rule_lines={"start": 0, "dig": 3, "dead_end": 4, "back": 4, "finish": 5},
    counts=("rooms_dug", "depth"),
    # Stop in the dead end itself, one step before turning back.
    milestones=lambda timeline: each("dead_end")(timeline) - 1,
)
