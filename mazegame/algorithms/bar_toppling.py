"""Bar toppling: stand a bar on every pillar and knock it over."""

from mazegame.algorithms.algorithm import Algorithm, each_row
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import WALL, Family, Steps


def bar_toppling(grid: Grid, dice: Dice) -> Steps:
    up, left, right, down = -grid.columns, -1, 1, grid.columns
    fallen: set[int] = set()
    for row in grid.pillar_rows:
        # Lower down, a bar that fell upward could shut rooms in.
        is_top = row is grid.pillar_rows[0]
        directions = (up, left, right, down) if is_top else (left, right, down)
        for pillar in row:
            options = [pillar + way for way in directions if pillar + way not in fallen]
            bar = dice.choice(options)
            fallen.add(bar)
            kind = "top" if is_top else "fall" if pillar + left in options else "blocked"
            yield kind, bar, {pillar: WALL, bar: WALL}, options


ALGORITHM = Algorithm(
    id="bar-toppling",
    family=Family.BUILD,
    steps=bar_toppling,
    rule_lines={"top": 4, "fall": 6, "blocked": 2},
    counts=("bars_down", "pillars_left"),
    milestones=each_row(lambda grid: grid.width - 1),
)
