"""Reading the settings file, and saying exactly what to mend when it is wrong."""

from collections.abc import Collection
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from mazegame.settings import PARSERS
from mazegame.settings.bindings import FIRM_KEYS, key_name, with_defaults
from mazegame.settings.labels import read_label
from mazegame.settings.toml_file import TomlFile, known
from mazegame.settings.values import Given
from mazegame.ui.actions import Action


def read_settings(path: Path) -> dict[str, Any]:
    """The file's settings, as arguments for `Settings`."""
    return _Reader(TomlFile(path, "settings file")).settings()


def _known(typed: str, names: Collection[str], what: str) -> str:
    return known(typed, names, what, "`mazegame config` lists them all.")


class _Reader:
    def __init__(self, file: TomlFile) -> None:
        self._file = file

    def settings(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for typed, value in self._file.document.items():
            with self._at("", typed):
                name = _known(typed, [*PARSERS, "keys", "labels"], "setting")
                if name in found:
                    raise ValueError(f"{name} is set twice. Remove one of them")
                if name in PARSERS:
                    found[name] = PARSERS[name](Given(name, value, self._file.path.parent))
                elif not isinstance(value, dict):
                    raise ValueError(f"{name} is a section. Write [{name}] on a line of its own")
                else:
                    found[name] = self._keys(value) if name == "keys" else self._labels(value)
        return found

    def _at(self, section: str, name: str) -> AbstractContextManager[None]:
        after = self._file.line_of(section) if section else 0
        return self._file.at(self._file.line_of(name, after), f"[{section}] {name}")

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
