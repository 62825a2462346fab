"""Recursive division: cut the space in two, leave one gap, and do the same to both parts."""

from mazegame.algorithms.algorithm import Algorithm, Notes, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import NEW_WALL, WALL, Family, Steps


def recursive_division(grid: Grid, dice: Dice) -> Steps:
    right, down = 1, grid.columns
    # Regions still to cut: top-left room, width, height. A stack has no recursion limit.
    regions = [(grid.start, grid.width, grid.height)]
    while regions:
        first, width, height = regions.pop()
        upright = width > height or (width == height and dice.coin())
        if upright:
            across, along, span, length = right, down, width, height
        else:
            across, along, span, length = down, right, height, width

        near = 1 + dice.below(span - 1)  # rooms on the near side of the cut
        head = first + across * (2 * near - 1)
        tail = head + along * 2 * (length - 1)
        gap = head + along * 2 * dice.below(length)
        final = tail if gap != tail else tail - along
        kind, wall = "cut", {final: WALL}
        notes = (first, tail + across * (2 * (span - near) - 1), gap)
        for tile in range(head, final, along):
            if tile != gap:
                yield kind, tile, {tile: NEW_WALL}, notes
                kind, wall[tile] = "raise", WALL
        yield "divided", final, wall, notes

        for corner, rooms in (head + across, span - near), (first, near):
            if rooms > 1:
                regions.append((corner, rooms, length) if upright else (corner, length, rooms))


ALGORITHM = Algorithm(
    id="recursive-division",
    family=Family.BUILD,
    steps=recursive_division,
    rule_lines={"cut": 1, "raise": 4, "divided": 5},
    counts=("region_rooms", "pillars_left"),
    milestones=each("divided"),
    notes=Notes.REGION,
)
