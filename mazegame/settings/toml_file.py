"""A TOML file that a person wrote, and the line on which each of its mistakes is."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mazegame.settings import SettingsError
from mazegame.settings.values import tidied

LONGEST_FILE = 1_000_000  # characters
MOST_MISTAKES = 10  # that are listed
MOST_DOTS = 8  # in a name. Two are enough, and tomllib's time grows with their square
# A quote after a backslash opens nothing, or an unclosed line would be scanned afresh from each.
_QUOTED = r"""(?<!\\)"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|#.*"""
_TRIPLE_QUOTED = r"""(?<!\\)"{3}(?:\\[\s\S]|[^\\])*?"{3,5}|'{3}[\s\S]*?'{3,5}"""
_TEXT = re.compile(f"({_TRIPLE_QUOTED}|{_QUOTED})")


def known(typed: str, names: Collection[str], what: str, otherwise: str) -> str:
    name = re.sub(r"[ -]", "_", tidied(typed))
    if name not in names:
        close = get_close_matches(name, names, n=1)
        mend = f"Did you mean {close[0]}?" if close else otherwise
        raise ValueError(f"there is no {what} called {typed!r}. {mend}")
    return name


def all_of(mistakes: list[str]) -> SettingsError:
    more = ["There are more, further on."] if len(mistakes) > MOST_MISTAKES else []
    return SettingsError("\n".join(mistakes[:MOST_MISTAKES] + more))


def _read(path: Path, kind: str) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_FILE + 1)
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"{path}: cannot read the {kind} ({error.strerror}).") from None
    if len(text) > LONGEST_FILE:
        raise SettingsError(f"{path}: a {kind} holds at most {LONGEST_FILE:,} characters.")
    return text


def _plain_syntax(text: str) -> str:
    """Outside quotes and comments, forgive capitals and what a Japanese IME makes full-width."""
    pieces = _TEXT.split(text)
    pieces[::2] = [unicodedata.normalize("NFKC", piece).lower() for piece in pieces[::2]]
    return "".join(pieces)


def _line_ends(text: re.Match[str]) -> str:
    return "\n" * text[0].count("\n")


def _brief(text: str) -> str:
    """Without its middle, if it quotes so much of the file as to bury the message."""
    return text if len(text) <= 400 else f"{text[:200]} ... {text[-200:]}"


def _cause(error: Exception) -> str:
    return (
        "brackets are nested too deeply"
        if isinstance(error, RecursionError)
        else _brief(str(error))
    )


def _mend(toml_error: str) -> str:
    if re.search("overwrite|twice", toml_error):
        return "Give each setting and section only once."
    if re.search("Unescaped|hex value", toml_error):
        return r"Put text with backslashes in single quotes: 'C:\Users\maze.png'"
    return 'Write name = value, with text in straight quotes: size = "20x12"'


class TomlFile:
    def __init__(self, path: Path, kind: str) -> None:
        self.path, self._text = path, _plain_syntax(_read(path, kind))
        self._refuse_deep_names()
        self.document = self._parse()
        # What stands inside a text of several lines is no entry, however much it looks like one.
        self.lines = _TEXT.sub(lambda text: _line_ends(text) or text[0], self._text).split("\n")

    def _refuse_deep_names(self) -> None:
        bare = _TEXT.sub(_line_ends, self._text)
        if deep := re.search(rf"(\.[^.=,\n]*+){{{MOST_DOTS + 1}}}", bare):
            line = bare.count("\n", 0, deep.start()) + 1
            raise SettingsError(
                f"{self.path}, line {line}: a name has at most {MOST_DOTS} dots, and other text "
                "goes in straight quotes."
            )

    def _parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            cause = _cause(error)
            raise SettingsError(f"{self.path}: not valid TOML: {cause}. {_mend(cause)}") from None

    @contextmanager
    def at(self, line: int, entry: str) -> Iterator[None]:
        """Put the file and line in front of any complaint. With no line, name the entry."""
        try:
            yield
        except (ValueError, RecursionError) as error:
            place = f"line {line}" if line else _brief(entry)
            raise SettingsError(f"{self.path}, {place}: {_cause(error)}") from None

    def line_of(self, name: str, after: int = 0, before: int | None = None) -> int:
        """0 if no line between those two sets it."""
        for number, line in enumerate(self.lines[after : before and before - 1], after + 1):
            entry = line.lstrip(" \t[\"'")
            if entry.startswith(name) and re.match(r"""["']?\s*[=\].]""", entry[len(name) :]):
                return number
        return 0
