"""`mazegame compare`: the figures of each algorithm."""

import argparse
import sys
from collections.abc import Generator
from contextlib import closing

from mazegame import Maze, generate
from mazegame.algorithms import working_on
from mazegame.cli.output import printing
from mazegame.cli.own_maker import OwnMaker, own_maker
from mazegame.cli.which_maze import checked_form, seed_of
from mazegame.export import tables
from mazegame.maze.limits import SEEDS
from mazegame.maze.shape import Form, Size
from mazegame.settings import Settings, SettingsError
from mazegame.shell.language import first_words

LONG_RUN_ROOMS = 100_000  # over all its mazes, about a second's work


def run(settings: Settings, flags: argparse.Namespace) -> int:
    seeds = range(first := seed_of(settings), first + flags.seeds)
    if seeds[-1] not in SEEDS:
        raise SettingsError(f"{flags.seeds} seeds from {first} would pass the last, {SEEDS[-1]:,}")
    form, own = checked_form(settings), own_maker(settings, seeds)
    # Closing takes the progress bar down before any complaint is printed.
    with printing() as out, closing(_with_progress(seeds, settings.size, form, own)) as mazes:
        if flags.format == "table":
            tables.write_table(mazes, out, first_words(settings))
        else:
            (tables.write_csv if flags.format == "csv" else tables.write_json)(mazes, out)
    return own.report() if own else 0


def _with_progress(seeds: range, size: Size, form: Form, own: OwnMaker | None) -> Generator[Maze]:
    def all_of(seed: int) -> Generator[Maze]:
        yield from (generate(algorithm, seed, *size, form) for algorithm in working)
        if own and (maze := own.maze(seed)):
            yield maze

    working = working_on(form)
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
