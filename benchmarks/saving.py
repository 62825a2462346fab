"""From saving a pupil's file to its verdict on the screen, in a real window."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PIL import ImageGrab

from benchmarks.measure import Result
from benchmarks.screen import running, x_server
from mazegame.content.examples import STARTER, example
from mazegame.ui.theme import THEMES

SAVES = 10
THROUGH_THE_VERDICT = (1400, 800, 1401, 1000)  # a column of pixels that crosses its frame


def _seconds_until(colour, display):
    began = perf_counter()
    while perf_counter() - began < 20:
        column = ImageGrab.grab(THROUGH_THE_VERDICT, xdisplay=display)
        if colour in (found for _, found in column.getcolors()):
            return perf_counter() - began
        sleep(0.02)
    raise SystemExit("the verdict never came")


def saving_under(environment):
    theme, display = THEMES["dark"], environment["DISPLAY"]
    with TemporaryDirectory() as folder:
        (path := Path(folder, "mine.py")).touch()
        flags = "--code", path, "--seed", "1", "--language", "en", "--windowed", "1920x1080"
        with running(sys.executable, "-m", "mazegame", *flags, env=environment):
            seconds = []
            for _ in range(SAVES):
                _seconds_until(theme.focus, display)  # the empty file's mistake
                sleep(1.5)  # long enough for the app to rest, as it does while a pupil types
                path.write_text(example(STARTER, "en"))
                seconds.append(_seconds_until(theme.start, display))
                path.write_text("")
    slowest = f"the slowest {max(seconds):.2f}"
    yield Result("Saving a file to its verdict: median", median(seconds), "s", 1, details=slowest)


def saving():
    with x_server() as (_, environment):
        yield from saving_under(environment)
