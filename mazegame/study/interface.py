"""The public functions, which check their arguments and do all their work at once."""

from dataclasses import dataclass

from mazegame import algorithms, solvers
from mazegame.maze.job import finish
from mazegame.maze.limits import DEFAULT_SIZE, SEEDS, SIDES, whole_number
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Form
from mazegame.maze.shapes import FORMS
from mazegame.maze.shaping import shape_of
from mazegame.study.making import making
from mazegame.study.solving import searching

WIDTH, HEIGHT = DEFAULT_SIZE


def form_of(shape: object) -> Form:
    if isinstance(shape, Form):
        return shape
    if found := FORMS.get(str(shape).strip().lower()):
        return found
    raise ValueError(f"shape must be one of {', '.join(FORMS)}, not {shape!r}")


def generate(
    algorithm: str,
    seed: int,
    width: int = WIDTH,
    height: int = HEIGHT,
    shape: str | Form = "square",
) -> Maze:
    """Make one maze. The same arguments give the same maze in every release."""
    maker, form = algorithms.find(algorithm), form_of(shape)
    sides = range(form.least_side, SIDES.stop)
    size = whole_number("width", width, sides), whole_number("height", height, sides)
    if not maker.works_on(form):
        raise ValueError(f"the algorithm {maker.id} needs rows of squares, so not shape {form.id}")
    return finish(making(maker, shape_of(form, size), whole_number("seed", seed, SEEDS)))


def compare(
    seed: int, width: int = WIDTH, height: int = HEIGHT, shape: str | Form = "square"
) -> dict[str, Maze]:
    """Make one seed's maze by every algorithm that works on this shape."""
    form = form_of(shape)
    working = (each.id for each in algorithms.BY_ID.values() if each.works_on(form))
    return {algorithm: generate(algorithm, seed, width, height, form) for algorithm in working}


@dataclass(frozen=True)
class Found:
    """What a solver did. A room is known by its index in `Maze.rooms`."""

    route: list[int] | None  # from start to goal, if it gives one
    visited: list[int]  # the rooms entered, taken or filled, each once, in order
    steps: int


def solve(maze: Maze, solver: str) -> Found:
    """Send one solver through a maze. None of them uses chance."""
    if not isinstance(maze, Maze):
        raise ValueError(f"maze must be a Maze, such as generate() makes, not {maze!r}")
    route, visited, steps = finish(searching(solvers.find(solver), maze))
    index = maze.layout.index
    return Found(index[route].tolist() if route else None, index[visited].tolist(), steps)
