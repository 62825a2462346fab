"""The text catalogues."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from mazegame.content.assets import read_toml
from mazegame.content.folder import LANGUAGES, NO_CONTENT, Content
from mazegame.content.fonts import lettering_for

NAMEPLATE = ("exhibit.title", "exhibit.credit")  # empty, unless a content folder gives them
MOST_NAMED = 2  # of the other languages, in one line


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, "\n".join(value) if isinstance(value, list) else value


@cache
def built_in(language: str) -> Mapping[str, str]:
    return dict(_flatten(read_toml(f"text/{language}.toml")))


def _entries(language: str, own: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    usual = language if language in LANGUAGES else "en"
    entries = {**built_in(usual), **own.get(usual, {}), **own.get(language, {})}
    # A museum's name that is given in one language is better than none in the others.
    nearest = [own.get(code, {}) for code in (language, language.partition("-")[0], "en", *own)]
    for key in NAMEPLATE:
        entries[key] = next((texts[key] for texts in nearest if key in texts), "")
    return entries


class Words:
    """One language. `words("watch.speed", steps=24)` fills in the entry's {placeholders}."""

    def __init__(self, language: str, content: Content, languages: tuple[str, ...]) -> None:
        self.language, self.content = language, content
        self.languages = languages  # those on show, in order
        self.entries = _entries(language, content.texts)
        said = (text for key, text in self.entries.items() if key not in NAMEPLATE)
        self.lettering = lettering_for("".join(said), content.font)

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.entries[key]
        if "{other_languages}" in text:  # filled in here, so that no catalogue lists the rest
            names = [words("language.name") for words in self.others]
            if len(names) > MOST_NAMED:
                names[MOST_NAMED:] = ["…"]
            values["other_languages"] = " / ".join(names)
        if "{next_language}" in text:
            following = (self.languages.index(self.language) + 1) % len(self.languages)
            values["next_language"] = self._in(self.languages[following])("language.name")
        return text.format(**values)

    @property
    def others(self) -> list["Words"]:
        return [self._in(other) for other in self.languages if other != self.language]

    def _in(self, language: str) -> "Words":
        return words_in(language, self.content, self.languages)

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


@lru_cache(maxsize=32)
def words_in(
    language: str, content: Content = NO_CONTENT, languages: tuple[str, ...] | None = None
) -> Words:
    return Words(language, content, languages or content.languages)
