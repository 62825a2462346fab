"""Reading a content folder. All of it is checked at once, so that nothing fails later."""

import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from mazegame.content.folder import LANGUAGES, Content
from mazegame.content.fonts import Font
from mazegame.content.logo import read_logo
from mazegame.settings import SettingsError
from mazegame.settings.catalogue import read_catalogue
from mazegame.settings.values import LANGUAGE_CODE, language_code, tidied

MOST_LANGUAGES = 10  # with the built-in ones: Home has room to offer no more
MOST_MEGABYTES = {"logo.png": 20, "font.ttf": 50}
TALLEST_LINE = 3  # times the size of the type. A font that claims more is damaged


def read_content(folder: Path) -> Content:
    """Raises ValueError if there is no such folder, and SettingsError for a mistake inside it."""
    try:
        files = _listed(folder)
    except OSError as error:
        raise ValueError(f"cannot read the content folder {folder} ({error.strerror})") from None
    content = Content()
    if logo := _called("logo.png", files):
        with _reading(logo):
            content = replace(content, logo=read_logo(_bytes_of(logo)))
    if font := _called("font.ttf", files):
        with _reading(font):
            content = replace(content, font=_font(_bytes_of(font)))
    text = _called("text", files)
    texts, remarks = {}, []
    for language, path in (_catalogues_in(text) if text else {}).items():
        texts[language], more = read_catalogue(path, content)
        remarks += more
        if language not in LANGUAGES and "language.name" not in texts[language]:
            texts[language]["language.name"] = language.upper()
            remarks.append(f"{path} has no language.name, so it is offered as {language.upper()}.")
    if not texts:
        strays = (path for path in files if re.fullmatch(r"..(-.+)?\.toml", tidied(path.name)))
        mend = f"Text goes in {folder / 'text'}"
        if tidied(folder.name) == "text":
            mend = f"The content folder is the one above it, {folder.parent}"
        remarks += (f"{path} is not read. {mend}." for path in strays)
    if not (texts or logo or font):
        remarks.append(f"{folder} holds no text/CODE.toml, logo.png or font.ttf.")
    return replace(content, texts=texts, remarks=tuple(remarks))


def _listed(folder: Path) -> list[Path]:
    """Without hidden files, such as the ._logo.png that a Mac leaves on a USB stick."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise SettingsError(f"{path}: {getattr(error, 'strerror', None) or error}.") from None


def _twice(first: Path, second: Path) -> SettingsError:
    return SettingsError(f"{first} and {second} are the same thing. Remove one of them.")


def _called(name: str, files: list[Path]) -> Path | None:
    """In any letter case. A logo.jpg or logo.png.png in its place was surely meant for it."""
    if found := [path for path in files if tidied(path.name) == name]:
        if len(found) > 1:
            raise _twice(*found[:2])
        return found[0]
    stem, dot, _ = name.partition(".")
    for path in files:
        if dot and tidied(path.name).startswith(stem + dot):
            raise SettingsError(f"{path}: only a file called {name} is used. Save it as that.")
    return None


def _must_be_file(path: Path) -> None:
    if not path.is_file():
        raise ValueError("it is not a file")


def _bytes_of(path: Path) -> bytes:
    _must_be_file(path)
    if path.stat().st_size > (most := MOST_MEGABYTES[tidied(path.name)]) * 10**6:
        raise ValueError(f"it may be {most} MB at most")
    return path.read_bytes()


def _font(data: bytes) -> Font:
    from PIL import ImageFont  # pygame opens some damaged fonts, and fails only later

    try:
        # A font of bitmaps has only the sizes that it was made in, so it cannot have both.
        *_, opened = (ImageFont.truetype(BytesIO(data), size) for size in (99, 100))
        ascent, descent = opened.getmetrics()
        sound = _is_whole(data) and ascent > 0 and 0 < ascent + descent <= 100 * TALLEST_LINE
    except (OSError, struct.error):
        sound = False
    if not sound:
        raise ValueError("it is not a TrueType font, or is damaged or cut short")
    return Font(data)


def _is_whole(data: bytes) -> bool:
    """Whether every table lies within the file. FreeType opens a font that was cut short."""
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    tables = (struct.unpack_from(">II", data, start + 20 + 16 * n) for n in range(count))
    return all(offset + length <= len(data) for offset, length in tables)


def _catalogues_in(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    with _reading(folder):
        files = _listed(folder)
    for path in files:
        name = language_code(path.name)
        with _reading(path):
            if name.endswith(".toml.txt"):
                raise ValueError("its name must end in .toml. Take off the .txt")
            if not name.endswith(".toml"):
                continue
            if not LANGUAGE_CODE.fullmatch(language := name.removesuffix(".toml")):
                raise ValueError("name it after its language's code, such as fr.toml or pt-br.toml")
            _must_be_file(path)
        if language in found:
            raise _twice(found[language], path)
        found[language] = path
    if len({*LANGUAGES, *found}) > MOST_LANGUAGES:
        added = MOST_LANGUAGES - len(LANGUAGES)
        raise SettingsError(f"{folder}: a content folder adds at most {added} languages.")
    return dict(sorted(found.items()))
