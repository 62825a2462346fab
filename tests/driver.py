"""Drives the real app without a display, by key presses and a clock of our own."""

import os
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from mazegame.settings import Settings
from mazegame.shell.app import TICK, App
from mazegame.shell.gamepads import Gamepads
from mazegame.shell.window import Window
from mazegame.ui.text import paint_text

SIZES = ((1024, 768), (1280, 720), (1920, 1080), (3840, 2160), (1080, 1920))
MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}
SPELLINGS = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}


def key_event(name, kind=pygame.KEYDOWN):
    *held, key = name.split("+") if name != "+" else [name]
    code = (
        getattr(pygame, key)
        if key.startswith("K_")
        else pygame.key.key_code(SPELLINGS.get(key, key))
    )
    return pygame.Event(
        kind, key=code, mod=pygame.KMOD_NUM | sum(MODIFIERS[m] for m in held), scancode=0
    )


class Driver:
    def __init__(self, chance=0, slices=24, **settings):
        defaults = {"seed": 1, "scene": "watch", "language": "en", "windowed": (640, 360)}
        self.settings = Settings(**defaults | settings)
        self.window, self.pads = Window(self.settings), Gamepads()
        self.app = App(self.settings, self.window, Random(chance), lambda: range(slices))
        self.tick()

    def close(self):
        self.app.visit_log.close()
        self.window.native.destroy()

    def tick(self, *events, seconds=TICK):
        pygame.event.clear()
        self.app.run_once(seconds, self.pads.as_keys(events))

    def wait(self, seconds, fps=10):
        for _ in range(round(seconds * fps)):
            self.tick(seconds=1 / fps)
        return self

    def until(self, condition, seconds=600):
        for _ in range(seconds * 4):
            if condition():
                return self
            self.tick(seconds=0.25)
        raise AssertionError("it never happened")

    def press(self, keys):
        for name in keys.split():
            self.tick(key_event(name), key_event(name, pygame.KEYUP))
        return self

    def hold(self, name, seconds, fps=10):
        self.tick(key_event(name))
        self.wait(seconds, fps)
        self.tick(key_event(name, pygame.KEYUP))
        return self

    def resize(self, size):
        self.window.native.size = size
        self.tick(pygame.Event(pygame.WINDOWSIZECHANGED))

    @property
    def scene(self):
        return self.app.scene

    @property
    def navigator(self):
        return self.app.navigator

    @property
    def choice(self):
        return self.app.visit.choice

    @property
    def step(self):
        return self.scene.playback.step

    def texts(self):
        return [part[2][0] for part in self.app.canvas.shown if part[0] is paint_text]

    def says(self, text):
        return any(text in shown for shown in self.texts())

    def pixels(self):
        return pygame.image.tobytes(self.app.canvas.surface, "RGB")
