"""What `export` and `worksheet` refuse before they begin, and how they save."""

import argparse
import os
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from mazegame.algorithms import Algorithm
from mazegame.cli.output import tell
from mazegame.content.words import Words
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Size
from mazegame.settings import Settings, SettingsError

MOST_GIF_ROOMS = 2400
MOST_CLASS_ROOMS = 100_000  # pupils × width × height
BY_HAND_SIZES = {"square": (6, 4), "hexagon": (6, 4), "circle": (6, 4), "triangle": (9, 4)}
BY_HAND_OUTLINE, BY_HAND_SIDE = (10, 10), 20


def chosen(flags: argparse.Namespace) -> str:
    return getattr(flags, "paper", "a4")


def check_export(flags: argparse.Namespace, extension: str, size: Size) -> None:
    if "paper" in flags and extension in (".txt", ".gif"):
        raise SettingsError(f"a {extension} file has no page, so leave out --paper.")
    if flags.step is not None:
        if extension == ".txt":
            raise SettingsError("a .txt file cannot show a step's marks. Use .png, .svg or .pdf.")
        _refuse(flags, ("solution", "loops", "openings"), "--step")
    if extension == ".gif":
        _refuse(flags, ("loops", "openings"), "a .gif of the making")
        if size[0] * size[1] > MOST_GIF_ROOMS:
            raise SettingsError(
                f"for a .gif, width × height can be at most {MOST_GIF_ROOMS:,}, such as 60x40, "
                f"not {size[0]}x{size[1]}."
            )
    check_names([flags.output], flags.force)


def _refuse(flags: argparse.Namespace, names: Sequence[str], other: str) -> None:
    for name in names:
        if getattr(flags, name):
            raise SettingsError(f"--{name} is for a finished maze, so it cannot go with {other}.")


def exported(
    algorithm: Algorithm, maze: Maze, extension: str, words: Words, flags: argparse.Namespace
) -> bytes:
    step = maze.steps if flags.step is None else flags.step
    if step > maze.steps:
        raise SettingsError(
            f"with seed {maze.seed} this maze is finished at step {maze.steps:,}, so it has no "
            f"step {step:,}."
        )
    if step == maze.steps and extension != ".gif":
        from mazegame.export.handout import handout

        return handout(maze, extension, words, chosen(flags), flags.solution, flags.openings)
    from mazegame.export import slides  # only these need pygame

    if extension == ".gif":
        return slides.animation(algorithm, maze, step, words, flags.solution)
    return slides.half_made(algorithm, maze, step, extension, words, chosen(flags))


def sheet_size(settings: Settings, flags: argparse.Namespace) -> Size:
    width, height = settings.size
    if flags.kind == "by-hand":
        if "size" not in flags:  # the usual size would take a pupil all day
            return BY_HAND_SIZES.get(settings.form.id, BY_HAND_OUTLINE)
        if max(width, height) > BY_HAND_SIDE:
            raise SettingsError(
                f"a grid to fill in by hand can be at most {BY_HAND_SIDE}x{BY_HAND_SIDE}, "
                f"not {width}x{height}."
            )
    if (flags.pupils or 1) * width * height > MOST_CLASS_ROOMS:
        raise SettingsError(
            f"at {width}x{height} a class set can be for at most "
            f"{MOST_CLASS_ROOMS // (width * height)} pupils, not {flags.pupils}: pupils × width × "
            f"height may not pass {MOST_CLASS_ROOMS:,}."
        )
    return width, height


def check_names(paths: Sequence[Path], force: bool) -> None:
    """Saving checks again. This is so that nobody waits for a refusal."""
    # On Windows and a Mac, Key.pdf is key.pdf.
    names = {unicodedata.normalize("NFC", os.path.realpath(path)).casefold() for path in paths}
    if len(names) < len(paths):
        raise SettingsError(f"--key needs a file of its own, not {paths[0]} again.")
    for path in filter(os.path.lexists, () if force else paths):
        raise _taken(path)


def save(files: Mapping[Path, bytes], force: bool, seed: int) -> None:
    from mazegame.export.files import write_together

    try:
        write_together(files, replace=force)
    except FileExistsError as error:
        raise _taken(error.filename) from None
    except OSError as error:
        raise SettingsError(f"cannot write {error.filename}: {error.strerror}.") from None
    tell(f"Saved {' and '.join(map(str, files))} (seed {seed}).")


def _taken(path: Path) -> SettingsError:
    return SettingsError(f"{path} already exists. Choose another name, or add --force.")
