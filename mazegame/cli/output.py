"""Standard output and standard error, either of which may be full or closed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from mazegame.settings import SettingsError


@contextmanager
def printing() -> Iterator[TextIO]:
    """Standard output as UTF-8. Whatever the block writes arrives, or the user is told why not."""
    if sys.stdout is None:
        raise SettingsError("cannot write the output: standard output is closed.")
    try:
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):  # the reader, say `head`, has had enough
            raise SystemExit(1) from None
        raise SettingsError(f"cannot write the output: {error.strerror}.") from None


def tell(message: str) -> None:
    """A line on standard error. With nowhere to say it, the work goes on all the same."""
    if sys.stderr and not sys.stderr.closed:
        try:
            print(message, file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Left open, it would fail once more as Python exits, and change the exit status."""
    with suppress(OSError):
        stream.close()
