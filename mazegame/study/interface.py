"""The public functions, which check their arguments and do all their work at once."""

import re
import unicodedata
import warnings
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from mazegame import algorithms, solvers
from mazegame.maze.job import finish
from mazegame.maze.limits import DEFAULT_SIZE, SEEDS, SIDES, whole_number
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Form, Shape
from mazegame.maze.shapes import FORMS
from mazegame.maze.shapes.picture import picture_form
from mazegame.maze.shaping import shape_at_once
from mazegame.study.making import making
from mazegame.study.solving import searching

WIDTH, HEIGHT = DEFAULT_SIZE

NameOrPicture = str | PathLike[str] | Form


def form_of(shape: object) -> Form:
    """A bare word is taken for a name, so that a misspelt one gets the list."""
    if isinstance(shape, Form):
        return shape
    if isinstance(shape, PathLike) or (isinstance(shape, str) and re.search(r"[./\\]", shape)):
        return picture_form(Path(shape))
    if found := FORMS.get(unicodedata.normalize("NFKC", str(shape)).strip().lower()):
        return found
    raise ValueError(
        f"shape must be one of {', '.join(FORMS)}, or the path of a picture, not {shape!r}"
    )


def generate(
    algorithm: str,
    seed: int,
    width: int = WIDTH,
    height: int = HEIGHT,
    shape: NameOrPicture = "square",
) -> Maze:
    """Make one maze. The same arguments give the same maze in every release."""
    maker, seed = algorithms.find(algorithm), whole_number("seed", seed, SEEDS)
    layout = _layout(shape, width, height)
    if not maker.works_on(layout.form):
        raise ValueError(
            f"the algorithm {maker.id} needs a full rectangle of squares, so it cannot make the "
            f"shape {layout.form.id}"
        )
    return finish(making(maker, layout, seed))


def compare(
    seed: int, width: int = WIDTH, height: int = HEIGHT, shape: NameOrPicture = "square"
) -> dict[str, Maze]:
    """Make one seed's maze by every algorithm that works on this shape."""
    seed, layout = whole_number("seed", seed, SEEDS), _layout(shape, width, height)
    working = (each for each in algorithms.BY_ID.values() if each.works_on(layout.form))
    return {maker.id: finish(making(maker, layout, seed)) for maker in working}


def _layout(shape: NameOrPicture, width: int, height: int) -> Shape:
    form = form_of(shape)
    sides = range(form.least_side, SIDES.stop)
    size = whole_number("width", width, sides), whole_number("height", height, sides)
    if form is not shape:  # whoever holds a Form passes its remarks on in their own way
        for remark in form.remarks(size):
            warnings.warn(remark, stacklevel=3)
    return shape_at_once(form, size)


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
