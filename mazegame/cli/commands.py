"""What each command does. Each imports what only it needs, to keep the others quick to start."""

import argparse
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from mazegame import Maze, generate
from mazegame.algorithms import BY_ID
from mazegame.cli import paper
from mazegame.cli.agreement import check_agreement
from mazegame.cli.output import printing, tell
from mazegame.content.fonts import spelled_out
from mazegame.content.words import Words
from mazegame.maze.limits import SEEDS, SHORT_SEEDS
from mazegame.maze.shape import Form, Size
from mazegame.maze.shaping import shape_of
from mazegame.settings import Settings, SettingsError, values

if TYPE_CHECKING:
    from mazegame.cli.own_maker import OwnMaker

LONG_RUN_ROOMS = 100_000  # over all its mazes, about a second's work


def _seed(settings: Settings) -> int:
    return Random().choice(SHORT_SEEDS) if settings.seed is None else settings.seed


def _words(settings: Settings) -> Words:
    from mazegame.shell.language import first_words

    return first_words(settings)


def _form(settings: Settings) -> Form:
    """The shape, once it is known to suit the size and any warning has been given."""
    form, (width, height) = settings.form, settings.size
    if min(width, height) < form.least_side:
        raise SettingsError(
            f"the shape {form.id} needs a size of at least {form.least_side}x{form.least_side}, "
            f"not {width}x{height}."
        )
    for remark in form.remarks(settings.size):
        tell(f"mazegame: {remark}")
    return form


def _working_on(form: Form) -> list[str]:
    return [algorithm.id for algorithm in BY_ID.values() if algorithm.works_on(form)]


def exhibit(settings: Settings, flags: argparse.Namespace) -> int:
    from mazegame.shell.lesson_file import stops_of
    from mazegame.shell.loop import run
    from mazegame.shell.window import NoDisplayError

    _form(settings)  # for its checks
    check_agreement(settings, flags)
    if isinstance(settings.lesson, Path):
        stops_of(settings.lesson, settings.own)  # any mistake shows now, not before the class
    _warn_of_labels(settings)
    try:
        run(settings)
    except NoDisplayError as error:
        tell(f"mazegame: {error}")
        return 1
    return 0


def _warn_of_labels(settings: Settings) -> None:
    for key, label in settings.labels.items():
        if missing := settings.own.cannot_draw("".join(label.values())):
            named = spelled_out(missing)
            tell(
                f'mazegame: the label for the key "{key}" has {named}, which the font cannot '
                "draw. Hints show the key's own name instead."
            )


def _own_maker(settings: Settings, seeds: range) -> "OwnMaker | None":
    if not settings.code:
        return None
    from mazegame.cli.own_maker import OwnMaker

    return OwnMaker(settings.code, shape_of(settings.form, settings.size), seeds, _words(settings))


def compare(settings: Settings, flags: argparse.Namespace) -> int:
    from mazegame.export import tables

    seeds = range(first := _seed(settings), first + flags.seeds)
    if seeds[-1] not in SEEDS:
        raise SettingsError(f"{flags.seeds} seeds from {first} would pass the last, {SEEDS[-1]:,}")
    form, own = _form(settings), _own_maker(settings, seeds)
    # Closing takes the progress bar down before any complaint is printed.
    with printing() as out, closing(_with_progress(seeds, settings.size, form, own)) as mazes:
        if flags.format == "table":
            tables.write_table(mazes, out, _words(settings))
        else:
            (tables.write_csv if flags.format == "csv" else tables.write_json)(mazes, out)
    return own.report() if own else 0


def _with_progress(seeds: range, size: Size, form: Form, own: "OwnMaker | None") -> Generator[Maze]:
    def all_of(seed: int) -> Generator[Maze]:
        yield from (generate(algorithm, seed, *size, form) for algorithm in working)
        if own and (maze := own.maze(seed)):
            yield maze

    working = _working_on(form)
    mazes = (maze for seed in seeds for maze in all_of(seed))
    total = len(seeds) * (len(working) + bool(own))
    # Results that scroll by on the terminal show their own progress, and would tear the bar.
    scrolling = sys.stdout.isatty() and len(seeds) > 1
    watched = sys.stderr and sys.stderr.isatty()
    if total * size[0] * size[1] < LONG_RUN_ROOMS or scrolling or not watched:
        yield from mazes
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        tracked = progress.track(mazes, total, description="")
        if not sys.stdout.isatty():
            yield from tracked
            return
        made = list(tracked)
    yield from made


def export(settings: Settings, flags: argparse.Namespace) -> int:
    from mazegame.export.handout import EXTENSIONS

    extension = _extension(flags.output, EXTENSIONS)
    paper.check_export(flags, extension, settings.size)
    form = _form(settings)
    if "code" in flags and "algorithm" in flags:
        raise SettingsError("give --algorithm or --code, not both.")
    if settings.algorithm not in (working := _working_on(form)):
        raise SettingsError(
            f"{settings.algorithm} needs a full rectangle of squares, so it cannot make the shape "
            f"{form.id}. These can: {', '.join(working)}."
        )
    if extension == ".txt" and not form.tiling(*settings.size).squares:
        raise SettingsError(
            f"a .txt file can show only square rooms, which the shape {form.id} lacks. "
            "Use .png, .svg or .pdf."
        )
    seed = _seed(settings)
    if own := _own_maker(settings, range(seed, seed + 1)):
        if not (maze := own.maze(seed)):
            return own.report()
    else:
        maze = generate(settings.algorithm, seed, *settings.size, form)
    maze = maze.with_loops(flags.loops)
    maker = own.algorithm if own else BY_ID[settings.algorithm]
    content = paper.exported(maker, maze, extension, _words(settings), flags)
    paper.save({flags.output: content}, flags.force, maze.seed)
    return 0


def worksheet(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.export.formats import as_pdf
    from mazegame.export.sheets import TooFewMazesError, printout
    from mazegame.export.sheets.sheet import Order

    paths = [flags.output, flags.key] if flags.key else [flags.output]
    for path in paths:
        _extension(path, (".pdf",))
    paper.check_names(paths, flags.force)
    settings = replace(settings, size=paper.sheet_size(settings, flags))
    seed, words = _seed(settings), _words(settings)
    order = Order(words, settings.size, _form(settings), paper.chosen(flags))
    try:
        sheets, key = printout(flags.kind, order, seed, flags.pupils)
    except TooFewMazesError:
        raise SettingsError(
            f"this size has too few mazes for {flags.pupils} pupils to get different ones. "
            "Choose a larger --size."
        ) from None
    files = {flags.output: as_pdf(sheets if flags.key else sheets + key, words("worksheet.title"))}
    if flags.key:
        files[flags.key] = as_pdf(key, words("worksheet.answers"))
    paper.save(files, flags.force, seed)
    if flags.pupils and not flags.key:
        tell(f"Pages 1 to {len(sheets)} are for pupils. The answers follow them.")


def config(settings: Settings, flags: argparse.Namespace) -> None:
    from mazegame.settings.template import settings_template

    with printing() as out:
        out.write(settings_template())


def _extension(path: Path, allowed: Sequence[str]) -> str:
    if (extension := values.tidied(path.suffix)) not in allowed:
        raise SettingsError(
            f"the output's name must end in {' or '.join(allowed)}, unlike {str(path)!r}"
        )
    return extension
