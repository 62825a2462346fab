"""The Lab works flat out until its thousand seeds are done, and then the process falls idle."""

import subprocess
import sys
from time import perf_counter, sleep

from benchmarks.measure import Result
from benchmarks.screen import cpu_seconds_of, running, x_server


def lab():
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
                before, used = used, cpu_seconds_of(game.pid)
                if used - before > 0.05:
                    busy_until = perf_counter()
    ratio = (busy_until - began) / alone
    yield Result("The Lab's thousand seeds, beside compare --seeds 1000", ratio, "×", 2)
