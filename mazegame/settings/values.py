"""Values as people type them, on the command line or in the settings file."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from mazegame.maze.limits import SIDES, whole_number

DEFAULT_WINDOW = (1280, 720)
WINDOW_WIDTHS, WINDOW_HEIGHTS = range(320, 7681), range(240, 7681)


def tidied(value: object) -> str:
    """Without full-width forms, capitals or stray spaces."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def number_in(name: str, allowed: range) -> Callable[[object], int]:
    def parse(value: object) -> int:
        text = tidied(value)
        plain = re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}", text)
        return whole_number(name, int(text.replace(",", "")) if plain else value, allowed)

    return parse


def one_of(name: str, allowed: Sequence[str]) -> Callable[[object], str]:
    def parse(value: object) -> str:
        if tidied(value) not in allowed:
            raise ValueError(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
        return tidied(value)

    return parse


def switch(name: str) -> Callable[[object], bool]:
    return lambda value: one_of(name, ("true", "false"))(value) == "true"


def _pair(value: object, widths: range, heights: range) -> tuple[int, int] | None:
    match = re.fullmatch(r"([0-9]{1,9})\s*[x×✕*]\s*([0-9]{1,9})", tidied(value))
    if match and int(match[1]) in widths and int(match[2]) in heights:
        return int(match[1]), int(match[2])
    return None


def maze_size(value: object) -> tuple[int, int]:
    if size := _pair(value, SIDES, SIDES):
        return size
    raise ValueError(
        f"size must be WIDTHxHEIGHT such as 20x12, with each side from {SIDES[0]} to {SIDES[-1]}, "
        f"not {value!r}"
    )


def window_size(value: object) -> tuple[int, int] | None:
    """None means fullscreen."""
    if tidied(value) in ("true", "false"):
        return DEFAULT_WINDOW if tidied(value) == "true" else None
    if size := _pair(value, WINDOW_WIDTHS, WINDOW_HEIGHTS):
        return size
    raise ValueError(
        f"windowed must be WIDTHxHEIGHT in pixels, from {WINDOW_WIDTHS[0]}x{WINDOW_HEIGHTS[0]} to "
        f"{WINDOW_WIDTHS[-1]}x{WINDOW_HEIGHTS[-1]}, not {value!r}"
    )
