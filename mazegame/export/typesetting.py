"""Fonts on paper: how wide a text is, and which font sets each piece of it."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from mazegame.content.fonts import Font, Lettering
from mazegame.export.page import Page, Text
from mazegame.settings import SettingsError


@lru_cache(maxsize=4)
def pdf_font(font: Font, bold: bool) -> str:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    file = font.file(bold)
    name = file.stem if isinstance(file, Path) else f"font-{crc32(file.getvalue())}"
    with embedding():
        registerFont(TTFont(name, str(file) if isinstance(file, Path) else file))
    return name


@contextmanager
def embedding() -> Iterator[None]:
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        yield
    except (TTFError, LookupError, OSError, ValueError, struct.error) as error:
        raise SettingsError(
            f"font.ttf cannot be used on paper ({error}). Use a font with TrueType outlines."
        ) from None


def width_of(text: str, lettering: Lettering, bold: bool = False) -> float:
    """In type one point high."""
    return sum(_width_in(font, run, bold) for run, font in lettering.runs(text.replace("\n", " ")))


def _width_in(font: Font, text: str, bold: bool) -> float:
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return stringWidth(text, pdf_font(font, bold), 1)


def runs_on(page: Page) -> Iterator[tuple[Text, Font]]:
    """Its texts in pieces that each need only one font. None of them is centred."""
    for text in page.texts:
        x = text.x - text.centred * width_of(text.text, page.lettering, text.bold) * text.size / 2
        for run, font in page.lettering.runs(text.text):
            yield text._replace(x=x, text=run, centred=False), font
            x += _width_in(font, run, text.bold) * text.size
