"""The real loop: a real clock, real events, and the signals that end it."""

import os
import signal
import sys
from time import perf_counter, sleep

import pygame

from mazegame.settings import Settings
from mazegame.shell.app import TICK, App
from mazegame.shell.gamepads import Gamepads, start_gamepads
from mazegame.shell.kiosk import Watchdog, tell_systemd
from mazegame.shell.memory import collect_garbage_rarely
from mazegame.shell.window import Window

# Waking up is most of what a still screen costs. pygame's event.wait would wake every millisecond.
RESTING_TICK = 4 * TICK
LONGEST_SLICE = 0.001


def _fill_closed_streams() -> None:
    """The watchdog needs one, and the display's connection must not be given a stream's number."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+"))


def run(settings: Settings) -> None:
    _fill_closed_streams()
    collect_garbage_rarely()
    # SDL would turn SIGTERM into a QUIT event, which a kiosk ignores. SIGINT and SIGHUP are left
    # to fail, so that a Ctrl+C or a hang-up on the console makes the supervisor start it again.
    signals: list[int] = []
    signal.signal(signal.SIGTERM, lambda received, _: signals.append(received))
    watchdog = Watchdog() if settings.kiosk else None
    app = None
    try:
        if watchdog:
            watchdog.start()
        app = App(settings, Window(settings))
        app.run_once(0, ())
        pads = Gamepads()
        if settings.gamepads:
            start_gamepads()  # looking for them can take a while, so the first frame is up by now
        tell_systemd("READY=1")  # an upgrade is kept only if it gets as far as a picture
        last = due = perf_counter()
        while app.running and not signals:
            now = perf_counter()
            if watchdog:
                watchdog.feed(now)
            events = pads.as_keys(pygame.event.get())
            if app.resting and events:  # the rest came before a key, and is not time it was held
                app.run_once(now - last, ())
                last = now
            app.run_once(now - last, events)
            last, due = now, max(due + (RESTING_TICK if app.resting else TICK), now)
            app.work_for(due - perf_counter() - LONGEST_SLICE)
            sleep(max(0, due - perf_counter()))
    finally:
        if app:
            app.visit_log.close()
        pygame.display.quit()
        if watchdog:
            watchdog.stop()
