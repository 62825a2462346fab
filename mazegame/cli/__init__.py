"""The command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from mazegame.cli.flags import parser
from mazegame.shell.settings import PARSERS, Settings, SettingsError


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    flags = parser().parse_args(arguments)
    try:
        status: int | None = flags.run(_settings(flags), flags)
        sys.stdout.flush()
    except SettingsError as error:
        print(f"mazegame: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, say `head`, has had enough
        with suppress(BrokenPipeError):
            sys.stdout.close()
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0


def _settings(flags: argparse.Namespace) -> Settings:
    stored = {}
    if "config" in flags:
        from mazegame.shell.settings_file import read_settings

        stored = read_settings(flags.config)
    return Settings(
        **stored | {name: value for name, value in vars(flags).items() if name in PARSERS}
    )
