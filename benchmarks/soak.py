"""A museum's day in the kiosk: `python -m benchmarks.soak [HOURS]`.

Each simulated hour has six visits of five minutes, with the attract loop between. A visitor is
taken to each screen in turn, and there presses keys and gamepads at random. One visit in six is
heavy: it begins by asking for the largest maze, and racing and comparing on it.
"""

import sys
from collections import Counter
from math import ceil
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import psutil

from benchmarks.keys import END_LESSON, KEY_TO, KEYS
from mazegame.content.assets import font_file
from mazegame.content.examples import EXAMPLES, example
from mazegame.settings.content_folder import read_content
from mazegame.shell.memory import collect_garbage_rarely
from mazegame.ui.actions import PLACES
from tests.driver import Driver, pygame
from tests.fuzzing import Masher

PASS_SECONDS = 0.25  # fifteen ticks to each frame drawn
KEYS_PER_PASS, VISITS_PER_HOUR = 14, 6
VISIT_PASSES = round(300 / PASS_SECONDS)
HEAVY_KEYS = "x " * 10 + "c"
MOST_GROWTH = 0.1
EVERYWHERE = (*PLACES, "attract", "Menu", "KeyOverview", "SeedEntry")
SAVES = (*(example(name, "en") for name in EXAMPLES), "def (", "")


def _museum_in(folder):
    """Settings that turn on all that a kiosk can have."""
    (folder / "text").mkdir()
    (folder / "text/en.toml").write_text('[exhibit]\ntitle = "Mazes"\ncredit = "A museum"\n')
    (folder / "text/fr.toml").write_text('[language]\nname = "Francais"\n')
    (folder / "font.ttf").write_bytes(font_file(bold=False).read_bytes())
    logo = pygame.Surface((300, 100))
    logo.fill("teal")
    pygame.image.save(logo, folder / "logo.png")
    (code := folder / "mine.py").write_text(SAVES[0])
    return {"content": read_content(folder), "code": code, "visit_log": folder / "visits.csv"}


class Kiosk(Driver):
    """Counts the keys that it is sent, and the times that it comes to draw each screen."""

    def __init__(self, folder):
        self.keys_sent, self.pad_events, self.arrivals, self._drawn = 0, 0, Counter(), None
        usual = {"seed": None, "scene": "home", "windowed": (1920, 1080), "slices": 12}
        super().__init__(kiosk=True, keys=KEYS, **usual, **_museum_in(folder))

    @property
    def showing(self):
        app, navigator = self.app, self.navigator
        if app.attract or navigator.blank:
            return "attract" if app.attract else "blank"
        if navigator.dialog:
            return type(navigator.dialog).__name__
        return "lesson" if app.visit.in_lesson else navigator.screen.opens.name

    def tick(self, *events, **timing):
        super().tick(*events, **timing)
        if self.app.presenter.drawn_at == self.app.clock and self.showing != self._drawn:
            self._drawn = self.showing
            self.arrivals[self._drawn] += 1

    def go_to(self, place):
        """From anywhere. The pupil's own algorithm would be watched on Code, so pick another."""
        self.press(f"esc esc {END_LESSON} {KEY_TO['home']} 1 {KEY_TO[place]}")

    def mash(self, masher, passes):
        for _ in range(passes):
            keys = [masher.key() for _ in range(KEYS_PER_PASS)]
            self.tick(*keys, masher.pad(), seconds=PASS_SECONDS)
            self.keys_sent, self.pad_events = self.keys_sent + len(keys), self.pad_events + 1
        unplugged = [pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=pad) for pad in range(2)]
        self.tick(*masher.let_go(), *unplugged)


def _visit(kiosk, masher, number):
    kiosk.settings.code.write_text(SAVES[number % len(SAVES)])
    if number % VISITS_PER_HOUR == 0:
        kiosk.go_to("watch")
        kiosk.press(HEAVY_KEYS).wait(60, fps=4).press("tab end").wait(20, fps=4)
    for place in PLACES:
        kiosk.go_to(place)
        kiosk.mash(masher, ceil(VISIT_PASSES / len(PLACES)))
    kiosk.wait(VISIT_PASSES * PASS_SECONDS, fps=1 / PASS_SECONDS)
    assert kiosk.app.attract and kiosk.app.running


def soak(hours, folder):
    """Prints a line for each hour and then its figures, and yields whatever is wrong."""
    collect_garbage_rarely()  # as the real loop does
    kiosk, masher, process = Kiosk(folder), Masher(Random(1)), psutil.Process()
    memory, files = [], []
    for hour in range(hours):
        before, resting = kiosk.arrivals.copy(), []
        for number in range(hour * VISITS_PER_HOUR, (hour + 1) * VISITS_PER_HOUR):
            _visit(kiosk, masher, number)
            resting.append((process.memory_info().rss / 1e6, process.num_fds()))
            if process.children():
                yield f"a pupil's process outlived visit {number + 1}"
        memory.append(mean(megabytes for megabytes, _ in resting))
        files.append(max(count for _, count in resting))
        print(f"Hour {hour + 1}: {memory[-1]:.1f} MB, {files[-1]} open files", flush=True)
        if missed := [name for name in EVERYWHERE if kiosk.arrivals[name] == before[name]]:
            yield f"hour {hour + 1} never showed {', '.join(missed)}"
    kiosk.close()

    rows = len(kiosk.settings.visit_log.read_text().splitlines()[1:])
    print(f"Key events: {kiosk.keys_sent:,}, and {kiosk.pad_events:,} of gamepads")
    print("Arrivals:", ", ".join(f"{name} {kiosk.arrivals[name]:,}" for name in EVERYWHERE))
    print(f"Rows in the visit log: {rows}")
    print(f"Exceptions: {kiosk.app.failures.count}")
    if rows != hours * VISITS_PER_HOUR:
        yield "the visit log has not one row for each visit"
    if kiosk.app.failures.count:
        yield "there were exceptions"
    for name, series in {"memory": memory, "open files": files}.items() if hours >= 7 else ():
        growth = mean(series[-3:]) / mean(series[1:4]) - 1
        print(f"Growth of {name}, last three hours against hours 2 to 4: {growth:+.1%}")
        if growth > MOST_GROWTH:
            yield f"{name} grew"
    print(f"CPU time, with the pupil's processes: {sum(process.cpu_times()[:4]) / 60:.1f} minutes")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        faults = list(soak(int(sys.argv[1]) if sys.argv[1:] else 10, Path(temporary)))
    sys.exit(f"FAILED: {'; '.join(faults)}" if faults else 0)
