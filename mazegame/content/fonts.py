"""Which font draws which character: the built-in one, or a content folder's own."""

import unicodedata
from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from mazegame.content.assets import font_file


class Font:
    """A content folder's is held in memory, so that its file may go away. It has one weight."""

    def __init__(self, data: bytes | None = None) -> None:
        self._data = data
        self._has: dict[str, bool] = {}

    def file(self, bold: bool) -> Path | BytesIO:
        return font_file(bold) if self._data is None else BytesIO(self._data)

    def lacks(self, text: str) -> str:
        """The characters that would come out as boxes, or as nothing."""
        letters = dict.fromkeys(text)
        if unknown := letters.keys() - self._has.keys():
            from pygame import freetype  # pygame.font cannot tell, and reports the box's metrics

            freetype.init()
            font = freetype.Font(self.file(bold=True), size=12)
            for letter in unknown:
                self._has[letter] = _is_invisible(letter) or _is_drawn(
                    letter, font.get_metrics(letter)
                )
        return "".join(letter for letter in letters if not self._has[letter])


BUILT_IN = Font()


class Lettering(NamedTuple):
    """The font that a language is set in, and the one that fills its gaps."""

    first: Font = BUILT_IN
    second: Font = BUILT_IN

    def lacks(self, text: str) -> str:
        return self.second.lacks(self.first.lacks(text))

    def runs(self, line: str) -> list[tuple[str, Font]]:
        """The line in pieces, each with its font."""
        if self.first is self.second:
            return [(line, self.first)]
        gaps = self.first.lacks(line)
        if any(map(str.isalpha, gaps)) and not self.second.lacks(line):
            return [(line, self.second)]  # rather than change fonts in the middle of a word
        return [
            ("".join(run), self.second if is_gap else self.first)
            for is_gap, run in groupby(line, lambda letter: letter in gaps)
        ]


def lettering_for(text: str, own: Font) -> Lettering:
    """The folder's own font comes first, unless the built-in one has more of these letters."""
    if own is BUILT_IN:
        return Lettering()
    letters = "".join(filter(str.isalpha, text))
    if len(BUILT_IN.lacks(letters)) < len(own.lacks(letters)):
        return Lettering(BUILT_IN, own)
    return Lettering(own, BUILT_IN)


def spelled_out(letters: str) -> str:
    """For a message, on a terminal that may not be able to show them either."""
    return ", ".join(
        f"{letter if letter.isprintable() else repr(letter)} "
        f"(U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed')})"
        for letter in letters
    )


def _is_drawn(letter: str, metrics: Sequence[Sequence[float] | None]) -> bool:
    """Korean fonts often list kanji, and leave them blank."""
    if not metrics or not metrics[0]:
        return False
    left, right, *_ = metrics[0]
    return left != right or unicodedata.category(letter)[0] not in "LNPS"


def _is_invisible(letter: str) -> bool:
    """Such as the variation selector that an emoji picker puts after ▶."""
    return unicodedata.name(letter, "").startswith(("VARIATION SELECTOR", "ZERO WIDTH"))
