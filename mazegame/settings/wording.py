"""One entry of a content folder's catalogue, checked against the built-in entry it replaces."""

import re
import unicodedata
from difflib import get_close_matches
from string import Formatter

from mazegame.content.folder import LANGUAGES, Content
from mazegame.content.fonts import BUILT_IN, spelled_out
from mazegame.content.words import NAMEPLATE, built_in
from mazegame.settings.values import tidied

LONGEST = {"exhibit.title": 80, "exhibit.credit": 160, "language.name": 20}
GROWTH, LEAST_ROOM = 3, 40  # any other may be this many times the English, or this long
MORE_LINES = 2
MOST_NAMED = 5  # characters, in one message
# What a word processor slips in: tabs, thin spaces, soft hyphens and marks of no width.
_PLAIN = str.maketrans("\t\u2009\u202f\u2011", " \xa0\xa0-", "\xad\u200b\u2060\ufeff\ufe0e\ufe0f")


class RuleLengthError(ValueError):
    """The lines of a rule light up one by one, so they must be as many as ours."""


def read_entry(key: str, value: object, content: Content) -> str:
    """Raises ValueError, saying what to mend."""
    text = _text_of(key, value)
    if key in NAMEPLATE and not text:
        return ""
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in text):
        raise ValueError(f"{key} is empty. To keep the usual text, remove the line")
    _check_size(key, text)
    _check_characters(key, text.replace("\n", ""), content)
    if content.font is BUILT_IN:  # whose curly apostrophe is as wide as a kanji
        text = re.sub("(?<=[A-Za-zÀ-ž])’", "'", text)
    return _with_placeholders_checked(key, text)


def longest(key: str) -> int:
    return LONGEST.get(key) or max(LEAST_ROOM, GROWTH * len(built_in("en")[key]))


def most_lines(key: str) -> int:
    if key in LONGEST:
        return 2 if key in NAMEPLATE else 1
    lines = max(built_in(language)[key].count("\n") for language in LANGUAGES) + 1
    return lines if is_rule(key) else lines + MORE_LINES


def placeholders_of(text: str) -> dict[str, str]:
    """Each one's name and format."""
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(text) if name}


def is_rule(key: str) -> bool:
    return key.partition(".")[2] == "rule" and "\n" in built_in("en")[key]


def _text_of(key: str, value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    if not all(isinstance(line, str) for line in lines):
        raise ValueError(f"{key} must be text in quotes, or a list of such lines, not {value!r}")
    text = unicodedata.normalize("NFC", "\n".join(map(str, lines))).translate(_PLAIN)
    return "\n".join(line.rstrip() for line in text.splitlines()).strip()


def _check_size(key: str, text: str) -> None:
    lines, most = text.count("\n") + 1, most_lines(key)
    if is_rule(key) and lines != most:
        raise RuleLengthError(
            f"{key} must have {most} lines, which light up as the steps go by, and not {lines}"
        )
    if lines > most:
        raise ValueError(f"{key} has {lines} lines, and there is room for {most}")
    wide = sum(unicodedata.east_asian_width(letter) in ("W", "F") for letter in text)
    if len(text) + wide > longest(key):
        raise ValueError(
            f"{key} is {len(text) + wide:,} letters long, and may be {longest(key)}"
            + (". A full-width character counts as two" if wide else "")
        )


def _check_characters(key: str, text: str, content: Content) -> None:
    def named(letters: str) -> str:
        return spelled_out(letters[:MOST_NAMED]) + (
            " and more" if len(letters) > MOST_NAMED else ""
        )

    letters = dict.fromkeys(text)
    if controls := "".join(c for c in letters if unicodedata.category(c) == "Cc"):
        raise ValueError(f"{key} has {named(controls)}, which cannot be drawn. Remove it")
    if backward := "".join(c for c in letters if unicodedata.bidirectional(c) in ("R", "AL")):
        raise ValueError(f"{key} has {named(backward)}. Text cannot be set from right to left")
    if missing := content.cannot_draw(text):
        mend = "add a font.ttf that can" if content.font is BUILT_IN else "use another font.ttf"
        raise ValueError(
            f"{key} has {named(missing)}, which the font cannot draw. Reword it, or {mend}"
        )


def _with_placeholders_checked(key: str, text: str) -> str:
    """A placeholder is one of the English entry's, as it stands there or without its commas."""
    offered = placeholders_of(built_in("en")[key])

    def narrowed(typed: re.Match[str]) -> str:
        inside = tidied(typed[1]).replace(" ", "").removesuffix(":")
        return f"{{{inside}}}" if inside.partition(":")[0] in offered else typed[0]

    text = re.sub(
        r"[{｛]([^{}｛｝]+)[}｝]", narrowed, text
    )  # capitals, spaces and full-width forms
    try:
        fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    except ValueError:
        raise ValueError(
            f"{key} has a {{ or }} without its partner. To show a brace, write it twice"
        ) from None
    for name, spec, conversion in fields:
        typed = _written(f"{name}!{conversion}" if conversion else str(name), spec)
        if name not in offered:
            close = get_close_matches(str(name), offered, n=1) or offered
            choices = ", ".join(_written(each, offered[each]) for each in close)
            mend = f"Use {choices}" if offered else "It takes none. To show a brace, write it twice"
            raise ValueError(f"{key} has no placeholder {typed}. {mend}")
        if conversion or spec not in (offered[name], offered[name].strip(",g")):
            raise ValueError(f"{key} has {typed}. Write {_written(name, offered[name])}")
    return text


def _written(name: str, spec: str | None) -> str:
    return f"{{{name}:{spec}}}" if spec else f"{{{name}}}"
