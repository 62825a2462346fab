"""Wall extending: grow each new wall until it meets an older one."""

from mazegame.algorithms.algorithm import Algorithm, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid, between
from mazegame.maze.step import NEW_WALL, WALL, Family, Steps


def wall_extending(grid: Grid, dice: Dice) -> Steps:
    pillars, free = grid.inner_pillars(), grid.table_of(False)
    for pillar in pillars:
        free[pillar] = True

    for first in dice.deal(pillars):
        if not free[first]:
            continue
        free[first] = False
        trail, wall = [first], {first: WALL}
        yield "pick", first, {first: NEW_WALL}, ()

        while True:
            tip = trail[-1]
            options = [tip + move for move in grid.moves if tip + move not in wall]
            if not options:
                trail.pop()
                yield "back", trail[-1], {}, ()
                continue
            pillar = dice.choice(options)
            wall[between(tip, pillar)] = wall[pillar] = WALL
            if not free[pillar]:
                yield "meet", pillar, wall, options
                break
            free[pillar] = False
            trail.append(pillar)
            yield "extend", pillar, {between(tip, pillar): NEW_WALL, pillar: NEW_WALL}, options


ALGORITHM = Algorithm(
    id="wall-extending",
    family=Family.BUILD,
    steps=wall_extending,
    rule_lines={"pick": 2, "extend": 4, "back": 6, "meet": 3},
    counts=("wall_length", "pillars_left"),
    milestones=each("meet"),
)
