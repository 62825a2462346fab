"""Gamepads, whose sticks and buttons come out as the presses and releases of keys."""

import logging
from collections.abc import Iterable, Iterator

import pygame
from pygame import Event

from mazegame.settings.pad_keys import PAD_BUTTONS, PAD_DIRECTIONS, PAD_KEYS

# Of an axis's full travel. Between the two nothing changes, so a tremble is never a second press.
PUSHED, LET_GO = 0.6, 0.35
_LEFT, _RIGHT, _UP, _DOWN = PAD_DIRECTIONS
# The other axes may be triggers, which rest at one end, or wired to nothing, and then wander.
_AXES = {0: {-1: _LEFT, 1: _RIGHT}, 1: {-1: _UP, 1: _DOWN}}
# No keyboard has these codes. An axis has only one, so that one which swings about by itself
# is taken for one chattering button.
_CODES = {name: -number for number, name in enumerate(PAD_KEYS, 1)}
_CODES |= {_RIGHT: _CODES[_LEFT], _DOWN: _CODES[_UP]}
_MOVES = (pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)

log = logging.getLogger("mazegame")


def start_gamepads() -> None:
    """From now on there are events for them, beginning with each that is plugged in already."""
    try:
        pygame.joystick.init()
    except (pygame.error, NotImplementedError) as error:
        log.warning("Gamepads cannot be used on this computer (%s).", error)


class _Pad:
    def __init__(self) -> None:
        self._ways: dict[int, int] = {}  # -1, 0 or 1, for each axis that has been seen at rest
        self._hats: dict[int, tuple[int, int]] = {}
        self._buttons: set[str] = set()

    @property
    def down(self) -> set[str]:
        """Some encoders report one stick as both axes and a hat. It is still one key."""
        pushes = list(self._ways.items())
        for right, up in self._hats.values():
            pushes += (0, right), (1, -up)
        return self._buttons | {_AXES[axis][way] for axis, way in pushes if way}

    def take(self, event: Event) -> None:
        match event.type:
            case pygame.JOYAXISMOTION if event.axis in _AXES:
                self._move(event.axis, event.value)
            case pygame.JOYHATMOTION:
                self._hats[event.hat] = event.value
            case pygame.JOYBUTTONDOWN if event.button < len(PAD_BUTTONS):
                self._buttons.add(PAD_BUTTONS[event.button])
            case pygame.JOYBUTTONUP if event.button < len(PAD_BUTTONS):
                self._buttons.discard(PAD_BUTTONS[event.button])

    def _move(self, axis: int, value: float) -> None:
        if axis not in self._ways and abs(value) >= PUSHED:
            return  # it came like this, so no one has pushed it
        if abs(value) >= PUSHED:
            self._ways[axis] = 1 if value > 0 else -1
        elif value * self._ways.get(axis, 0) < LET_GO:
            self._ways[axis] = 0


class Gamepads:
    def __init__(self) -> None:
        self.plugged_in: dict[int, pygame.joystick.JoystickType] = {}  # only open ones are heard
        self._pads: dict[int, _Pad] = {}

    def as_keys(self, events: Iterable[Event]) -> list[Event]:
        """The same events, with key events in place of the gamepads'. Noise leaves none."""
        return [key for event in events for key in self._translated(event)]

    def _translated(self, event: Event) -> Iterator[Event]:
        if event.type in _MOVES:
            pad = self._pads.setdefault(event.instance_id, _Pad())
            before = pad.down
            pad.take(event)
            yield from _key_events(pygame.KEYUP, event.instance_id, before - pad.down)
            yield from _key_events(pygame.KEYDOWN, event.instance_id, pad.down - before)
        elif event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            if joystick := self.plugged_in.pop(event.instance_id, None):
                joystick.quit()
            pad = self._pads.pop(event.instance_id, _Pad())
            yield from _key_events(pygame.KEYUP, event.instance_id, pad.down)
        else:
            yield event

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error as error:  # it may have been pulled out again already
            log.warning("A gamepad could not be opened (%s).", error)
        else:
            self.plugged_in[joystick.get_instance_id()] = joystick


def _key_events(kind: int, pad: int, names: set[str]) -> Iterator[Event]:
    for name in sorted(names):
        yield Event(kind, key=_CODES[name], mod=0, pad=pad, pad_key=name)
