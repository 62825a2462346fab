"""The language to start in."""

import locale
import warnings
from collections.abc import Sequence

from mazegame.content.words import Words, words_in
from mazegame.settings import Settings
from mazegame.settings.values import language_code

_STRONGEST_FIRST = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # gettext's order


def first_words(settings: Settings) -> Words:
    shown = settings.languages_shown
    return words_in(settings.language or system_language(shown), settings.own, shown)


def system_language(shown: Sequence[str]) -> str:
    """Or the first of those on show, if it is not among them."""
    # The successors of this call know only the locales that are installed, and not LANGUAGE.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        try:
            name, _ = locale.getdefaultlocale(_STRONGEST_FIRST)
        except ValueError:  # not the name of any locale
            name = None
    code = language_code(name or "")
    return next((each for each in (code, code.partition("-")[0]) if each in shown), shown[0])
