"""Playing from the very beginning: slowly enough to be told in words, and then faster."""

from typing import Protocol

from mazegame.board.playback import Playable, Playback
from mazegame.maze.timeline import Timeline
from mazegame.ui.actions import Action

# Steps a second.
NEW_SENTENCE_PACE, FIRST_PACE, LEAVING_PACE = 0.5, 1, 30
GAIN = 0.75  # with every step, so that the speed doubles each second or so
FIRST_STEPS = 4
OPENING_STEPS = 40  # a kind of step that first comes later than this is not waited for


class Told(Playable, Protocol):
    @property
    def timeline(self) -> Timeline: ...


class SlowStart(Playback):
    """Seeking, or choosing a speed, says that the visitor needs no introduction."""

    source: Told
    easing = True

    @property
    def speed(self) -> float:
        usual = super().speed
        return min(usual, self._opening_pace()) if self._eases else usual

    @property
    def _eases(self) -> bool:
        return self.easing and self.playing and self.doublings == 0

    def _opening_pace(self) -> float:
        if self.step == 0:
            return LEAVING_PACE
        kinds = self.source.timeline.first_kinds(min(self.step, OPENING_STEPS))
        latest = max(map(kinds.index, set(kinds)))  # the last step that said something new
        if self.step == latest:
            return NEW_SENTENCE_PACE
        return FIRST_PACE + GAIN * max(0, self.step - max(latest, FIRST_STEPS))

    def seek(self, step: float) -> None:
        super().seek(step)
        self.easing = self.step == 0

    def load(self, source: Playable) -> None:
        super().load(source)
        self.easing = True

    def act(self, action: Action) -> bool:
        held_back = self._eases and (self.step == 0 or self.speed < super().speed)
        if action not in (Action.FASTER, Action.SLOWER) or not held_back:
            return super().act(action)
        eased, self.easing = self.speed if self.step else FIRST_PACE, False
        while action is Action.SLOWER and self.speed > max(1, eased / 2):
            self.doublings -= 1
        return True
