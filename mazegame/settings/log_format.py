"""What a visit log looks like, so that no other file is ever taken for one and written to."""

import re
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from mazegame.settings import values

COLUMNS = ("date", "time", "seconds", "screens", "language")
HEADER = ",".join(COLUMNS)
LONGEST_HEADER = 65_536  # bytes
DISK_SECONDS = 2  # the longest that starting or quitting waits for the disk
# A spreadsheet may save it with a byte-order mark, quotes, semicolons, and columns of its own.
_SAVED_HEADER = re.compile(
    '"?{}"?([,;\t]){}(?:\\1[^\r\n]*)?(\r\n|\n|\r|$)'.format(
        COLUMNS[0], r"\1".join(f'"?{name}"?' for name in COLUMNS[1:])
    ),
    re.IGNORECASE,
)


class NotALogError(ValueError):
    pass


class Dialect(NamedTuple):
    delimiter: str = ","
    line_end: str = "\r\n"


def dialect_of(path: Path) -> Dialect | None:
    """How the log there is written. None if it has yet to be begun."""
    if not path.exists():
        return None
    if not path.is_file():
        raise NotALogError("it is not a file")
    with path.open("rb") as file:
        start = file.read(LONGEST_HEADER)
    text = start.decode("utf-8-sig", errors="replace")
    if header := _SAVED_HEADER.match(text):
        return Dialect(header[1], header[2] or Dialect().line_end)
    # A power cut may leave part of the header, or zeros in its place.
    if len(start) < LONGEST_HEADER and HEADER.startswith(text.rstrip("\0\r\n")):
        return None
    raise NotALogError(f"its first line is not {HEADER} in UTF-8")


def log_path(given: values.Given) -> Path:
    """A disk that is missing or slow is no mistake in the settings, and stops nothing."""
    if not values.tidied(given.value).endswith(".csv"):
        raise given.must_be("a file whose name ends in .csv")
    answers: SimpleQueue[Path | ValueError] = SimpleQueue()

    def look() -> None:
        try:
            answers.put(_checked(values.path(given)))
        except ValueError as mistake:
            answers.put(mistake)

    Thread(target=look, daemon=True).start()
    try:
        answer = answers.get(timeout=DISK_SECONDS)
    except Empty:
        return values.placed(Path(str(given.value)), given.folder)
    if isinstance(answer, ValueError):
        raise answer
    return answer


def _checked(path: Path) -> Path:
    try:
        with suppress(OSError):
            dialect_of(path)
    except NotALogError as error:
        raise ValueError(
            f"{path} is there already, and is not a visit log: {error}. "
            "Give visit_log another name, or move that one away"
        ) from None
    return path
