"""The file that a pupil is working on, read again whenever it is saved."""

from dataclasses import replace
from pathlib import Path

from mazegame.pupil.algorithm import algorithm_of
from mazegame.pupil.source import read_source

LOOK_EVERY = 0.06  # seconds


class Notebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_stamp = self._last_stamp = self._stamp()
        self._since_look = 0.0
        self._adopt()

    def update(self, dt: float) -> bool:
        """True if it has been saved. An editor saves in stages, so two looks must agree."""
        self._since_look += dt
        if self._since_look < LOOK_EVERY:
            return False
        before, self._last_stamp, self._since_look = self._last_stamp, self._stamp(), 0
        if before != self._last_stamp:
            return False
        if self._last_stamp == self._read_stamp and not self._has_come_free():
            return False
        self._read_stamp = self._last_stamp
        self._adopt()
        return True

    def _has_come_free(self) -> bool:
        """On Windows, an editor or a virus scanner may hold the file for a moment."""
        source = self.algorithm.source
        was_held = source.fault is not None and source.fault.cause == "unreadable"
        return was_held and read_source(self.path) != source

    def _adopt(self) -> None:
        self.algorithm = algorithm_of(read_source(self.path))
        self.sitting_out = replace(self.algorithm, sits_out=True)  # for where it makes no maze

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino
