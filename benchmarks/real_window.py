"""What the whole process costs: the real command line, paced, in a 1080p window under Xvfb."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from benchmarks.measure import Result, copy_seconds
from mazegame import SHAPES


class Case(NamedTuple):
    name: str
    flags: str
    keys: str  # as xdotool names them
    at_most: float
    seconds: float = 8
    minimised: bool = False


# In Watch, + skips the slow start, which costs less.
CASES = (
    Case("Watch playing", "--scene watch", "space plus", 6),
    *(
        Case(f"  on the shape {shape}", f"--scene watch --shape {shape}", "space plus", 6)
        for shape in SHAPES[1:]
    ),
    Case("Race", "--scene race", "space", 16),
    Case("Solve, all five", "--scene solve", "", 16),
    Case("Solve, depth first", "--scene solve", "Down Down Right space", 6),
    Case("Attract loop", "--kiosk", "", 16, seconds=45),
    Case("Home", "--scene home", "", 16),
    Case("Play, racing", "--scene play", "Left Right Down", 6),
    Case("Dig, by itself", "--scene dig", "space", 6, seconds=6),
    Case("Play, paused", "--scene play", "Left Return", 0.5),
    Case("Watch paused", "--scene watch", "space space", 0.5),
    Case("Race, minimised", "--scene race", "space", 0.5, minimised=True),
)
SETTLING_SECONDS = 2


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server():
    """A screen of our own. Gives its process, and the environment of a program that uses it."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset")
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = f":{int(server.stdout.readline())}"
        inherited = {name: value for name, value in os.environ.items() if name[:4] != "SDL_"}
        yield server, inherited | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}


def _cpu_seconds(process):
    """Over all its threads, to the nanosecond: the usual count moves in steps of 10 ms."""
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def _measure(case, server, environment):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=environment, timeout=60, text=True)

    command = f"-m mazegame --seed 1 --language en {case.flags}".split()
    with running(sys.executable, *command, env=environment) as game:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid)).strip()
        sleep(SETTLING_SECONDS)
        for key in case.keys.split():
            xdotool("key", key, "sleep", "0.3")
        if case.minimised:
            xdotool("windowunmap", window)  # what a window manager does to minimise it
        sleep(SETTLING_SECONDS)

        copies = [copy_seconds()]
        began, before = perf_counter(), [_cpu_seconds(process) for process in (game, server)]
        sleep(case.seconds)
        after = [_cpu_seconds(process) for process in (game, server)]
        sixtieths = (perf_counter() - began) * 60
        if game.poll() is not None:
            raise SystemExit(f"{case.name}: the game ended with status {game.returncode}")
        megabytes = psutil.Process(game.pid).memory_info().rss / 1e6
    copy = median([*copies, copy_seconds()])
    ours, servers = ((b - a) / sixtieths / copy for a, b in zip(before, after, strict=True))
    yield Result(f"{case.name}, real window: each 1/60 s", ours, "copies", case.at_most)
    yield Result("  the X server, besides", servers, "copies")
    yield Result("  resident memory", megabytes, "MB")


def real_window():
    with x_server() as (server, environment):
        for case in CASES:
            yield from _measure(case, server, environment)


def lab():
    """The Lab works flat out until its thousand seeds are done, and then the process falls idle."""
    command = [sys.executable, "-m", "mazegame"]
    began = perf_counter()
    subprocess.run(
        [*command, "compare", "--seed", "1", "--seeds", "1000"], check=True, capture_output=True
    )
    alone = perf_counter() - began
    with x_server() as (_, environment):
        began = perf_counter()
        with running(*command, "--seed", "1", "--scene", "lab", env=environment) as game:
            used, busy_until = 0, began
            while perf_counter() - busy_until < 3:
                sleep(0.25)
                before, used = used, _cpu_seconds(game)
                if used - before > 0.05:
                    busy_until = perf_counter()
    ratio = (busy_until - began) / alone
    yield Result("The Lab's thousand seeds, beside compare --seeds 1000", ratio, "×", 2)
