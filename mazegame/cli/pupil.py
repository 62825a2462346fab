"""Pupils' files: opening one, and the command `check`."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazegame.cli.commands import _form, _words
from mazegame.cli.output import printing
from mazegame.content.words import Words
from mazegame.maze.shape import Shape
from mazegame.maze.shaping import shape_of
from mazegame.settings import Settings, SettingsError, values

if TYPE_CHECKING:
    from mazegame.export.marks import Record

FIRST_SEED = 1


def with_code(given: dict[str, Any]) -> dict[str, Any]:
    """A pupil's file opens on its own screen, and in a window, to sit beside an editor."""
    if not (path := given.get("code")):
        if given.get("scene") == "code":
            raise SettingsError("the scene code needs a file. Add --code FILE.py.")
        return given
    if not os.path.isfile(path):  # noqa: PTH113, as Path.is_file can raise
        raise SettingsError(f"there is no file {path}. `mazegame new {path}` writes a starter.")
    window = None if given.get("kiosk") else values.DEFAULT_WINDOW
    return {"scene": "code", "windowed": window} | given


def check(settings: Settings, flags: argparse.Namespace) -> int:
    from mazegame.export.marks import WRITERS

    shape, words = shape_of(_form(settings), settings.size), _words(settings)
    seed = FIRST_SEED if settings.seed is None else settings.seed
    verdicts = set()

    def records() -> Iterator["Record"]:
        for name in flags.files:
            for path in _matching(name):
                yield (record := _record(path, shape, seed, words))
                verdicts.add(record.verdict)

    with printing() as out:
        WRITERS[flags.format](records(), out, words)
    return 0 if verdicts == {"perfect"} else 1


def _matching(name: str) -> list[Path]:
    """Windows leaves `*.py` for the program to expand."""
    from glob import glob

    is_pattern = any(sign in name for sign in "*?") and not Path(name).exists()
    found = sorted(glob(name.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
    return [Path(each) for each in found or [name]]


def _record(path: Path, shape: Shape, seed: int, words: Words) -> "Record":
    from mazegame.export.marks import Record
    from mazegame.pupil.marking import mark
    from mazegame.pupil.printable import printable
    from mazegame.pupil.source import read_source
    from mazegame.pupil.verdict import Kind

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
