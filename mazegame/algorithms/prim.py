"""Prim: grow the maze by a random room from its frontier."""

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.maze.dice import Dice
from mazegame.maze.rule import each_tenth
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, FRONTIER, Steps


def prim(shape: Shape, dice: Dice) -> Steps:
    frontier = [dice.choice(shape.rooms)]
    seen = set(frontier)
    maze: set[int] = set()
    while frontier:
        room = dice.take(frontier)
        inside = [other for other in shape.neighbours[room] if other in maze]
        fresh = [other for other in shape.neighbours[room] if other not in seen]
        maze.add(room)
        seen.update(fresh)
        frontier += fresh

        changes = {room: FLOOR} | dict.fromkeys(fresh, FRONTIER)
        if inside:
            changes[shape.door(room, dice.choice(inside))] = FLOOR
            yield "grow" if fresh else "fill", room, changes, {}
        else:
            yield "start", room, changes, {}


ALGORITHM = Algorithm(
    id="prim",
    family=Family.DIG,
    steps=prim,
    rule_lines={"start": 0, "fill": 4, "grow": 6},
    counts=("rooms_dug", "candidates"),
    milestones=each_tenth("start", "fill", "grow"),
)
