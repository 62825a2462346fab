"""A museum's day in the kiosk: `python -m benchmarks.soak [HOURS]`.

Each simulated hour has six visits of five minutes, at random keys, with the attract loop between.
One of them is heavy: it begins by asking for the largest maze, and racing and comparing on it.
"""

import sys
from random import Random
from statistics import mean

import psutil

from mazegame.shell.memory import collect_garbage_rarely
from tests.driver import Driver
from tests.fuzzing import Masher

PASS_SECONDS = 0.25  # fifteen ticks to each frame drawn
EVENTS_PER_PASS = 14
VISIT_PASSES = round(300 / PASS_SECONDS)
HEAVY_KEYS = "x " * 10 + "c"
MOST_GROWTH = 0.1


def main(hours):
    collect_garbage_rarely()  # as the real loop does
    driver = Driver(kiosk=True, seed=None, windowed=(1920, 1080), slices=12)
    masher, process = Masher(Random(1)), psutil.Process()
    events, memory, files = 0, [], []
    for hour in range(1, hours + 1):
        resting = []
        for visit in range(6):
            if visit == hour % 6:
                driver.press(f"a {HEAVY_KEYS}").wait(60, fps=4).press("tab end").wait(20, fps=4)
            for _ in range(VISIT_PASSES):
                driver.tick(*(masher.key() for _ in range(EVENTS_PER_PASS)), seconds=PASS_SECONDS)
                events += EVENTS_PER_PASS
            driver.tick(*masher.let_go())
            driver.wait(VISIT_PASSES * PASS_SECONDS, fps=1 / PASS_SECONDS)
            assert driver.app.attract and driver.app.running
            resting.append((process.memory_info().rss / 1e6, process.num_fds()))
        memory.append(mean(megabytes for megabytes, _ in resting))
        files.append(max(count for _, count in resting))
        failures = driver.app.failures.count
        print(
            f"hour {hour}: {events:,} key events, {memory[-1]:.1f} MB, "
            f"{files[-1]} files, {failures} exceptions",
            flush=True,
        )

    growth = [mean(series[-3:]) / mean(series[1:4]) - 1 for series in (memory, files)]
    print(f"Last three hours against hours 2 to 4: memory {growth[0]:+.1%}, files {growth[1]:+.1%}")
    return int(max(map(abs, growth)) > MOST_GROWTH or driver.app.failures.count > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10))
