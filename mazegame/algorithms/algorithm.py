"""What the exhibit needs to know about an algorithm, besides its steps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import Family, Steps
from mazegame.maze.timeline import Timeline

Milestones = Callable[[Timeline], NDArray[np.intp]]


class Notes(Enum):
    """What the notes of an algorithm's steps mean."""

    OPTIONS = auto()  # the tiles that it chose among
    REGION = auto()  # the top-left and bottom-right rooms of a region, then its gap
    LOOP = auto()  # the tiles of the loop just erased
    MERGE = auto()  # the leader of a group, then the leader of the group that took it in


@dataclass(frozen=True, eq=False)
class Algorithm:
    id: str
    family: Family
    steps: Callable[[Grid, Dice], Steps]
    rule_lines: Mapping[str, int]  # each kind of step, and the line of the rule that it lights
    counts: tuple[str, str]  # the live counts beside the board
    milestones: Milestones
    notes: Notes = Notes.OPTIONS


def each(*kinds: str) -> Milestones:
    return lambda timeline: timeline.steps_of(*kinds)


def each_tenth(*kinds: str) -> Milestones:
    """Whenever steps of these kinds have dealt with another tenth of the rooms."""

    def milestones(timeline: Timeline) -> NDArray[np.intp]:
        steps = timeline.steps_of(*kinds)
        counts = np.ceil(np.arange(1, 10) * len(timeline.grid.rooms) / 10).astype(np.intp)
        return steps[counts[counts <= len(steps)] - 1]

    return milestones


def each_row(steps_per_row: Callable[[Grid], int]) -> Milestones:
    return lambda timeline: np.arange(0, timeline.length + 1, steps_per_row(timeline.grid))
