"""What the exhibit needs to know in order to explain a run, besides its steps."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.shape import Shape
from mazegame.maze.timeline import Timeline

Milestones = Callable[[Timeline], NDArray[np.intp]]


@dataclass(frozen=True, eq=False)
class Rule:
    id: str  # also its section of the catalogues
    rule_lines: Mapping[str, int]  # each kind of step, and the line of the rule that it lights
    counts: tuple[str, str]  # the live counts beside the board
    milestones: Milestones


def id_as_typed(name: object) -> str:
    """Whatever its letter case, width and kind of gap."""
    typed = unicodedata.normalize("NFKC", str(name)).strip().lower()
    return re.sub(r"[\s_‐–−ー-]+", "-", typed)


def each(*kinds: str) -> Milestones:
    return lambda timeline: timeline.steps_of(*kinds)


def each_tenth(*kinds: str) -> Milestones:
    """Whenever steps of these kinds have dealt with another tenth of the rooms."""

    def milestones(timeline: Timeline) -> NDArray[np.intp]:
        steps = timeline.steps_of(*kinds)
        counts = np.ceil(np.arange(1, 10) * len(timeline.shape.rooms) / 10).astype(np.intp)
        return steps[counts[counts <= len(steps)] - 1]

    return milestones


def each_row(steps_per_row: Callable[[Shape], int]) -> Milestones:
    return lambda timeline: np.arange(0, timeline.length + 1, steps_per_row(timeline.shape))
