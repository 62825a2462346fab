"""Prim: grow the maze by a random room from its frontier."""

from mazegame.algorithms.algorithm import Algorithm, each_tenth
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid, between
from mazegame.maze.step import FLOOR, FRONTIER, Family, Steps


def prim(grid: Grid, dice: Dice) -> Steps:
    frontier = [dice.choice(grid.rooms)]
    seen = set(frontier)
    maze: set[int] = set()
    while frontier:
        room = dice.take(frontier)
        changes = {room: FLOOR}
        doors = []
        kind = "fill"
        for other in grid.neighbours[room]:
            if other in maze:
                doors.append(between(room, other))
            elif other not in seen:
                seen.add(other)
                frontier.append(other)
                changes[other] = FRONTIER
                kind = "grow"
        if doors:
            changes[dice.choice(doors)] = FLOOR
        maze.add(room)
        yield kind if doors else "start", room, changes, ()


ALGORITHM = Algorithm(
    id="prim",
    family=Family.DIG,
    steps=prim,
    rule_lines={"start": 0, "fill": 4, "grow": 6},
    counts=("rooms_dug", "candidates"),
    milestones=each_tenth("start", "fill", "grow"),
)
