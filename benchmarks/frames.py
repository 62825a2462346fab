"""What one pass of the real loop costs."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median, quantiles
from time import thread_time

import mazegame
from benchmarks.measure import Result, copy_seconds, cpu_seconds
from mazegame.shell.app import TICK, App, spare_time
from mazegame.shell.memory import collect_garbage_rarely
from tests.driver import Driver, key_event, pygame

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
# Keys, and after "@" the seconds to let pass. A key with "~" is held for that long.
LARGEST_TOUR = """
    space @1 end @8 home end pageup pageup shift+left left~3 right~3 s @2 v @3 v @1 v @2 s v
    7 @3 home space @3 + + + @2 end 5 @2 home space @3 1 @1 home space @2 end 3 @1 4 @1 6 @1 2 9 0 8
    t @1 l @1 t l enter right esc h esc e 1 2 3 enter @2 w @8 right~1 down~1 s esc
    n c @12 right right down down t t n tab @6 + + + @4 end @10 v @2 v @2 v s @2 left~2 home
    tab @8 + + + @4 end @3 o @5 end s @3 s down @3 end @2 down @3 left~2 end down @3 end @2
    down @3 o @3 end @2 down @3 end @2 o @3 w @2 esc m @4 down @3
    tab @5 right right right right right @3 down @1 right @3 down @1
    tab enter @3 enter tab right 5 @1 z x tab @1 g @3 g @3
"""

collect_garbage_rarely()  # as the real loop does


class Timed(Driver):
    """The app with its real work budget, noting what each pass costs."""

    def __init__(self, **settings):
        self.costs, self.last_key = [], ""
        super().__init__(**settings)
        self.app = App(self.settings, self.window, spare=spare_time)

    def tick(self, *events, seconds=TICK):
        began = thread_time()
        self.app.run_once(seconds, [*pygame.event.get(), *events])
        self.costs.append((thread_time() - began, self.last_key, self.navigator.screen))

    def follow(self, script):
        self.costs.clear()
        for word in script.split():
            if word[0] == "@":
                self.wait(float(word[1:]), fps=60)
                continue
            self.last_key, _, held = word.partition("~")
            self.tick(key_event(self.last_key))
            self.wait(float(held or 0.05), fps=60)
            self.tick(key_event(self.last_key, pygame.KEYUP))
            self.wait(0.2, fps=60)
        return [cost for cost, *_ in self.costs]


def playing():
    for name, size in (("1080p", FULL_HD), ("4K", FOUR_K)):
        driver, judged = Timed(windowed=size, scene="watch"), size == FULL_HD
        driver.follow("space + @1")
        frame = median(driver.follow("@15")) / copy_seconds()
        yield Result(
            f"Watch playing, 20×12, {name}: median frame", frame, "copies", 4 if judged else None
        )
        if judged:
            each = [
                median(driver.follow(f"{n} home space + @6")) / copy_seconds() for n in "234567890"
            ]
            yield Result("  the dearest of the other nine algorithms", max(each), "copies", 4)
        driver.follow("space @1")
        tick = median(driver.follow("@5")) / copy_seconds()
        yield Result(f"Paused, {name}: median tick", tick, "copies", 0.5 if judged else None)
        if judged:
            driver.follow("5 c tab tab @1")
            frame = median(driver.follow("@6")) / copy_seconds()
            yield Result("Solve, all five playing: median frame", frame, "copies", 12)
            each = [
                median(driver.follow("down home right space @4")) / copy_seconds()
                for _ in mazegame.SOLVERS
            ]
            yield Result("  the dearest solver alone", max(each), "copies", 4)
        driver.close()
    for size in ((20, 12), (200, 120)):
        yield Result(
            f"Baseline, draw.rect for every tile, {size[0]}×{size[1]}", _naive(*size), "copies"
        )


def _naive(width, height):
    walls = mazegame.generate("prim", 1, width, height).walls.tolist()
    screen, side = pygame.Surface(FULL_HD, depth=32), FULL_HD[1] // len(walls)

    def draw():
        for row, tiles in enumerate(walls):
            for column, wall in enumerate(tiles):
                pygame.draw.rect(screen, wall * 0xFFFFFF, (column * side, row * side, side, side))

    return median(cpu_seconds(draw) for _ in range(15)) / copy_seconds()


def largest():
    """Each shape in a process of its own, so that its peak memory is its own."""
    for case in [*((shape, FULL_HD) for shape in mazegame.SHAPES), ("square", FOUR_K)]:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            yield from pool.submit(_tour, *case).result()


def _tour(shape, size):
    driver = Timed(
        windowed=size, size=(200, 120), shape=shape, algorithm="aldous-broder", scene="watch"
    )
    before = copy_seconds()
    driver.tick()
    costs = driver.follow(LARGEST_TOUR)
    copy = (before + copy_seconds()) / 2
    worst, key, screen = max(driver.costs)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    driver.close()
    high, most, memory = (48, 130, 250) if size == FULL_HD else (None, None, None)
    name = f"200×120 {shape}, {size[1]}p: 99th percentile"
    return [
        Result(name, quantiles(costs, n=100)[-1] / copy, "copies", high),
        Result(f"  worst ({key} on {screen})", worst / copy, "copies", most),
        Result("  peak resident memory", megabytes, "MB", memory),
    ]
