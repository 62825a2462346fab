"""What the visitor has chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

SIZE_PRESETS = (
    (3, 3),
    (5, 4),
    (8, 5),
    (12, 8),
    (20, 12),
    (30, 18),
    (40, 24),
    (60, 36),
    (100, 60),
    (200, 120),
)


@dataclass(frozen=True)
class Choice:
    algorithm: str
    size: tuple[int, int]
    seed: int
    language: str
    theme: str


def turned(options: Sequence[T], current: T, by: int = 1) -> T:
    """The option `by` places on from the current one, round and round."""
    return options[(options.index(current) + by) % len(options)]


def resized(size: tuple[int, int], by: int) -> tuple[int, int]:
    """The next preset with more (1) or fewer (-1) rooms, from any size."""
    rooms = size[0] * size[1]
    beyond = ((w, h) for w, h in SIZE_PRESETS[::by] if (w * h - rooms) * by > 0)
    return next(beyond, size)
