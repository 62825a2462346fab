"""The flags of each command, and their help."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from mazegame import ALGORITHMS, __version__
from mazegame.cli import commands
from mazegame.cli.output import printing, tell
from mazegame.settings import PARSERS, SCENES, values

MOST_SEEDS = 100_000

_FLAGS = {
    "algorithm": ("ID", f"one of {', '.join(ALGORITHMS)}"),
    "seed": ("N", "0 to 999999999 (default: a fresh one)"),
    "size": ("WxH", "rooms across and down, each 2 to 200 (default: 20x12)"),
    "scene": ("NAME", f"the first screen: {', '.join(SCENES)}"),
    "language": ("ja|en", "default: the system's, or else English"),
    "theme": ("dark|light", "light shows better on a weak projector"),
    "display": ("N", "which display to use, counting from 0"),
    "idle_seconds": ("N", "reset after this long without a key; 0 is never (kiosk default: 90)"),
}


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        with printing() as out:
            out.write(f"mazegame {__version__}\n")
        parser.exit()


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A flag that was not given stays absent, so that the settings file shows through.
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        tell(f"{self.prog}: {message}")
        self.exit(2)

    def print_help(self, file: object = None) -> None:
        with printing() as out:  # argparse itself would pass over a failure in silence
            out.write(self.format_help())

    def add_value(self, flag: str, parse: Callable[[object], object], **options: Any) -> None:
        def checked(text: str) -> object:
            try:
                return parse(text)
            except ValueError as error:
                raise argparse.ArgumentTypeError(str(error)) from None

        self.add_argument(flag, type=checked, **options)

    def add_settings(self, *names: str) -> None:
        for name in names:
            metavar, about = _FLAGS[name]
            self.add_value(
                f"--{name.replace('_', '-')}", PARSERS[name], metavar=metavar, help=about
            )

    def add_output(self, metavar: str) -> None:
        self.add_argument("-o", "--output", type=Path, required=True, metavar=metavar)
        self.add_argument(
            "--force", action="store_true", default=False, help="replace an existing file"
        )


def parser() -> argparse.ArgumentParser:
    app = _Parser(
        prog="mazegame", description="Watch ten algorithms make a maze, and compare them."
    )
    app.set_defaults(run=commands.exhibit)
    app.add_settings(*_FLAGS)
    about = "run in a window (default size: 1280x720)"
    app.add_value(
        "--windowed", PARSERS["windowed"], nargs="?", const="true", metavar="WxH", help=about
    )
    app.add_argument(
        "--kiosk", action="store_true", help="run unattended, with no way out for visitors"
    )
    app.add_argument("--config", type=Path, metavar="FILE", help="a settings file; flags beat it")
    app.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subcommands = app.add_subparsers(title="commands", metavar="COMMAND", parser_class=_Parser)

    compare = subcommands.add_parser("compare", help="print the figures of all ten algorithms")
    compare.set_defaults(run=commands.compare)
    compare.add_settings("seed", "size", "language")
    seeds = values.number_in("seeds", range(1, MOST_SEEDS + 1))
    compare.add_value("--seeds", seeds, default=1, metavar="K", help="how many, counting up from N")
    formats = values.one_of("format", ("table", "csv", "json"))
    compare.add_value("--format", formats, default="table", metavar="table|csv|json")

    export = subcommands.add_parser("export", help="save one maze as text or a picture")
    export.set_defaults(run=commands.export)
    export.add_settings("algorithm", "seed", "size", "language")
    export.add_argument(
        "--solution", action="store_true", default=False, help="draw the solution too"
    )
    export.add_output("FILE.txt|png|svg|pdf")

    worksheet = subcommands.add_parser("worksheet", help="save an A4 worksheet with its answers")
    worksheet.set_defaults(run=commands.worksheet)
    worksheet.add_settings("seed", "size", "language")
    worksheet.add_output("FILE.pdf")

    config = subcommands.add_parser("config", help="print a settings file of the defaults")
    config.set_defaults(run=commands.config)
    return app
