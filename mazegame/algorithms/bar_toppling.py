"""Bar toppling: stand a bar on every pillar and knock it over."""

from mazegame.algorithms.algorithm import Algorithm, Family
from mazegame.maze.dice import Dice
from mazegame.maze.rule import each_row
from mazegame.maze.shape import Shape
from mazegame.maze.step import OPTIONS, PIVOT, WALL, Steps


def bar_toppling(shape: Shape, dice: Dice) -> Steps:
    fallen: set[int] = set()
    for number, row in enumerate(shape.pillar_rows):
        for pillar in row:
            up, left, right, down = shape.doors_of[pillar]
            # Lower down, a bar that fell upward could shut rooms in.
            ways = (up, left, right, down) if number == 0 else (left, right, down)
            options = [way for way in ways if way not in fallen]
            bar = dice.choice(options)
            kind = "top" if number == 0 else "blocked" if left in fallen else "fall"
            fallen.add(bar)
            yield kind, bar, {pillar: WALL, bar: WALL}, {OPTIONS: options, PIVOT: [pillar]}


ALGORITHM = Algorithm(
    id="bar-toppling",
    family=Family.BUILD,
    steps=bar_toppling,
    needs_rows=True,
    rule_lines={"top": 4, "fall": 6, "blocked": 2},
    counts=("bars_down", "pillars_left"),
    milestones=each_row(lambda shape: shape.size[0] - 1),
)
