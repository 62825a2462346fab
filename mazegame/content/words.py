"""The text catalogues."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from mazegame.content.assets import ASSETS, read_toml

LANGUAGES = tuple(sorted(file.stem for file in (ASSETS / "text").glob("[a-z]*.toml")))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, "\n".join(value) if isinstance(value, list) else value


class Words:
    """One language. `words("watch.speed", steps=24)` fills in the entry's {placeholders}."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.entries = dict(_flatten(read_toml(f"text/{language}.toml")))

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.entries[key]
        if "{other_languages}" in text:  # filled in here, so that no catalogue lists the rest
            others = (words_in(other) for other in LANGUAGES if other != self.language)
            values["other_languages"] = " / ".join(words("language.name") for words in others)
        if "{next_language}" in text:
            following = LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)]
            values["next_language"] = words_in(following)("language.name")
        return text.format(**values)

    def name(self, algorithm: str) -> str:
        return self(f"{algorithm}.name")

    def seed_and_size(self, seed: int, size: tuple[int, int]) -> str:
        return self("common.seed_and_size", seed=seed, width=size[0], height=size[1])

    def figure(self, figure: str, value: float | None, rooms: int | None = None) -> str:
        """A figure as it is shown everywhere. Given `rooms`, dead ends come with their share."""
        if value is None:
            return self("common.none")
        if figure == "straightness":
            return f"{value:.0%}"
        if figure == "solution_length":
            return self("common.tiles", count=value)
        if figure == "dead_ends" and rooms:
            return f"{value:,} ({value / rooms:.0%})"
        return f"{value:,}"


@cache
def words_in(language: str) -> Words:
    return Words(language)
