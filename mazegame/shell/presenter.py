"""From a drawn frame to the window: the canvas, the flash guard and the flip."""

from collections.abc import Callable

from mazegame.content.words import Words
from mazegame.shell.flash_guard import FlashGuard
from mazegame.shell.window import Window
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import Theme


class Presenter:
    def __init__(self, window: Window, theme: Theme, words: Words) -> None:
        self._window, self.guard = window, FlashGuard()
        self.canvas = Canvas(window.surface.get_size(), theme, words)
        self.stale = True  # the frame needs drawing again
        self.drawn_at = 0.0

    def start_over(self) -> None:
        """Drop all that is on the canvas, even a frame that was left half drawn."""
        self.canvas.start_over(self.canvas.theme, self.canvas.words)
        self.stale = True

    def present(
        self, draw: Callable[[Canvas], None], theme: Theme, words: Words, now: float
    ) -> None:
        window, guard = self._window, self.guard
        # A switch shows black or the desktop, past the guard. The screen waits until it is safe.
        if window.switch_wanted and guard.has_room(now):
            window.switch()
            guard.use_up_room(now)
        screen = window.surface
        if screen.get_size() != self.canvas.surface.get_size():
            self.canvas, self.stale = Canvas(screen.get_size(), theme, words), True
        elif (theme, words.language) != (self.canvas.theme, self.canvas.words.language):
            self.canvas.start_over(theme, words)
            self.stale = True
        patches = []
        if self.stale:
            self.stale, self.drawn_at = False, now
            draw(self.canvas)
            patches = self.canvas.finish()
        if window.exposed:
            patches, window.exposed = [screen.get_rect()], False
        if guard.show(self.canvas.surface, patches, screen, now, window.switch_wanted):
            window.native.flip()
