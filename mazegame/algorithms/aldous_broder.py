"""Aldous-Broder: wander at random, and dig only into rooms you have never seen."""

from mazegame.algorithms.algorithm import Algorithm, each_tenth
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid, between
from mazegame.maze.step import FLOOR, Family, Steps


def aldous_broder(grid: Grid, dice: Dice) -> Steps:
    neighbours = grid.neighbours
    room = dice.choice(grid.rooms)
    unvisited = set(grid.rooms) - {room}
    yield "start", room, {room: FLOOR}, ()

    while unvisited:
        previous, room = room, dice.choice(neighbours[room])
        if room in unvisited:
            unvisited.remove(room)
            yield "dig", room, {between(previous, room): FLOOR, room: FLOOR}, ()
        else:
            yield "pass", room, {}, ()


ALGORITHM = Algorithm(
    id="aldous-broder",
    family=Family.DIG,
    steps=aldous_broder,
    rule_lines={"start": 0, "dig": 3, "pass": 4},
    counts=("rooms_dug", "rooms_left"),
    milestones=each_tenth("start", "dig"),
)
