"""A screen of our own: an X server with no GPU."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server():
    """Gives its process, and the environment of a program that uses it."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset")
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = f":{int(server.stdout.readline())}"
        inherited = {name: value for name, value in os.environ.items() if name[:4] != "SDL_"}
        yield server, inherited | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}


def cpu_seconds_of(pid):
    """Over all its threads, to the nanosecond: the usual count moves in steps of 10 ms."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
