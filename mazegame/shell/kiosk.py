"""What lets the exhibit run unattended: who is there, who may end it, and when it has failed."""

import faulthandler
import logging
import os
import socket
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from math import ceil, inf

from mazegame.settings import KIOSK_IDLE_SECONDS
from mazegame.shell.keyboard import MASKS

COUNTDOWN_SECONDS = 10
MOST_FAILURES, FAILURE_SECONDS = 5, 120
HANG_SECONDS = 30
START_PATIENCE = 4  # times as long: a slow computer loads OpenGL and compiles shaders at first
LONGEST_RUNS = {1: 10 * 60, 2: 60 * 60}  # seconds that a person might keep to so few keys
MENDED_AFTER = 30  # seconds of silence

log = logging.getLogger("mazegame")


class IdleClock:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._warning = min(COUNTDOWN_SECONDS, limit / 3)
        self.restart()

    def restart(self) -> None:
        self._idle, self._deadline = 0.0, float(self._limit)

    def update(self, dt: float, playing: bool) -> None:
        self._idle += dt
        if playing:  # someone may be watching it to the end, but not for ever
            self._deadline = min(
                2 * self._limit, max(self._deadline, self._idle + self._warning + 1)
            )

    @property
    def expired(self) -> bool:
        return self._limit > 0 and self._idle >= self._deadline

    @property
    def countdown(self) -> int:
        """Whole seconds left, during the last part of the wait; otherwise 0."""
        left = self._deadline - self._idle
        return ceil(left) if self._limit and 0 < left <= self._warning else 0


class Chatter:
    """Tells a faulty button from a visitor: it goes on, and on, and no other key is pressed."""

    def __init__(self, idle_limit: int) -> None:
        # Where visitors are expected to linger, everything may take longer.
        self._patience = max(1, idle_limit / KIOSK_IDLE_SECONDS) if idle_limit else inf
        self._runs: dict[int, tuple[set[int], float]] = {}  # the keys, and since when
        self._heard_at = 0.0
        self.faulty_since: float | None = None  # if the last press was a fault

    @property
    def run_starts(self) -> list[float]:
        """The times from which the presses may yet turn out to have been a fault."""
        return [since for _, since in self._runs.values()]

    def is_fault(self, key: int, now: float, attracting: bool) -> bool:
        """Note a press, and judge it."""
        if attracting and now - self._heard_at > MENDED_AFTER:
            self._runs.clear()
        self._heard_at, self.faulty_since = now, None
        for most_keys, seconds in LONGEST_RUNS.items():
            keys, since = self._runs.get(most_keys, (set(), now))
            if key not in keys:
                keys, since = ({key} if len(keys) == most_keys else keys | {key}), now
            self._runs[most_keys] = keys, since
            if now - since > seconds * self._patience:
                self.faulty_since = since
        return self.faulty_since is not None


class StaffKey:
    """How long the staff key has been down alone. A palm across the keyboard is not staff."""

    def __init__(self, chords: Sequence[str], seconds_needed: int) -> None:
        self._seconds_needed = seconds_needed
        self._chords = [chord.split("+")[:-1] for chord in chords]  # the modifiers of each
        self.let_go()

    def let_go(self) -> None:
        """Any other press or release ends the count, until the staff key is pressed afresh."""
        self.seconds, self._alone = 0.0, False

    def press(self, keys_down: int, modifiers: int) -> None:
        self._alone = any(
            keys_down <= 1 + len(names) and all(modifiers & MASKS[name] for name in names)
            for names in self._chords
        )

    def update(self, dt: float) -> None:
        if self._alone:
            self.seconds += dt

    @property
    def seconds_left(self) -> float:
        return self._seconds_needed - self.seconds


class Failures:
    def __init__(self) -> None:
        self.count = 0
        self._times: deque[float] = deque(maxlen=MOST_FAILURES)

    def forgive(self, now: float) -> bool:
        """Log the exception being handled. False when they come so thick that a restart is due."""
        log.exception("A screen failed; going back to the attract loop.")
        self.count += 1
        self._times.append(now)
        return len(self._times) < MOST_FAILURES or now - self._times[0] > FAILURE_SECONDS


def tell_systemd(news: str) -> None:
    """The protocol of sd_notify(3). Under any other supervisor, no one is listening."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(news.encode(), "\0" + address[1:] if address[0] == "@" else address)


class Watchdog:
    """Ends the process with status 1 and a traceback if it is not fed. Feeds systemd's in turn."""

    def __init__(self, seconds: float = HANG_SECONDS) -> None:
        self._seconds, self._fed_at = seconds, -seconds

    def start(self) -> None:
        faulthandler.dump_traceback_later(START_PATIENCE * self._seconds, exit=True)

    def feed(self, now: float) -> None:
        if now - self._fed_at >= self._seconds / 6:  # each call starts a thread, so not every frame
            self._fed_at = now
            faulthandler.dump_traceback_later(self._seconds, exit=True)
            tell_systemd("WATCHDOG=1")

    def stop(self) -> None:
        faulthandler.cancel_dump_traceback_later()
