"""From key events to actions, and which keys are being held."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase, digits

import pygame
from pygame import Event

from mazegame.shell.bindings import KEY_NAMES, MODIFIERS, NAMED_KEYS
from mazegame.ui.actions import Action

# Each key's names, the most particular first.
_NAMES: dict[int, tuple[str, ...]] = {
    **{ord(name): (name,) for name in KEY_NAMES if len(name) == 1},
    **{
        getattr(pygame, f"K_{n.upper()}"): (n,)
        for n in NAMED_KEYS
        if hasattr(pygame, f"K_{n.upper()}")
    },
    **{getattr(pygame, f"K_KP{digit}"): (digit,) for digit in digits},
    **{
        getattr(pygame, f"K_{side[0]}{modifier}".upper()): (side + modifier, modifier)
        for modifier in MODIFIERS
        for side in ("left", "right")
    },
    pygame.K_RETURN: ("enter",),
    pygame.K_ESCAPE: ("esc",),
    pygame.K_KP_ENTER: ("enter",),
    pygame.K_KP_PLUS: ("plus",),
    pygame.K_KP_MINUS: ("minus",),
    pygame.K_KP_PERIOD: (".",),
    pygame.K_KP_EQUALS: ("=",),
    pygame.K_KP_DIVIDE: ("/",),
    pygame.K_KP_MULTIPLY: ("*",),
}
# On a layout with no Latin letters, a key means what it would on a US keyboard.
_BY_POSITION: dict[int, tuple[str, ...]] = {
    getattr(pygame, f"KSCAN_{name.upper()}"): (name,) for name in ascii_lowercase + digits
}
_MASKS = dict(zip(MODIFIERS, (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_SHIFT), strict=True))


@dataclass
class Held:
    action: Action | None
    seconds: float = 0


class Keyboard:
    def __init__(self, bindings: Mapping[Action, Sequence[str]]) -> None:
        self._actions = {key: action for action, keys in bindings.items() for key in keys}
        self.held: dict[int, Held] = {}  # oldest first

    def press(self, event: Event) -> Held | None:
        """None for a key that is already down: a stuck key is no new press."""
        if event.key in self.held:
            return None
        self.held[event.key] = Held(self._action_of(event))
        return self.held[event.key]

    def release(self, event: Event) -> None:
        self.held.pop(event.key, None)

    def mute_held(self) -> None:
        """Let whatever is down now mean nothing more until it is pressed again."""
        for held in self.held.values():
            held.action = None

    def _action_of(self, event: Event) -> Action | None:
        names = _NAMES.get(event.key) or _BY_POSITION.get(getattr(event, "scancode", 0), ())
        down = [modifier for modifier, mask in _MASKS.items() if getattr(event, "mod", 0) & mask]
        # A combination that means nothing counts as the bare key: small hands lean on Shift.
        chords = ("+".join((*held, name)) for held in (down, ()) for name in names)
        return next((self._actions[chord] for chord in chords if chord in self._actions), None)
