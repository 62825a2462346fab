"""Someone at the real command line's window, who can see what is on it and times the process.

A visit is a generator, which is advanced once after each pass of the real loop.
"""

import os
import subprocess
from contextlib import contextmanager
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.screen import cpu_seconds_of
from mazegame.cli import main
from mazegame.games.levels import LEVELS
from mazegame.scenes.dig import ROCKS
from mazegame.shell.app import App
from tests.driver import key_event, pygame
from tests.tour import ARROWS

SETTLING_SECONDS = 1.5  # for a cross-fade to end, and a still screen to come to rest
WATCHING_SECONDS = 5
CHEERING_SECONDS = 1.5
PATIENCE_SECONDS = 30


class Stretch(NamedTuple):
    """Each figure is for one second of it."""

    cpu_seconds: float
    servers_cpu_seconds: float
    passes: float


class Visitor:
    def __init__(self, server_pid):
        self.app, self.passes, self.stretches = None, 0, {}
        self._server_pid = server_pid

    def _reading(self):
        return perf_counter(), process_time(), cpu_seconds_of(self._server_pid), self.passes

    @contextmanager
    def timing(self, name):
        before = self._reading()
        yield
        seconds, *used = (now - then for now, then in zip(self._reading(), before, strict=True))
        self.stretches[name] = Stretch(*(each / seconds for each in used))

    def wait(self, seconds):
        due = perf_counter() + seconds
        while perf_counter() < due:
            yield

    def until(self, condition):
        due = perf_counter() + PATIENCE_SECONDS
        while not condition():
            assert perf_counter() < due, f"stuck on {self.app.navigator.screen}"
            yield

    def press(self, keys):
        for key in keys.split():
            pygame.event.post(key_event(key))
            pygame.event.post(key_event(key, pygame.KEYUP))
            yield from self.wait(0.1)

    def steer(self, mover, room):
        for arrow in mover.ways(mover.room).signs()[room]:
            yield from self.press(ARROWS[arrow])
        yield from self.until(lambda: mover.room == room)


def watching(visitor, name, keys, playing, seconds=WATCHING_SECONDS):
    yield from visitor.press(keys)
    yield from visitor.wait(SETTLING_SECONDS)
    with visitor.timing(name):
        yield from visitor.wait(seconds)
    assert visitor.app.scene.playing == playing, f"{name} is not doing what is to be measured"


def minimising(visitor, name):
    yield from visitor.press("space")
    yield from visitor.wait(SETTLING_SECONDS)
    # This is what a window manager does to minimise a window.
    search = "xdotool", "search", "--onlyvisible", "--pid", str(os.getpid())
    subprocess.run(["xdotool", "windowunmap", subprocess.check_output(search).strip()], check=True)
    yield from visitor.until(lambda: visitor.app.window.minimised)
    yield from watching(visitor, name, "", playing=True)


def playing(visitor):
    """Each maze from its making, along the shortest way, to the cheering at its goal."""
    for level in LEVELS:
        play = visitor.app.scene
        with visitor.timing(f"{level.shape} {level.size[0]}×{level.size[1]}"):
            yield from visitor.until(lambda play=play: play.playback.finished)
            for room in play.heat.maze.flood.route[1:]:
                yield from visitor.steer(play.heat.walker, room)
            yield from visitor.wait(CHEERING_SECONDS)
        assert play.heat.walker.arrived and play.heat.maze.shape == level.shape
        yield from visitor.press("enter")


def digging(visitor):
    """Each rock by hand, to its last room and the cheering."""
    dig, chance = visitor.app.scene, Random(0)
    for shape, *_ in ROCKS:
        digger = dig.now.digger
        with visitor.timing(shape):
            while digger.rooms_left:
                yield from visitor.until(lambda it=digger: not (it.stuck or it.heading))
                yield from visitor.steer(digger, chance.choice(digger.undug(digger.room)))
            yield from visitor.until(lambda: dig.buttons)
            yield from visitor.wait(CHEERING_SECONDS)
        assert digger.shape.form.id == shape
        while dig.buttons.buttons[dig.buttons.cursor].id != "dig_again":
            yield from visitor.press("right")
        yield from visitor.press("enter")


def visit(environment, server_pid, flags, script, *arguments):
    """Start the exhibit in this process, follow the script, and give the stretches it timed."""
    os.environ.update(environment)
    visitor, run_once = Visitor(server_pid), App.run_once
    steps = script(visitor, *arguments)

    def run_once_watched(app, elapsed, events):
        run_once(app, elapsed, events)
        visitor.app, visitor.passes = app, visitor.passes + 1
        try:
            next(steps)
        except StopIteration:
            app.running = False

    with patch.object(App, "run_once", run_once_watched):
        assert main(f"--seed 1 --language en {flags}".split()) == 0
    return visitor.stretches
