"""A pupil's file as text, however their editor saved it."""

import codecs
import io
import tokenize
from pathlib import Path
from typing import NamedTuple

from mazegame.pupil.verdict import Kind, Verdict

MOST_BYTES = 100_000


class Source(NamedTuple):
    path: Path
    text: str
    fault: Verdict | None = None  # why it cannot be run


def read_source(path: Path) -> Source:
    def unfit(cause: str, text: str = "", line: int | None = None, message: str = "") -> Source:
        return Source(path, text, Verdict(Kind.ERROR, cause, line, message))

    try:
        if not path.is_file():
            return unfit("no_file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        return unfit("unreadable", message=error.strerror or "")
    if len(data) > MOST_BYTES:
        return unfit("too_big")
    try:
        text = _with_plain_line_ends(data.decode(_encoding_of(data)))
    except (UnicodeError, LookupError):
        text = _with_plain_line_ends(data.decode("utf-8-sig", "replace"))
        return unfit("encoding", text, _line_of("\N{REPLACEMENT CHARACTER}", text))
    if "\0" in text:
        return unfit("encoding", text, _line_of("\0", text))
    return Source(path, text)


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Notepad's "Unicode"
        return "utf-16"
    try:
        return tokenize.detect_encoding(io.BytesIO(data).readline)[0]
    except SyntaxError:
        return "utf-8-sig"


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _line_of(character: str, text: str) -> int | None:
    return text.count("\n", 0, text.index(character)) + 1 if character in text else None
