"""The Guide's pages, and the mazes that each shows."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegame import solvers
from mazegame.algorithms import BY_ID, Algorithm
from mazegame.algorithms.algorithm import Family
from mazegame.content.cue import View
from mazegame.maze.job import finish
from mazegame.maze.shaping import shape_of
from mazegame.scenes.visit import Visit
from mazegame.study.contest import finishing
from mazegame.study.recording import Making
from mazegame.study.solving import Solving
from mazegame.study.stand_in import stand_in
from mazegame.ui.actions import TABS, Action

SMALL, MEDIUM = (6, 4), (10, 7)


class Demo(NamedTuple):
    algorithm: str
    size: tuple[int, int] = MEDIUM
    view: View = View.PLAIN
    solution: bool = False
    live: bool = True
    caption: str = ""  # an entry of the catalogues
    shape: str = "square"
    solver: str = ""  # to show it being solved, and not being made
    loops: bool = False


PAGES: dict[str, tuple[Demo, ...]] = {
    "use": (Demo("backtracker"),),
    "screens": (Demo("kruskal", view=View.DISTANCE),),
    "perfect": (Demo("wilson", SMALL, solution=True, live=False),),
    "families": (
        Demo("backtracker", SMALL, caption="family.dig"),
        Demo("kruskal", SMALL, caption="family.join"),
        Demo("wall-extending", SMALL, caption="family.build"),
    ),
    "colours": (Demo("backtracker", solution=True),),
    "signs": (Demo("wilson", SMALL), Demo("sidewinder", SMALL), Demo("aldous-broder", SMALL)),
    "tree": (
        Demo("prim", SMALL, live=False, caption="view.plain.name"),
        Demo("prim", SMALL, View.TREE, live=False, caption="view.tree.name"),
    ),
    "uniform": (
        Demo("binary-tree", (16, 10), View.DISTANCE, live=False, caption="guide.uniform.biased"),
        Demo("wilson", (16, 10), View.DISTANCE, live=False, caption="guide.uniform.uniform"),
    ),
    "shapes": (
        Demo("backtracker", (8, 6), caption="shape.hexagon", shape="hexagon"),
        Demo("prim", (11, 4), caption="shape.triangle", shape="triangle"),
        Demo("kruskal", (9, 7), caption="shape.circle", shape="circle"),
    ),
    **{algorithm: (Demo(algorithm),) for algorithm in BY_ID},
    **{solver: (Demo("kruskal", solver=solver),) for solver in solvers.IDS},
    "loops": tuple(
        Demo("kruskal", caption=f"{solver}.name", solver=solver, loops=True)
        for solver in ("depth-first", "breadth-first", "dead-end-filling")
    ),
    "uses": (
        Demo("prim", (12, 8), caption="guide.uses.maps", solver="a-star", loops=True),
        Demo(
            "kruskal",
            (8, 6),
            caption="guide.uses.networks",
            shape="circle",
            solver="breadth-first",
            loops=True,
        ),
        Demo("wilson", (8, 6), caption="guide.uses.games", shape="hexagon", solver="depth-first"),
    ),
}
# A page goes when the exhibit lacks any algorithm that it names.
NAMED_ON = {
    "signs": {"wilson", "sidewinder", "aldous-broder"},
    "uniform": {"wilson", "aldous-broder", "binary-tree"},
    "shapes": {each.id for each in BY_ID.values() if each.needs_rows},
    **{algorithm: {algorithm} for algorithm in BY_ID},
}


def pages_for(visit: Visit) -> list[str]:
    line_up = visit.built_in
    ids = {each.id for each in line_up}
    gone = {page for page, named in NAMED_ON.items() if not named <= ids}
    if all(each.needs_rows for each in line_up):
        gone.add("shapes")
    if {each.family for each in line_up} != set(Family):
        gone.add("families")
    if not visit.has(Action.SOLVE):
        gone |= {page for page, demos in PAGES.items() if demos[0].solver}
    if not screens_to_know(visit):
        gone.add("screens")
    return [page for page in PAGES if page not in gone]


def screens_to_know(visit: Visit) -> tuple[Action, ...]:
    others = (*(tab for tab in TABS if tab is not Action.GUIDE), Action.WALK, Action.LESSON)
    return tuple(filter(visit.has, others))


def recording_of(demo: Demo, line_up: Sequence[Algorithm], seed: int) -> Making | Solving:
    algorithm, form = stand_in(line_up, demo.algorithm, demo.shape)
    making = Making(algorithm, shape_of(form, demo.size), seed)
    if demo.solver:
        return Solving(solvers.BY_ID[demo.solver], finish(finishing(making, demo.loops)))
    return making
