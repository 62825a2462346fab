"""Recursive division: cut the space in two, leave one gap, and do the same to both parts."""

from mazegame.algorithms.algorithm import Algorithm, Notes, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import NEW_WALL, WALL, Family, Steps


def recursive_division(grid: Grid, dice: Dice) -> Steps:
    # A region is its top-left and bottom-right rooms. A stack of them has no recursion limit.
    regions = [(grid.start, grid.goal)]
    while regions:
        first, last = regions.pop()
        height, width = grid.place(last - first)  # in tiles, from room to room
        if width == 0 or height == 0:
            continue
        if width > height or (width == height and dice.coin()):
            across, along, span, length = 1, grid.columns, width, height
        else:
            across, along, span, length = grid.columns, 1, height, width

        head = first + across * dice.choice(range(1, span, 2))
        line = range(head, head + along * length + 1, along)
        gap = dice.choice(line[::2])
        wall = [tile for tile in line if tile != gap]
        notes = (first, last, gap)
        for tile in wall[:-1]:
            yield "cut" if tile == wall[0] else "raise", tile, {tile: NEW_WALL}, notes
        yield "divided", wall[-1], dict.fromkeys(wall, WALL), notes

        regions += (line[0] + across, last), (first, line[-1] - across)


ALGORITHM = Algorithm(
    id="recursive-division",
    family=Family.BUILD,
    steps=recursive_division,
    rule_lines={"cut": 1, "raise": 2, "divided": 4},
    counts=("region_rooms", "pillars_left"),
    milestones=each("divided"),
    notes=Notes.REGION,
)
