"""How a screen is to be set up."""

from dataclasses import dataclass
from enum import StrEnum, auto


class View(StrEnum):
    PLAIN = auto()
    DISTANCE = auto()
    FEATURES = auto()
    TREE = auto()


@dataclass(frozen=True)
class Cue:
    """Each screen reads what concerns it."""

    step: int | None = None  # none is the last step
    play: bool = False
    until: int | None = None  # the step at which playing stops, if not the last
    view: View = View.PLAIN
    solution: bool = False
    bare: bool = False  # the mazes alone, since the words beside them would give the answer away
    telltale: bool = False  # mark what gives the algorithm away, as the Quiz does
    page: str = ""  # Compare's column, the Lab's experiment, or Solve's solver
    loops: bool = False  # in Solve
