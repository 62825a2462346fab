"""The command line: flags and subcommands."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NoReturn

from mazegame import ALGORITHMS, Maze, __version__, generate
from mazegame.maze.limits import SEEDS, SHORT_SEEDS
from mazegame.shell import values
from mazegame.shell.settings import PARSERS, SCENES, Settings, SettingsError
from mazegame.ui.words import Words, words_in

MOST_SEEDS = 100_000
LONG_RUN_ROOMS = 100_000  # over all its mazes, about a second's work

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


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A flag that was not given stays absent, so that the settings file shows through.
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")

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


def _parser() -> _Parser:
    app = _Parser(
        prog="mazegame", description="Watch ten algorithms make a maze, and compare them."
    )
    app.set_defaults(run=_exhibit)
    app.add_settings(*_FLAGS)
    about = "run in a window (default size: 1280x720)"
    app.add_value(
        "--windowed", PARSERS["windowed"], nargs="?", const="true", metavar="WxH", help=about
    )
    app.add_argument(
        "--kiosk", action="store_true", help="run unattended, with no way out for visitors"
    )
    app.add_argument("--config", type=Path, metavar="FILE", help="a settings file; flags beat it")
    app.add_argument("--version", action="version", version=f"mazegame {__version__}")
    commands = app.add_subparsers(title="commands", metavar="COMMAND", parser_class=_Parser)

    compare = commands.add_parser("compare", help="print the figures of all ten algorithms")
    compare.set_defaults(run=_compare)
    compare.add_settings("seed", "size", "language")
    seeds = values.number_in("seeds", range(1, MOST_SEEDS + 1))
    compare.add_value("--seeds", seeds, default=1, metavar="K", help="how many, counting up from N")
    formats = values.one_of("format", ("table", "csv", "json"))
    compare.add_value("--format", formats, default="table", metavar="table|csv|json")

    export = commands.add_parser("export", help="save one maze as text or a picture")
    export.set_defaults(run=_export)
    export.add_settings("algorithm", "seed", "size", "language")
    export.add_argument(
        "--solution", action="store_true", default=False, help="draw the solution too"
    )
    export.add_output("FILE.txt|png|svg|pdf")

    worksheet = commands.add_parser("worksheet", help="save an A4 worksheet with its answers")
    worksheet.set_defaults(run=_worksheet)
    worksheet.add_settings("seed", "size", "language")
    worksheet.add_output("FILE.pdf")

    commands.add_parser("config", help="print a settings file of the defaults").set_defaults(
        run=_config
    )
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    flags = _parser().parse_args(arguments)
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


# Each command imports what only it needs, which keeps the others quick to start.


def _settings(flags: argparse.Namespace) -> Settings:
    stored = {}
    if "config" in flags:
        from mazegame.shell.settings_file import read_settings

        stored = read_settings(flags.config)
    return Settings(
        **stored | {name: value for name, value in vars(flags).items() if name in PARSERS}
    )


def _seed(settings: Settings) -> int:
    return Random().choice(SHORT_SEEDS) if settings.seed is None else settings.seed


def _words(settings: Settings) -> Words:
    if settings.language:
        return words_in(settings.language)
    from mazegame.shell.window import system_language

    return words_in(system_language())


def _exhibit(settings: Settings, flags: argparse.Namespace) -> int:
    from mazegame.shell.loop import run
    from mazegame.shell.window import NoDisplayError

    try:
        run(settings)
    except NoDisplayError as error:
        print(f"mazegame: {error}", file=sys.stderr)
        return 1
    return 0


def _compare(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.export import tables

    seeds = range(first := _seed(settings), first + flags.seeds)
    if seeds[-1] not in SEEDS:
        raise SettingsError(f"{flags.seeds} seeds from {first} would pass the last, {SEEDS[-1]:,}")
    mazes = _with_progress(seeds, settings.size)
    if flags.format == "table":
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        tables.write_table(mazes, sys.stdout, _words(settings))
    else:
        (tables.write_csv if flags.format == "csv" else tables.write_json)(mazes, sys.stdout)


def _with_progress(seeds: range, size: tuple[int, int]) -> Iterator[Maze]:
    mazes = (generate(algorithm, seed, *size) for seed in seeds for algorithm in ALGORITHMS)
    total = len(seeds) * len(ALGORITHMS)
    # Results that scroll by on the terminal show their own progress, and would tear the bar.
    scrolling = sys.stdout.isatty() and len(seeds) > 1
    if total * size[0] * size[1] < LONG_RUN_ROOMS or scrolling or not sys.stderr.isatty():
        yield from mazes
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        tracked = progress.track(mazes, total, description="")
        if not sys.stdout.isatty():
            yield from tracked
            return
        ten = list(tracked)
    yield from ten


def _export(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.export.handout import EXTENSIONS, handout

    extension = _extension(flags.output, EXTENSIONS)
    maze = generate(settings.algorithm, _seed(settings), *settings.size)
    _save(flags, handout(maze, extension, flags.solution, _words(settings)), maze.seed)


def _worksheet(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.export.worksheet import Worksheet

    _extension(flags.output, (".pdf",))
    seed = _seed(settings)
    _save(flags, Worksheet(seed, settings.size, _words(settings)).pdf(), seed)


def _config(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.shell.settings_template import settings_template

    print(settings_template(), end="")


def _extension(path: Path, allowed: Sequence[str]) -> str:
    if (extension := values.tidied(path.suffix)) not in allowed:
        raise SettingsError(
            f"the output's name must end in {' or '.join(allowed)}, unlike {str(path)!r}"
        )
    return extension


def _save(flags: argparse.Namespace, content: bytes, seed: int) -> None:
    from mazegame.export.files import write_whole

    try:
        write_whole(flags.output, content, replace=flags.force)
    except FileExistsError:
        raise SettingsError(
            f"{flags.output} already exists. Choose another name, or add --force."
        ) from None
    except OSError as error:
        raise SettingsError(f"cannot write {flags.output}: {error.strerror}.") from None
    print(f"Saved {flags.output} (seed {seed}).", file=sys.stderr)
