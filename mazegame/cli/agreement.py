"""Settings that are each right, but cannot go together."""

import argparse
from collections.abc import Iterator

from mazegame.algorithms import working_on
from mazegame.cli.output import tell
from mazegame.games.quiz import can_ask_about
from mazegame.settings import OPTIONAL_PLACES, PLACE_NAMES, Settings, SettingsError


def check_agreement(settings: Settings, flags: argparse.Namespace) -> None:
    if first := next(_disagreements(settings), None):
        names, complaint = first
        raise SettingsError(_place_of(names, flags) + complaint)
    if settings.algorithm not in (*settings.algorithms, Settings.algorithm):
        tell(
            f"mazegame: {settings.algorithm} is not among the algorithms, so it starts with "
            f"{settings.algorithms[0]}."
        )


def _disagreements(settings: Settings) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each with the settings that could mend it."""
    form, algorithms = settings.form, ", ".join(settings.algorithms)
    working = working_on(form)
    if not set(settings.algorithms) & set(working):
        able = f"These can: {', '.join(working)}."
        yield (
            ("algorithms", "shape"),
            f"none of the algorithms {algorithms} can make the shape {form.id}. {able}",
        )
    if settings.scene in OPTIONAL_PLACES and settings.scene not in settings.screens:
        yield (
            ("scene", "screens"),
            f"{settings.scene} is not among the screens, so the exhibit cannot start on it.",
        )
    named = settings.screens != PLACE_NAMES and "quiz" in settings.screens
    if (named or settings.scene == "quiz") and not can_ask_about(settings.algorithms):
        yield (
            ("screens", "algorithms"),
            f"the quiz needs two algorithms whose mazes look different, and has {algorithms}. "
            "Add backtracker, binary-tree or sidewinder, or leave the quiz out.",
        )


def _place_of(names: tuple[str, ...], flags: argparse.Namespace) -> str:
    """The first line of the settings file that gives one of them, unless a flag beats it."""
    if "config" not in flags:
        return ""
    from mazegame.settings.toml_file import TomlFile

    file = TomlFile(flags.config, "settings file")
    lines = [file.line_of(name) for name in names if name in file.document and name not in flags]
    return f"{file.path}, line {lines[0]}: " if lines and lines[0] else ""
