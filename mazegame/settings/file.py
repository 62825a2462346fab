"""Reading the settings file, and saying exactly what to mend when it is wrong."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mazegame.settings import PARSERS, SettingsError
from mazegame.settings.bindings import FIRM_KEYS, key_name, with_defaults
from mazegame.settings.labels import read_label
from mazegame.settings.values import Given, tidied
from mazegame.ui.actions import Action

LONGEST_FILE = 1_000_000  # characters
MOST_DOTS = 8  # in a name. Two are enough, and tomllib's time grows with their square
# A quote after a backslash opens nothing, or an unclosed line would be scanned afresh from each.
_QUOTED = re.compile(r"""((?<!\\)"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|#.*)""")
_TRIPLE_QUOTED = r"""(?<!\\)"{3}(?:\\[\s\S]|[^\\])*?"{3,5}|'{3}[\s\S]*?'{3,5}"""


def read_settings(path: Path) -> dict[str, Any]:
    """The file's settings, as arguments for `Settings`."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_FILE + 1)
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"{path}: cannot read the settings file ({error.strerror}).") from None
    if len(text) > LONGEST_FILE:
        raise SettingsError(f"{path}: a settings file holds at most {LONGEST_FILE:,} characters.")
    return _Reader(path, text).settings()


def _plain_syntax(text: str) -> str:
    """Outside quotes and comments, forgive capitals and what a Japanese IME makes full-width."""
    pieces = _QUOTED.split(text)
    pieces[::2] = [unicodedata.normalize("NFKC", piece).lower() for piece in pieces[::2]]
    return "".join(pieces)


def _known(typed: str, names: Collection[str], what: str) -> str:
    name = re.sub(r"[ -]", "_", tidied(typed))
    if name not in names:
        close = get_close_matches(name, names, n=1)
        mend = f"Did you mean {close[0]}?" if close else "`mazegame config` lists them all."
        raise ValueError(f"there is no {what} called {typed!r}. {mend}")
    return name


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


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text = path, _plain_syntax(text)
        self._lines = self._text.split("\n")

    def settings(self) -> dict[str, Any]:
        self._refuse_deep_names()
        found: dict[str, Any] = {}
        for typed, value in self._document().items():
            with self._at("", typed):
                name = _known(typed, [*PARSERS, "keys", "labels"], "setting")
                if name in found:
                    raise ValueError(f"{name} is set twice. Remove one of them")
                if name in PARSERS:
                    found[name] = PARSERS[name](Given(name, value, self._path.parent))
                elif not isinstance(value, dict):
                    raise ValueError(f"{name} is a section. Write [{name}] on a line of its own")
                else:
                    found[name] = self._keys(value) if name == "keys" else self._labels(value)
        return found

    def _refuse_deep_names(self) -> None:
        any_text = f"{_TRIPLE_QUOTED}|{_QUOTED.pattern}"
        bare = re.sub(any_text, lambda text: "\n" * text[0].count("\n"), self._text)
        if deep := re.search(rf"(\.[^.=,\n]*+){{{MOST_DOTS + 1}}}", bare):
            line = bare.count("\n", 0, deep.start()) + 1
            raise SettingsError(
                f"{self._path}, line {line}: a name has at most {MOST_DOTS} dots, and other text "
                "goes in straight quotes."
            )

    def _document(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            cause = _cause(error)
            raise SettingsError(f"{self._path}: not valid TOML: {cause}. {_mend(cause)}") from None

    @contextmanager
    def _at(self, section: str, name: str) -> Iterator[None]:
        """Put the file and line in front of any complaint about this entry."""
        try:
            yield
        except (ValueError, RecursionError) as error:
            line = self._line_of(name, after=self._line_of(section) if section else 0)
            place = f"line {line}" if line else f"[{section}] {_brief(name)}"
            raise SettingsError(f"{self._path}, {place}: {_cause(error)}") from None

    def _line_of(self, name: str, after: int = 0) -> int:
        for number, line in enumerate(self._lines[after:], after + 1):
            entry = line.lstrip(" \t[\"'")
            if entry.startswith(name) and re.match(r"""["']?\s*[=\].]""", entry[len(name) :]):
                return number
        return 0

    def _keys(self, table: dict[str, Any]) -> dict[Action, tuple[str, ...]]:
        given: dict[Action, tuple[str, ...]] = {}
        spelled = {}
        for typed, keys in table.items():
            with self._at("keys", typed):
                if typed not in list(Action) or _is_value_of_setting(typed, keys):
                    _refuse_stray_setting(typed)
                action = Action(_known(typed, list(map(str, Action)), "action"))
                if action in given:
                    raise ValueError(f"{action} is bound twice. Put all its keys in one list")
                names = map(key_name, keys if isinstance(keys, list) else [keys])
                given[action], spelled[action] = tuple(dict.fromkeys(names)), typed

        owners = {
            key: action for action, keys in FIRM_KEYS.items() if action not in given for key in keys
        }
        for action, keys in given.items():
            with self._at("keys", spelled[action]):
                for key in keys:
                    if (owner := owners.setdefault(key, action)) is not action:
                        raise ValueError(
                            f'the key "{key}" is bound to both {action} and {owner}. Choose '
                            f"another key, or free this one by writing {owner} = []"
                        )
        return with_defaults(given)

    def _labels(self, table: dict[str, Any]) -> dict[str, dict[str, str]]:
        labels = {}
        for typed, label in table.items():
            with self._at("labels", typed):
                _refuse_stray_setting(typed)
                if (key := key_name(typed)) in labels:
                    raise ValueError(f'the key "{key}" has two labels. Remove one of them')
                labels[key] = read_label(label)
        return labels


def _is_value_of_setting(name: str, value: object) -> bool:
    """Some names, such as theme, are both an action and a setting. The value tells which."""
    with suppress(ValueError):
        key_name(value)
        return False
    with suppress(KeyError, ValueError):
        PARSERS[name](Given(name, value))
        return True
    return False


def _refuse_stray_setting(typed: str) -> None:
    """A setting added at the foot of the file lands in whichever section is last."""
    name = typed.replace("-", "_")
    if name in PARSERS:
        raise ValueError(f"{name} is a setting. Move it to the top, above the first [section]")
