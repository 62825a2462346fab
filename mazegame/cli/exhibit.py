"""`mazegame` with no command: the exhibit itself."""

import argparse
from pathlib import Path

from mazegame.cli.agreement import check_agreement
from mazegame.cli.output import tell
from mazegame.cli.which_maze import checked_form
from mazegame.content.fonts import spelled_out
from mazegame.settings import Settings
from mazegame.shell import loop
from mazegame.shell.lesson_file import stops_of
from mazegame.shell.window import NoDisplayError


def run(settings: Settings, flags: argparse.Namespace) -> int:
    check_before_starting(settings, flags)
    try:
        loop.run(settings)
    except NoDisplayError as error:
        tell(f"mazegame: {error}")
        return 1
    return 0


def check_before_starting(settings: Settings, flags: argparse.Namespace) -> None:
    checked_form(settings)  # for its checks
    check_agreement(settings, flags)
    if isinstance(settings.lesson, Path):
        stops_of(settings.lesson, settings.own)  # any mistake shows now, not before the class
    _warn_of_labels(settings)


def _warn_of_labels(settings: Settings) -> None:
    for key, label in settings.labels.items():
        if missing := settings.own.cannot_draw("".join(label.values())):
            named = spelled_out(missing)
            tell(
                f'mazegame: the label for the key "{key}" has {named}, which the font cannot '
                "draw. Hints show the key's own name instead."
            )
