"""Everything that flags or the settings file can set, each declared once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

from mazegame import algorithms
from mazegame.content.folder import LANGUAGES, NO_CONTENT, Content
from mazegame.content.lesson import LESSONS
from mazegame.maze.limits import DEFAULT_SIZE, SEEDS, SIDES
from mazegame.maze.shape import Form
from mazegame.maze.shapes import FORMS
from mazegame.settings import values
from mazegame.settings.bindings import DEFAULT_BINDINGS
from mazegame.settings.declaration import Declaration, Flag, optional, setting
from mazegame.settings.log_format import log_path
from mazegame.settings.pad_keys import with_pad_defaults
from mazegame.study.interface import form_of
from mazegame.ui.actions import PLACES, Action
from mazegame.ui.theme import THEMES

KIOSK_IDLE_SECONDS = 90
PLACE_NAMES = tuple(PLACES)
# What `screens` chooses among. Home and Code come whenever they are needed.
OPTIONAL_PLACES = tuple(name for name in PLACE_NAMES if name not in ("home", "code"))
MAZE_COMMANDS = ("compare", "export", "worksheet", "check")


class SettingsError(Exception):
    """Something that the user can mend. The message says what, and how."""


def _shape(given: values.Given) -> str | Form:
    """A picture is read here and now, so that nothing later depends on its file."""
    chosen = values.name_or_path(tuple(FORMS))(given)
    return chosen if isinstance(chosen, str) else form_of(chosen)


def _content(given: values.Given) -> Content:
    from mazegame.settings.content_folder import read_content

    return read_content(values.path(given))


def _algorithms(given: values.Given) -> tuple[str, ...]:
    if values.tidied(given.value) == "all":
        return tuple(algorithms.IDS)
    return tuple(dict.fromkeys(algorithms.find(name).id for name in values.listed(given)))


def _screens(given: values.Given) -> tuple[str, ...]:
    if values.tidied(given.value) == "all":
        return PLACE_NAMES
    names = [
        values.one_of(PLACE_NAMES)(given._replace(value=name)) for name in values.listed(given)
    ]
    if not set(names) & set(OPTIONAL_PLACES):
        raise given.must_be(f"at least one of {', '.join(OPTIONAL_PLACES)}")
    return tuple(dict.fromkeys(names))


@dataclass(frozen=True)
class Settings:
    algorithm: str = setting(
        lambda given: algorithms.find(given.value).id,
        f"One of {', '.join(algorithms.IDS)}.",
        default=algorithms.IDS[0],
        flag=Flag("ID", commands=("export",)),
    )
    algorithms: tuple[str, ...] = setting(
        _algorithms,
        "The algorithms on show, in order, such as prim,kruskal.",
        default="all",
        flag=Flag("ID,ID"),
    )
    seed: int | None = optional(
        values.number_in(SEEDS),
        f"{SEEDS[0]} to {SEEDS[-1]}. Left out, each start and each reset draws a fresh one.",
        example=2026,
        flag=Flag("N", commands=MAZE_COMMANDS),
    )
    size: tuple[int, int] = setting(
        values.maze_size,
        f"Rooms across and down, each {SIDES[0]} to {SIDES[-1]}. "
        "With no size and no seed, an upright screen starts with a taller maze.",
        default=f"{DEFAULT_SIZE[0]}x{DEFAULT_SIZE[1]}",
        flag=Flag("WxH", commands=MAZE_COMMANDS),
    )
    shape: str | Form = setting(
        _shape,
        f"One of {', '.join(FORMS)}, or a PNG or JPEG file, whose dark part the maze fills.",
        default="square",
        flag=Flag("SHAPE|PICTURE", commands=MAZE_COMMANDS),
    )
    scene: str = setting(
        values.one_of(PLACE_NAMES),
        f"The first screen: {', '.join(PLACE_NAMES)}. Left out, it is home, or outside a kiosk, "
        "watch if an algorithm, seed, size or shape is given, and lesson if a lesson is.",
        default=PLACE_NAMES[0],
        flag=Flag("NAME"),
    )
    screens: tuple[str, ...] = setting(
        _screens,
        f"The screens on offer: any of {', '.join(OPTIONAL_PLACES)}. "
        "With only one, there is no Home.",
        default="all",
        flag=Flag("NAME,NAME"),
    )
    lesson: str | Path = setting(
        values.name_or_path(LESSONS),
        f"The lesson: {', '.join(LESSONS)}, or a file such as `mazegame new FILE.toml` writes.",
        default=LESSONS[0],
        flag=Flag(f"{'|'.join(LESSONS)}|FILE"),
    )
    code: Path | None = optional(
        values.path,
        "Your own algorithm: a Python file, such as `mazegame new` writes. It opens in a window.",
        example="mine.py",
        flag=Flag("FILE.py", commands=("compare", "export")),
    )
    language: str | None = optional(
        values.language,
        f"One of {', '.join(LANGUAGES)}, or of the content folder's. Left out, it follows the "
        "system, or else is the first of the languages.",
        example="en",
        flag=Flag("|".join(LANGUAGES), commands=(*MAZE_COMMANDS, "new")),
    )
    languages: tuple[str, ...] | None = setting(
        values.languages,
        "The languages on show, in order, such as ja,en.",
        default="all",
        flag=Flag("L,L"),
    )
    content: Content | None = optional(
        _content,
        "A folder with your own logo.png, font.ttf and text/CODE.toml.",
        example="museum",
        flag=Flag("FOLDER", commands=(*MAZE_COMMANDS, "new")),
    )
    theme: str = setting(
        values.one_of(tuple(THEMES)),
        '"dark" or "light". Light shows better on a weak projector.',
        default="dark",
        flag=Flag("|".join(THEMES)),
    )
    windowed: tuple[int, int] | None = setting(
        values.window_size,
        'false is fullscreen. For a window, true or a size such as "1280x720".',
        default=False,
        flag=Flag("WxH", alone=True),
    )
    display: int = setting(
        values.number_in(range(16)),
        "Which display to use, counting from 0.",
        default=0,
        flag=Flag("N"),
    )
    kiosk: bool = setting(
        values.switch,
        "A kiosk starts in the attract loop, and visitors cannot quit or save files.",
        default=False,
        flag=Flag(alone=True),
    )
    idle_seconds: int | None = optional(
        values.number_in(range(86_401)),
        "Seconds without a key before everything is reset; 0 is never. "
        f"Left out, it is {KIOSK_IDLE_SECONDS} in a kiosk and never elsewhere.",
        example=KIOSK_IDLE_SECONDS,
        flag=Flag("N"),
    )
    staff_exit_seconds: int = setting(
        values.number_in(range(1, 61)),
        "How long staff hold the staff_exit key to leave a kiosk, 1 to 60.",
        default=5,
    )
    reduced_motion: bool = setting(
        values.switch,
        "true turns off gliding, sweeping and other decoration.",
        default=False,
    )
    visit_log: Path | None = optional(
        log_path,
        "A CSV file that gets an anonymous row for each visit. Left out, nothing is recorded.",
        example="visits.csv",
        flag=Flag("FILE.csv"),
    )
    gamepads: bool = setting(
        values.switch,
        "false ignores gamepads, and arcade encoders that act as one.",
        default=True,
    )

    # The file's two sections, which have no flags.
    keys: Mapping[Action, tuple[str, ...]] = field(default_factory=DEFAULT_BINDINGS.copy)
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    size_is_free: bool = False  # no size or seed names a maze, so the screen may choose the size

    @property
    def form(self) -> Form:
        return form_of(self.shape)

    @property
    def bindings(self) -> Mapping[Action, tuple[str, ...]]:
        """The `keys`, and a gamepad's default ones."""
        return with_pad_defaults(self.keys, self.labels) if self.gamepads else self.keys

    @property
    def own(self) -> Content:
        return self.content or NO_CONTENT

    @property
    def languages_shown(self) -> tuple[str, ...]:
        return self.languages or self.own.languages

    @property
    def idle_limit(self) -> int:
        """Seconds without a visitor before the reset. 0 is never."""
        if self.idle_seconds is None:
            return KIOSK_IDLE_SECONDS if self.kiosk else 0
        return self.idle_seconds


DECLARATIONS: dict[str, Declaration] = {
    each.name: each.metadata["declaration"] for each in fields(Settings) if each.metadata
}
PARSERS = {name: declared.parse for name, declared in DECLARATIONS.items()}
