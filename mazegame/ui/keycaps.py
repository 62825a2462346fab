"""What to call the key for an action, given the real bindings and labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mazegame.ui.actions import Action

_PRINTED = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PageUp",
    "pagedown": "PageDown",
    "minus": "−",
    "plus": "+",
}


@dataclass(frozen=True, eq=False)
class Keycaps:
    bindings: Mapping[Action, Sequence[str]]
    labels: Mapping[str, Mapping[str, str]]  # key name → language → label

    def of(self, actions: Sequence[Action], language: str) -> tuple[str, ...]:
        """The first key of each action, or nothing if one of them has no key."""
        if not all(self.bindings[action] for action in actions):
            return ()
        return tuple(self._cap(self.bindings[action][0], language) for action in actions)

    def _cap(self, key: str, language: str) -> str:
        if key in self.labels:
            return self.labels[key][language]
        if "+" in key:
            return "+".join(self._cap(part, language) for part in key.split("+"))
        return _PRINTED.get(key, key.capitalize())
