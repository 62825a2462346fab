"""The command line. Each command is the function `run` in the file of its name."""

import argparse
import os
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from mazegame.cli.flags import parser
from mazegame.cli.output import tell
from mazegame.content.folder import NO_CONTENT
from mazegame.settings import PARSERS, Settings, SettingsError, values
from mazegame.settings.languages import check_flags


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        flags = parser().parse_args(arguments)
        settings = _settings(flags)
        command = import_module(f"mazegame.cli.{flags.command}")  # the others would slow its start
        status: int | None = command.run(settings, flags)
    except SettingsError as error:
        tell(f"mazegame: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0


def _settings(flags: argparse.Namespace) -> Settings:
    stored, flagged = {}, {name: value for name, value in vars(flags).items() if name in PARSERS}
    if "config" in flags:
        from mazegame.settings.file import read_settings

        stored = read_settings(flags.config, flagged)
    given = stored | flagged
    check_flags(given)
    for remark in given.get("content", NO_CONTENT).remarks:
        tell(f"mazegame: {remark}")
    if "lesson" in given and not given.get("kiosk"):
        given.setdefault("scene", "lesson")
    given = _with_code(given)
    names_a_maze = given.keys() & {"algorithm", "seed", "size", "shape"}
    if names_a_maze and not given.get("kiosk") and "watch" in given.get("screens", ["watch"]):
        given.setdefault("scene", "watch")  # whoever names a maze wants to see it
    return Settings(**given, size_is_free=not given.keys() & {"size", "seed"})


def _with_code(given: dict[str, Any]) -> dict[str, Any]:
    """A pupil's file opens on its own screen, and in a window, to sit beside an editor."""
    if not (path := given.get("code")):
        if given.get("scene") == "code":
            raise SettingsError("the scene code needs a file. Add --code FILE.py.")
        return given
    if not os.path.isfile(path):  # noqa: PTH113, as Path.is_file can raise
        raise SettingsError(f"there is no file {path}. `mazegame new {path}` writes a starter.")
    window = None if given.get("kiosk") else values.DEFAULT_WINDOW
    return {"scene": "code", "windowed": window} | given
