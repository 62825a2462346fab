"""From key events to actions, and which keys are being held."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Event

from mazegame.settings.bindings import MODIFIERS
from mazegame.shell.layouts import names_of
from mazegame.ui.actions import Action

MASKS = dict(zip(MODIFIERS, (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_SHIFT), strict=True))


@dataclass
class Held:
    action: Action | None
    seconds: float = 0


def _identity(event: Event) -> Hashable:
    """Its place, if it has one: dead keys share a code, and codes change with the layout."""
    if hasattr(event, "pad_key"):
        return event.pad, event.pad_key
    return int(getattr(event, "scancode", 0) or event.key)


class Keyboard:
    def __init__(self, bindings: Mapping[Action, Sequence[str]]) -> None:
        self._actions = {key: action for action, keys in bindings.items() for key in keys}
        self.held: dict[Hashable, Held] = {}  # every key that is down, bound or not; oldest first

    def press(self, event: Event) -> Held | None:
        """None for a key that is already down: a stuck key is no new press."""
        if (key := _identity(event)) in self.held:
            return None
        self.held[key] = Held(self._action_of(event))
        return self.held[key]

    def release(self, event: Event) -> None:
        self.held.pop(_identity(event), None)

    def mute_held(self) -> None:
        """Let whatever is down now mean nothing more until it is pressed again."""
        for held in self.held.values():
            held.action = None

    def _action_of(self, event: Event) -> Action | None:
        names = names_of(event)
        down = [modifier for modifier, mask in MASKS.items() if event.mod & mask]
        # A combination that means nothing counts as the bare key: small hands lean on Shift.
        chords = ("+".join((*held, name)) for held in (down, ()) for name in names)
        return next((self._actions[chord] for chord in chords if chord in self._actions), None)
