"""Values as people type them, on the command line or in the settings file."""

import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from mazegame.content.folder import Content
from mazegame.maze.limits import SIDES, whole_number

DEFAULT_WINDOW = (1280, 720)
WINDOW_WIDTHS, WINDOW_HEIGHTS = range(320, 7681), range(240, 7681)
LANGUAGE_CODE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")


class Given(NamedTuple):
    """A value as it was typed, what it is for, and where."""

    name: str
    value: object
    folder: Path = Path()
    content: Content | None = None  # not yet known while the flags are being read

    def must_be(self, wanted: str) -> ValueError:
        return ValueError(f"{self.name} must be {wanted}, not {self.value!r}")


T = TypeVar("T")
Parser = Callable[[Given], T]  # raises ValueError, saying what is allowed


def tidied(value: object) -> str:
    """Without full-width forms, capitals or stray spaces."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def number_in(allowed: range) -> Parser[int]:
    def parse(given: Given) -> int:
        text = tidied(given.value)
        plain = re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}", text)
        number = int(text.replace(",", "")) if plain else given.value
        return whole_number(given.name, number, allowed)

    return parse


def share(given: Given) -> float:
    """0.5, .5 and 50% are all a half."""
    match = re.fullmatch(r"([0-9]{1,9}\.?|[0-9]{0,9}\.[0-9]{1,18}) ?(%?)", tidied(given.value))
    if match and (number := float(match[1] + ("e-2" if match[2] else ""))) <= 1:
        return number
    raise given.must_be("a share from 0 to 1, such as 0.5 or 50%")


def one_of(allowed: Sequence[str]) -> Parser[str]:
    def parse(given: Given) -> str:
        if tidied(given.value) not in allowed:
            raise given.must_be(f"one of {', '.join(allowed)}")
        return tidied(given.value)

    return parse


def listed(given: Given) -> list[object]:
    """A list, or names with commas between them."""
    names = given.value if isinstance(given.value, list) else re.split("[,、]", tidied(given.value))
    if found := [name for name in names if tidied(name)]:
        return found
    raise given.must_be("one or more names, with commas between them")


def language_code(value: object) -> str:
    """ja_kana is ja-kana, as is the dash that a Japanese IME types."""
    return re.sub("[_ー−‐]", "-", tidied(value))


def language(given: Given) -> str:
    code = language_code(given.value)
    if given.content and code not in given.content.languages:
        mend = f". A content folder with text/{code}.toml would add it"
        if code == "jp":  # the country's code, which is the usual slip
            mend = ". Japanese is ja"
        error = given.must_be(f"one of {', '.join(given.content.languages)}")
        raise ValueError(f"{error}{mend if LANGUAGE_CODE.fullmatch(code) else ''}")
    return code


def languages(given: Given) -> tuple[str, ...] | None:
    if tidied(given.value) == "all":
        return None
    each = given._replace(name=f"each of {given.name}")
    return tuple(dict.fromkeys(language(each._replace(value=code)) for code in listed(given)))


def switch(given: Given) -> bool:
    return one_of(("true", "false"))(given) == "true"


def path(given: Given) -> Path:
    """Relative to the settings file, or for a flag to the current folder. ~ is the home folder."""
    if not isinstance(given.value, str) or not given.value.strip() or "\0" in given.value:
        raise given.must_be("a path")
    typed = Path(given.value)
    # A Mac may spell ボ as ホ and a separate mark, in a file's name or in the text that names it.
    spellings = [typed, *(Path(unicodedata.normalize(n, given.value)) for n in ("NFC", "NFD"))]
    paths = [placed(spelling, given.folder) for spelling in spellings]
    return next(filter(os.path.exists, paths), paths[0])


def placed(typed: Path, folder: Path) -> Path:
    return typed.expanduser() if typed.parts[:1] == ("~",) else folder / typed


def name_or_path(names: Sequence[str]) -> Parser[str | Path]:
    """A bare word is taken for a name, so that a misspelt one gets the list."""

    def parse(given: Given) -> str | Path:
        if tidied(given.value) in names:
            return tidied(given.value)
        if isinstance(given.value, str) and re.search(r"[./\\]", given.value):
            return path(given)
        raise given.must_be(f"one of {', '.join(names)}, or the path of a file")

    return parse


def _pair(value: object, widths: range, heights: range) -> tuple[int, int] | None:
    match = re.fullmatch(r"([0-9]{1,9})\s*[x×✕*]\s*([0-9]{1,9})", tidied(value))
    if match and int(match[1]) in widths and int(match[2]) in heights:
        return int(match[1]), int(match[2])
    return None


def maze_size(given: Given) -> tuple[int, int]:
    if size := _pair(given.value, SIDES, SIDES):
        return size
    raise given.must_be(
        f"WIDTHxHEIGHT such as 20x12, with each side from {SIDES[0]} to {SIDES[-1]}"
    )


def window_size(given: Given) -> tuple[int, int] | None:
    """None means fullscreen."""
    if tidied(given.value) in ("true", "false"):
        return DEFAULT_WINDOW if switch(given) else None
    if size := _pair(given.value, WINDOW_WIDTHS, WINDOW_HEIGHTS):
        return size
    raise given.must_be(
        f"WIDTHxHEIGHT in pixels, from {WINDOW_WIDTHS[0]}x{WINDOW_HEIGHTS[0]} to "
        f"{WINDOW_WIDTHS[-1]}x{WINDOW_HEIGHTS[-1]}"
    )
