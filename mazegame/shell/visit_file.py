"""Adding rows to the visit log, on a thread that alone waits for the disk."""

import csv
import io
import logging
import os
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from mazegame.settings.log_format import COLUMNS, DISK_SECONDS, Dialect, NotALogError, dialect_of

Row = Sequence[object]

MOST_WAITING = 10_000  # rows: some weeks of a busy museum
RETRY_SECONDS = 30

log = logging.getLogger("mazegame")


def append(path: Path, rows: Sequence[Row]) -> None:
    """All of them or none. The file is opened afresh, as it may have been moved or swapped."""
    begun = dialect_of(path)
    dialect = begun or Dialect()
    text = io.StringIO()
    writer = csv.writer(text, delimiter=dialect.delimiter, lineterminator=dialect.line_end)
    writer.writerows(rows if begun else [COLUMNS, *rows])
    data = text.getvalue().encode()
    with path.open("a+b" if begun else "w+b", buffering=0) as file:
        if size := file.seek(0, os.SEEK_END):
            file.seek(size - 1)
            if file.read(1) not in b"\r\n":  # a power cut tore the last line
                data = dialect.line_end.encode() + data
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)  # or the next try would repeat what did fit
            raise
    if not begun:
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """A new file's name must outlast a power cut too. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


class VisitFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.waiting: deque[Row] = deque()
        self._failing = self._closing = False
        self._writing_since: float | None = None
        self._due = Event()
        self._thread = Thread(target=self._keep_writing, name="visit log", daemon=True)
        self._thread.start()

    def add(self, row: Row) -> None:
        if (since := self._writing_since) and monotonic() - since > RETRY_SECONDS:
            self._complain("the disk does not answer")
        if len(self.waiting) < MOST_WAITING:
            self.waiting.append(row)
        self._due.set()

    def close(self) -> None:
        self._closing = True
        self._due.set()
        self._thread.join(DISK_SECONDS)
        if self.waiting:
            log.warning("Visits not written to %s: %d.", self._path, len(self.waiting))

    def _keep_writing(self) -> None:
        self._write()  # with no rows yet, so that whoever sets it up learns of any trouble now
        while not self._closing:
            self._due.wait(RETRY_SECONDS)
            self._due.clear()
            if self.waiting:
                self._write()
        if self.waiting:
            self._write()

    def _write(self) -> None:
        rows, self._writing_since = list(self.waiting), monotonic()
        try:
            append(self._path, rows)
        except OSError as error:
            self._complain(error.strerror or str(error))
        except NotALogError as error:
            self._complain(str(error))
        else:
            for _ in rows:
                self.waiting.popleft()
            if self._failing:
                self._failing = False
                log.warning("The visit log %s is being written again.", self._path)
        self._writing_since = None

    def _complain(self, cause: str) -> None:
        if not self._failing:
            self._failing = True
            log.warning(
                "The visit log %s cannot be written: %s. Visits wait in memory until it can.",
                self._path,
                cause,
            )
