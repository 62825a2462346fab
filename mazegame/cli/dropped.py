"""Files that were dropped on a launcher, turned into the flags that open them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mazegame.content.words import Words
from mazegame.settings import DECLARATIONS, SettingsError, values
from mazegame.settings.toml_file import TomlFile

SETTINGS_FILE = "mazegame.toml"

_FLAG_FOR = {".py": "code", ".pyw": "code", ".png": "shape", ".jpg": "shape", ".jpeg": "shape"}
_SIGNS_OF_A_LESSON = {"stop", "stops", "caption"}  # even of one that is written wrongly
_TAKING_A_VALUE = {"--config"} | {
    f"--{name.replace('_', '-')}"
    for name, declared in DECLARATIONS.items()
    if declared.flag and declared.flag.alone is None
}


def flags_for(arguments: Sequence[str], home: Path, words: Words) -> list[str]:
    """Flags, such as a shortcut holds, pass through, and beat those that the files imply.

    Unless another is given, a settings file in `home` is used.
    """
    if arguments and arguments[0].isalpha():  # a command, whose files are its own
        return list(arguments)
    flags, files = [], dict[str, Path]()
    for argument, is_file in _told_apart(arguments):
        if not is_file:
            flags.append(argument)
            continue
        path = Path(argument)
        if (first := files.setdefault(_flag_for(path, words), path)) != path:
            raise SettingsError(words("launcher.one_of_each", first=first.name, second=path.name))
    if os.path.isfile(home / SETTINGS_FILE):  # noqa: PTH113, as Path.is_file can raise
        files.setdefault("config", home / SETTINGS_FILE)
    implied = [f"--{flag}={path}" for flag, path in files.items()]
    if "--kiosk" not in flags:  # what was dropped is shown, whatever the settings file prefers
        implied += [f"--scene={scene}" for scene in ("lesson", "code") if scene in files][:1]
    return implied + flags


def _told_apart(arguments: Sequence[str]) -> Iterator[tuple[str, bool]]:
    for before, argument in zip(["", *arguments], arguments, strict=False):
        looks_like_file = Path(argument).is_absolute() or bool(Path(argument).suffix)
        is_flag_or_value = argument.startswith("-") or before in _TAKING_A_VALUE
        yield argument, looks_like_file and not is_flag_or_value


def _flag_for(path: Path, words: Words) -> str:
    suffix = values.tidied(path.suffix)
    if suffix == ".toml":
        is_lesson = TomlFile(path, "file").document.keys() & _SIGNS_OF_A_LESSON
        return "lesson" if is_lesson else "config"
    if suffix in _FLAG_FOR:
        return _FLAG_FOR[suffix]
    # Notepad adds .txt to a name, and Explorer then hides it.
    if suffix == ".txt" and values.tidied(Path(path.stem).suffix) in (".py", ".toml"):
        raise SettingsError(words("launcher.hidden_txt", file=path.name, wanted=path.stem))
    raise SettingsError(words("launcher.cannot_open", file=path.name or path))
