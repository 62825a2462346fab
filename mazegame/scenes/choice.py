"""What the visitor has chosen."""

from dataclasses import dataclass
from math import log, prod, sqrt

from mazegame.maze.shape import Form, Shape, Size

PRESET_ASPECT, UPRIGHT_ASPECT = 5 / 3, 0.92


@dataclass(frozen=True)
class Choice:
    algorithm: str
    shape: Shape
    seed: int
    language: str
    theme: str
    solver: str = "breadth-first"  # the last one looked at, which the Lab tries

    @property
    def size(self) -> Size:
        return self.shape.size

    @property
    def form(self) -> Form:
        return self.shape.form


def proportioned(form: Form, rooms: int, aspect: float) -> Size:
    """The size with about this many rooms whose maze is this many times as wide as it is high."""
    across, down = form.presets[-2]
    width = round(sqrt(rooms * across / down * aspect / PRESET_ASPECT))
    return width, round(rooms / width)


def presets_of(form: Form, upright: bool) -> tuple[Size, ...]:
    """On an upright screen, each wide one gives way to a tall one with about as many rooms."""
    return tuple(
        proportioned(form, prod(size), UPRIGHT_ASPECT) if upright and size[0] > size[1] else size
        for size in form.presets
    )


def resized(presets: tuple[Size, ...], size: Size, by: int) -> Size:
    """The next preset with more (1) or fewer (-1) rooms, from any size."""
    beyond = (preset for preset in presets[::by] if (prod(preset) - prod(size)) * by > 0)
    return next(beyond, size)


def nearest_preset(presets: tuple[Size, ...], size: Size) -> Size:
    return min(presets, key=lambda preset: abs(log(prod(preset) / prod(size))))
