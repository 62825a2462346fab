"""What `export` and `worksheet` share: the paper, the files' names, and saving them."""

import argparse
import os
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from mazegame.cli.output import tell
from mazegame.export.files import write_together
from mazegame.settings import SettingsError, values


def paper_of(flags: argparse.Namespace) -> str:
    return getattr(flags, "paper", "a4")


def extension_of(path: Path, allowed: Sequence[str]) -> str:
    if (extension := values.tidied(path.suffix)) not in allowed:
        raise SettingsError(
            f"the output's name must end in {' or '.join(allowed)}, unlike {str(path)!r}"
        )
    return extension


def check_names(paths: Sequence[Path], force: bool) -> None:
    """Saving checks again. This is so that nobody waits for a refusal."""
    # On Windows and a Mac, Key.pdf is key.pdf.
    names = {unicodedata.normalize("NFC", os.path.realpath(path)).casefold() for path in paths}
    if len(names) < len(paths):
        raise SettingsError(f"--key needs a file of its own, not {paths[0]} again.")
    for path in paths:
        if not force and os.path.lexists(path):
            raise _taken(path)


def save(files: Mapping[Path, bytes], force: bool, seed: int) -> None:
    try:
        write_together(files, replace=force)
    except FileExistsError as error:
        raise _taken(error.filename) from None
    except OSError as error:
        raise SettingsError(f"cannot write {error.filename}: {error.strerror}.") from None
    tell(f"Saved {' and '.join(map(str, files))} (seed {seed}).")


def _taken(path: Path) -> SettingsError:
    return SettingsError(f"{path} already exists. Choose another name, or add --force.")
