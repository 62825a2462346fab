"""Reading one `text/CODE.toml` of a content folder, and finding the line of each mistake."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mazegame.content.folder import CATALOGUES, Content
from mazegame.content.former_keys import RENAMED, RETIRED
from mazegame.content.words import built_in
from mazegame.settings import SettingsError
from mazegame.settings.toml_file import MOST_MISTAKES, TomlFile, all_of
from mazegame.settings.values import tidied
from mazegame.settings.wording import RuleLengthError, read_entry

_NAME = r"""((?:[\w. \t-]|"[^"]*"|'[^']*')++)"""


def read_catalogue(path: Path, content: Content) -> tuple[dict[str, str], list[str]]:
    """Its entries under today's keys, and remarks on any that are passed over."""
    file = TomlFile(path, "text file")
    given, lines = list(_flattened(file.document)), _lines_of_keys(file)
    is_old = any(key in RENAMED or key in RETIRED for key, _ in given)
    entries: dict[str, str] = {}
    mistakes, remarks = [], []
    for key, value in given:
        line = next((lines[name] for name in _with_its_tables(key) if name in lines), 0)
        try:
            with file.at(line, key):
                if key in entries:
                    raise ValueError(f"{key} is given twice. Remove one of them")
                if key in RETIRED:
                    remarks.append(f"{path}, line {line}: {key} is no longer used.")
                    continue
                try:
                    entries[key] = read_entry(_known(RENAMED.get(key, key)), value, content)
                except RuleLengthError:
                    if not is_old:
                        raise
                    remarks.append(f"{path}, line {line}: {key} has changed, so ours is shown.")
        except SettingsError as mistake:
            mistakes.append(str(mistake))
            if len(mistakes) > MOST_MISTAKES:
                break
    if mistakes:
        raise all_of(mistakes)
    renamed = {RENAMED[key]: entries.pop(key) for key in RENAMED if key in entries}
    return renamed | entries, remarks


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        key = prefix + tidied(name)
        if isinstance(value, dict) and key not in built_in("en"):
            yield from _flattened(value, f"{key}.")
        else:
            yield key, value


def _with_its_tables(key: str) -> Iterator[str]:
    """a.b.c, a.b and a: an entry of an inline table has no line of its own."""
    while key:
        yield key
        key = key.rpartition(".")[0]


def _lines_of_keys(file: TomlFile) -> dict[str, int]:
    def plain(name: str) -> str:
        return re.sub(r"""\s*\.\s*""", ".", tidied(re.sub("[\"']", "", name)))

    found, table = {}, ""
    for number, line in enumerate(file.lines, 1):
        if header := re.match(rf"\s*+\[\[?{_NAME}\]", line):
            found[plain(header[1])], table = number, f"{plain(header[1])}."
        elif entry := re.match(rf"{_NAME}=", line):
            found[table + plain(entry[1])] = number
    return found


def _known(key: str) -> str:
    keys = built_in("en")
    if key in keys:
        return key
    # A line added at the foot of the file lands in whichever section is last.
    if meant := next((each for each in keys if key.endswith(f".{each}")), None):
        section = key.removesuffix(f".{meant}")
        mend = f"Move {meant} out of [{section}], to the top of the file"
    elif inside := next((each for each in keys if each.startswith(f"{key}.")), None):
        mend = f"It is a section, with keys such as {inside}"
    elif f"exhibit.{key}" in keys:
        mend = "Put the line [exhibit] above it"
    elif close := get_close_matches(key[:100], keys, n=1):
        mend = f"Did you mean {close[0]}?"
    else:
        mend = f"All the keys are in {CATALOGUES / 'en.toml'}"
    raise ValueError(f"there is no text called {key!r}. {mend}")
