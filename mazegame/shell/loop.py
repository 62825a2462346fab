"""The real loop: a real clock, real events, and the signals that end it."""

import signal
from time import perf_counter, sleep

import pygame

from mazegame.shell.app import TICK, App
from mazegame.shell.kiosk import Watchdog
from mazegame.shell.memory import collect_garbage_rarely
from mazegame.shell.settings import Settings
from mazegame.shell.window import Window


def run(settings: Settings) -> None:
    collect_garbage_rarely()
    # SDL would turn SIGTERM into a QUIT event, which a kiosk ignores. SIGINT is left to fail, so
    # that a Ctrl+C which leaks through to the console makes the supervisor start it again.
    signals: list[int] = []
    signal.signal(signal.SIGTERM, lambda received, _: signals.append(received))
    watchdog = Watchdog() if settings.kiosk else None
    try:
        if watchdog:
            watchdog.feed(perf_counter())
        app = App(settings, Window(settings))
        last = due = perf_counter()
        while app.running and not signals:
            now = perf_counter()
            if watchdog:
                watchdog.feed(now)
            app.run_once(now - last, pygame.event.get())
            last, due = now, max(due + TICK, now)
            sleep(max(0, due - perf_counter()))
    finally:
        pygame.display.quit()
        if watchdog:
            watchdog.stop()
