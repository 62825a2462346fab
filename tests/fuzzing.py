"""A child at the keyboard, and at two gamepads."""

from tests.driver import pygame

EVERY_KEY = sorted({getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")})
FAVOURITES = [
    getattr(pygame, f"K_{name}")
    for names in (
        "LEFT RIGHT UP DOWN RETURN " * 4,
        "SPACE TAB TAB ESCAPE HOME END PAGEUP PAGEDOWN MINUS EQUALS PERIOD BACKSPACE F5 F11",
        "o o m n e z z x s v w p c l t h q b g 1 2 3 4 5 6 7 8 9 0",
    )
    for name in names.split()
]
MODIFIERS = [0] * 9 + [pygame.KMOD_LSHIFT, pygame.KMOD_RCTRL, pygame.KMOD_LALT, 0xFFFF]


class Masher:
    def __init__(self, chance):
        self._chance, self._down = chance, []

    def key(self):
        """A press or a release. Up to four keys are down at once, and some stay down a while."""
        chance = self._chance
        if len(self._down) >= 4 or (self._down and chance.random() < 0.5):
            which = -1 if chance.random() < 0.9 else 0
            return pygame.Event(pygame.KEYUP, self._down.pop(which), mod=0)
        key = chance.choice(FAVOURITES if chance.random() < 0.9 else EVERY_KEY)
        mod, scancode = chance.choice(MODIFIERS), chance.randrange(100)
        self._down.append({"key": key, "scancode": scancode})
        return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)

    def pad(self):
        """Anything that a gamepad can send, in any order."""
        chance = self._chance
        button = {"button": chance.randrange(chance.choice((3, 12, 40)))}
        axis = {"axis": chance.randrange(4), "value": chance.choice((-1, 0, 0, 1, chance.random()))}
        hat = {"hat": chance.randrange(2), "value": tuple(chance.choices((-1, 0, 0, 1), k=2))}
        kind, details = chance.choice(
            [(pygame.JOYBUTTONDOWN, button), (pygame.JOYBUTTONUP, button)] * 3
            + [(pygame.JOYAXISMOTION, axis), (pygame.JOYHATMOTION, hat)] * 3
            + [(pygame.JOYDEVICEREMOVED, {})]
        )
        return pygame.Event(kind, details, instance_id=chance.randrange(2))

    def let_go(self):
        down, self._down = self._down, []
        return [pygame.Event(pygame.KEYUP, key, mod=0) for key in down]
