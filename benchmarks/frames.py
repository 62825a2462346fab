"""What one pass of the real loop costs, without a window."""

from random import Random
from statistics import median
from time import thread_time

import mazegame
from benchmarks.measure import Result, copy_seconds, cpu_seconds, worst_of
from mazegame.shell.app import TICK, WORK_SECONDS, App
from mazegame.shell.memory import collect_garbage_rarely
from tests.driver import Driver, pygame

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
PASSES_AFTER_A_KEY = 4


def _spare_cpu_time():
    """The real budget for long work, but by a clock that other programs cannot use up."""
    deadline = thread_time() + WORK_SECONDS
    while thread_time() < deadline:
        yield


class Timed(Driver):
    """The app with its real work budget, noting what each pass costs."""

    def __init__(self, **settings):
        collect_garbage_rarely()  # as the real loop does
        self.costs, self.last_key = [], ""
        super().__init__(**settings)
        self.app = App(self.settings, self.window, Random(0), _spare_cpu_time)
        self.tick()  # the first frame belongs to starting up
        self.costs.clear()

    def tick(self, *events, seconds=TICK):
        screen, began = self.navigator.screen, thread_time()
        self.app.run_once(seconds, [*pygame.event.get(), *events])
        self.costs.append((thread_time() - began, self.last_key, screen))

    def follow(self, script):
        """Keys, of which `left~2` is held for two seconds. `@2` waits as long, and `...` until
        the long work is done. Gives the cost of each pass."""
        first = len(self.costs)
        for word in script.split():
            if word == "...":
                while self.navigator.work():
                    self.tick()
                    self.app.work_for(TICK)  # as the real loop does, until the next pass is due
            elif word[0] == "@":
                self.wait(float(word[1:]), fps=60)
            else:
                self.last_key, _, held = word.partition("~")
                self.hold(self.last_key, float(held or 0), fps=60)
                self.wait(PASSES_AFTER_A_KEY * TICK, fps=60)
        return [cost for cost, *_ in self.costs[first:]]


def passes():
    def frame(driver, keys, seconds):
        driver.follow(keys)
        return median(driver.follow(f"@{seconds}")) / copy_seconds()

    driver = Timed(windowed=FULL_HD, scene="watch")
    each = {
        algorithm: frame(driver, f"{digit} home space + @1", 4)
        for digit, algorithm in zip("1234567890", mazegame.ALGORITHMS, strict=True)
    }
    driver.close()
    yield worst_of("One pass of Watch, dearest algorithm", each, "copies", 4)
    driver = Timed(windowed=FOUR_K, scene="watch")
    yield Result("One pass of Watch at 4K", frame(driver, "space + @1", 8), "copies")
    driver.close()
    yield Result("Baseline: draw.rect for every tile", _naive(20, 12), "copies")


def _naive(width, height):
    walls = mazegame.generate("prim", 1, width, height).walls.tolist()
    screen, side = pygame.Surface(FULL_HD, depth=32), FULL_HD[1] // len(walls)

    def draw():
        for row, tiles in enumerate(walls):
            for column, wall in enumerate(tiles):
                pygame.draw.rect(screen, wall * 0xFFFFFF, (column * side, row * side, side, side))

    return median(cpu_seconds(draw) for _ in range(15)) / copy_seconds()
