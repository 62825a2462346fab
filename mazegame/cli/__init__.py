"""The command line."""

import argparse
import os
from collections.abc import Sequence

from mazegame.cli.flags import parser
from mazegame.cli.output import tell
from mazegame.cli.pupil import with_code
from mazegame.content.folder import NO_CONTENT
from mazegame.settings import PARSERS, Settings, SettingsError
from mazegame.settings.languages import check_flags


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        flags = parser().parse_args(arguments)
        status: int | None = flags.run(_settings(flags), flags)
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
    given = with_code(given)
    names_a_maze = given.keys() & {"algorithm", "seed", "size", "shape"}
    if names_a_maze and not given.get("kiosk") and "watch" in given.get("screens", ["watch"]):
        given.setdefault("scene", "watch")  # whoever names a maze wants to see it
    return Settings(**given, size_is_free=not given.keys() & {"size", "seed"})
