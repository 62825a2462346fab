"""The language to speak when none is set."""

import locale
import warnings

from mazegame.content.words import LANGUAGES

_STRONGEST_FIRST = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # gettext's order


def system_language() -> str:
    # The successors of this call know only the locales that are installed, and not LANGUAGE.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        try:
            name, _ = locale.getdefaultlocale(_STRONGEST_FIRST)
        except ValueError:  # not the name of any locale
            name = None
    language = (name or "").partition("_")[0]
    return language if language in LANGUAGES else "en"
