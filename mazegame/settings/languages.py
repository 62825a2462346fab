"""Whether `language`, `languages` and `content` agree."""

from collections.abc import Mapping, Sequence
from typing import Any

from mazegame.content.folder import NO_CONTENT
from mazegame.settings import SettingsError, values


def check_among(language: str | None, shown: Sequence[str] | None) -> None:
    if language and shown and language not in shown:
        raise ValueError(
            f"the language {language} is not among the languages ({', '.join(shown)}). "
            "Add it to them, or start in one of those"
        )


def check_flags(given: Mapping[str, Any]) -> None:
    """A flag's language can be judged only once the settings file has named its content folder."""
    content, language, shown = map(given.get, ("content", "language", "languages"))
    content = content or NO_CONTENT
    try:
        if shown:
            values.languages(values.Given("--languages", list(shown), content=content))
        if language is not None:
            values.language(values.Given("--language", language, content=content))
        check_among(language, shown)
    except ValueError as error:
        raise SettingsError(f"{error}.") from None
