"""Everything that flags or the settings file can set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mazegame import algorithms
from mazegame.maze.limits import DEFAULT_SIZE, SEEDS
from mazegame.settings import values
from mazegame.settings.bindings import DEFAULT_BINDINGS
from mazegame.ui.actions import SCREENS, Action
from mazegame.ui.theme import THEMES
from mazegame.ui.words import LANGUAGES

KIOSK_IDLE_SECONDS = 90
SCENES = tuple(map(str, (*SCREENS, Action.LESSON)))


class SettingsError(Exception):
    """Something that the user can mend. The message says what, and how."""


@dataclass(frozen=True)
class Settings:
    algorithm: str = algorithms.IDS[0]
    seed: int | None = None  # a fresh one
    size: tuple[int, int] = DEFAULT_SIZE
    scene: str = SCENES[0]
    language: str | None = None  # the system's
    theme: str = "dark"
    windowed: tuple[int, int] | None = None
    display: int = 0
    kiosk: bool = False
    idle_seconds: int | None = None  # depends on `kiosk`
    staff_exit_seconds: int = 5
    reduced_motion: bool = False
    keys: Mapping[Action, tuple[str, ...]] = field(default_factory=DEFAULT_BINDINGS.copy)
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def idle_limit(self) -> int:
        """Seconds without a visitor before the reset. 0 is never."""
        if self.idle_seconds is None:
            return KIOSK_IDLE_SECONDS if self.kiosk else 0
        return self.idle_seconds


PARSERS: dict[str, Callable[[object], object]] = {
    "algorithm": lambda value: algorithms.find(value).id,
    "seed": values.number_in("seed", SEEDS),
    "size": values.maze_size,
    "scene": values.one_of("scene", SCENES),
    "language": values.one_of("language", LANGUAGES),
    "theme": values.one_of("theme", tuple(THEMES)),
    "windowed": values.window_size,
    "display": values.number_in("display", range(16)),
    "kiosk": values.switch("kiosk"),
    "idle_seconds": values.number_in("idle_seconds", range(86_401)),
    "staff_exit_seconds": values.number_in("staff_exit_seconds", range(1, 61)),
    "reduced_motion": values.switch("reduced_motion"),
}
