"""`mazegame check`: a mark for each of the pupils' files."""

import argparse
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from mazegame.cli.output import printing
from mazegame.cli.which_maze import checked_form
from mazegame.content.words import Words
from mazegame.export.marks import WRITERS, Record
from mazegame.maze.shape import Shape
from mazegame.maze.shaping import shape_of
from mazegame.pupil.marking import mark
from mazegame.pupil.printable import printable
from mazegame.pupil.source import read_source
from mazegame.pupil.verdict import Kind
from mazegame.settings import Settings
from mazegame.shell.language import first_words

FIRST_SEED = 1


def run(settings: Settings, flags: argparse.Namespace) -> int:
    shape, words = shape_of(checked_form(settings), settings.size), first_words(settings)
    seed = FIRST_SEED if settings.seed is None else settings.seed
    verdicts = set()

    def records() -> Iterator[Record]:
        for name in flags.files:
            for path in _matching(name):
                yield (record := _record(path, shape, seed, words))
                verdicts.add(record.verdict)

    with printing() as out:
        WRITERS[flags.format](records(), out, words)
    return 0 if verdicts == {"perfect"} else 1


def _matching(name: str) -> list[Path]:
    """Windows leaves `*.py` for the program to expand."""
    is_pattern = any(sign in name for sign in "*?") and not Path(name).exists()
    found = sorted(glob(name.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
    return [Path(each) for each in found or [name]]


def _record(path: Path, shape: Shape, seed: int, words: Words) -> Record:
    outcome = mark(source := read_source(path), shape, seed)
    verdict = outcome.verdict
    if verdict.kind is Kind.PERFECT:
        message = words("code.check.perfect", first=seed, last=outcome.seed)
    elif source.fault:
        message = verdict.in_full(words)
    else:
        message = words("code.check.with_seed", verdict=verdict.in_full(words), seed=outcome.seed)
    figures = verdict.loops, verdict.unreachable, verdict.line
    return Record(printable(str(path)), verdict.kind, *figures, printable(message))
