"""What `export` and `worksheet` refuse before they begin, and how they save."""

import argparse
import os
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from mazegame.cli.output import tell
from mazegame.maze.shape import Size
from mazegame.settings import Settings, SettingsError

MOST_CLASS_ROOMS = 100_000  # pupils × width × height
BY_HAND_SIZES = {"square": (6, 4), "hexagon": (6, 4), "circle": (6, 4), "triangle": (9, 4)}
BY_HAND_OUTLINE, BY_HAND_SIDE = (10, 10), 20


def chosen(flags: argparse.Namespace) -> str:
    return getattr(flags, "paper", "a4")


def check_export(flags: argparse.Namespace, extension: str) -> None:
    if "paper" in flags and extension == ".txt":
        raise SettingsError(f"a {extension} file has no page, so leave out --paper.")
    check_names([flags.output], flags.force)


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
