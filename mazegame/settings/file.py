"""Reading the settings file, and saying exactly what to mend when it is wrong."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from mazegame.content.folder import NO_CONTENT, Content
from mazegame.settings import PARSERS
from mazegame.settings.bindings import FIRM_KEYS, key_name, with_defaults
from mazegame.settings.labels import read_label
from mazegame.settings.languages import check_among
from mazegame.settings.toml_file import TomlFile, known
from mazegame.settings.values import Given, tidied
from mazegame.ui.actions import Action

# What other settings may be depends on these, so they are read first, wherever they stand.
READ_FIRST = ("content", "languages")


def read_settings(path: Path, flags: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The file's settings, as arguments for `Settings`. They must suit the flags given with it."""
    return _Reader(TomlFile(path, "settings file"), flags or {}).settings()


def _known(typed: str, names: Collection[str], what: str) -> str:
    return known(typed, names, what, "`mazegame config` lists them all.")


class _Reader:
    def __init__(self, file: TomlFile, flags: Mapping[str, Any]) -> None:
        self._file, self._flags = file, flags
        self._content = flags.get("content", NO_CONTENT)
        self._shown = self._content.languages

    def settings(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for typed in sorted(self._file.document, key=_turn):
            value = self._file.document[typed]
            with self._at("", typed):
                name = _known(typed, [*PARSERS, "keys", "labels"], "setting")
                if name in found:
                    raise ValueError(f"{name} is set twice. Remove one of them")
                if name in PARSERS:
                    given = Given(name, value, self._file.path.parent, self._content)
                    found[name] = PARSERS[name](given)
                    self._follow(name, found | {**self._flags})
                elif not isinstance(value, dict):
                    raise ValueError(f"{name} is a section. Write [{name}] on a line of its own")
                else:
                    found[name] = self._keys(value) if name == "keys" else self._labels(value)
        return found

    def _follow(self, name: str, so_far: Mapping[str, Any]) -> None:
        self._content = so_far.get("content", NO_CONTENT)
        self._shown = so_far.get("languages") or self._content.languages
        if name in ("language", "languages") and name not in self._flags:
            check_among(so_far.get("language"), so_far.get("languages"))

    def _at(self, section: str, name: str) -> AbstractContextManager[None]:
        after = self._file.line_of(section) if section else 0
        return self._file.at(self._file.line_of(name, after), f"[{section}] {name}")

    def _keys(self, table: dict[str, Any]) -> dict[Action, tuple[str, ...]]:
        given: dict[Action, tuple[str, ...]] = {}
        spelled = {}
        for typed, keys in table.items():
            with self._at("keys", typed):
                if typed not in list(Action) or _is_value_of_setting(typed, keys, self._content):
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
                labels[key] = read_label(label, self._content.languages, self._shown)
        return labels


def _turn(typed: str) -> int:
    name = tidied(typed)
    return READ_FIRST.index(name) if name in READ_FIRST else len(READ_FIRST)


def _is_value_of_setting(name: str, value: object, content: Content) -> bool:
    """Some names, such as theme, are both an action and a setting. The value tells which."""
    with suppress(ValueError):
        key_name(value)
        return False
    with suppress(KeyError, ValueError):
        PARSERS[name](Given(name, value, content=content))
        return True
    return False


def _refuse_stray_setting(typed: str) -> None:
    """A setting added at the foot of the file lands in whichever section is last."""
    name = typed.replace("-", "_")
    if name in PARSERS:
        raise ValueError(f"{name} is a setting. Move it to the top, above the first [section]")
