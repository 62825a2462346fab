"""Recursive division: cut the space in two, leave one gap, and do the same to both parts."""

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.maze.dice import Dice
from mazegame.maze.rule import each
from mazegame.maze.shape import Shape
from mazegame.maze.step import GAP, NEW_WALL, REGION, WALL, Steps


def recursive_division(shape: Shape, dice: Dice) -> Steps:
    regions = [shape.rows]  # each is rows of rooms. A stack, unlike recursion, has no limit
    while regions:
        rows = regions.pop()
        width, height = len(rows[0]), len(rows)
        if width == 1 or height == 1:
            continue
        if width > height or (width == height and dice.coin()):
            cut = 1 + dice.below(width - 1)
            doors = [shape.door(row[cut - 1], row[cut]) for row in rows]
            regions += [row[cut:] for row in rows], [row[:cut] for row in rows]
        else:
            cut = 1 + dice.below(height - 1)
            doors = list(map(shape.door, rows[cut - 1], rows[cut]))
            regions += rows[cut:], rows[:cut]

        gap = dice.choice(doors)
        wall = [tile for tile in shape.with_pillars(doors) if tile != gap]
        marks = {REGION: [rows[0][0], rows[-1][-1]], GAP: [gap]}
        for tile in wall[:-1]:
            yield "cut" if tile == wall[0] else "raise", tile, {tile: NEW_WALL}, marks
        yield "divided", wall[-1], dict.fromkeys(wall, WALL), marks


ALGORITHM = Algorithm(
    id="recursive-division",
    family=Family.BUILD,
    steps=recursive_division,
    needs_rows=True,
    rule_lines={"cut": 1, "raise": 4, "divided": 5},
    counts=("region_rooms", "pillars_left"),
    milestones=each("divided"),
)
